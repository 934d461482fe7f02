#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "command_line.hpp"
#include "studies/knob.hpp"
#include "studies/question.hpp"

// The options of every command that plays batches. Each reader throws InputError.

namespace cataclysm::sim {

/// `own` first, then those that all share.
cli::Options study_options(const cli::Options& own);
/// These say how an answer is made and where it goes, and not what it is.
cli::Options delivery_options();
/// Whether it is one of those, or about shards.
bool is_about_delivery(const std::string& option);

cli::Option measure_option();
cli::Option vary_option(std::string value, std::string help);

int read_threads(const cli::CommandLine& line);

/// What --seed and --runs are when they are not given, if not the usual.
struct SamplingDefaults {
  std::optional<Seed> seed;
  std::optional<std::int64_t> runs;
};

Sampling read_sampling(const cli::CommandLine& line, const SamplingDefaults& defaults = {});
/// Refuses a study that needs more seeds than there are from `first` on.
void require_seeds(Seed first, std::int64_t count);

/// From --measure if the command has it and it is given, else the default.
Question read_question(const cli::CommandLine& line);
/// For a study that takes differences seed by seed, which a median does not have.
void require_pairing(const Measure& measure);

/// Tells standard error of each value that it had to round.
std::vector<Variation> read_variations(const cli::CommandLine& line, const cli::Setup& setup);

}  // namespace cataclysm::sim
