#include "commands/study_options.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/seed.hpp"

#include "commands/sharding.hpp"
#include "commands/shared_options.hpp"
#include "faults.hpp"
#include "game_options.hpp"

namespace cataclysm::sim {
namespace {

constexpr int most_threads = 1024;
/// Where --target-error gives up, unless --runs says otherwise.
constexpr std::int64_t most_runs_for_target = 1'000'000;

double read_target_error(const cli::CommandLine& line) {
  const Amount target =
      cli::located("--target-error", [&] { return parse_amount(line.text("target-error")); });
  if (target <= Amount{}) {
    throw InputError("--target-error", fmt::format(R"(expected a number above 0, got "{}")",
                                                   line.text("target-error")));
  }
  return to_double(target);
}

}  // namespace

cli::Options study_options(const cli::Options& own) {
  const cli::Options batch{
      {"seed", "S", "The first seed: 0 to 4294967295, or a word", "1"},
      {"runs", "N", "How many seeds each variant plays", "1000"},
      {"target-error", "E",
       fmt::format("Go on until each 95% interval is within plus or minus E. --runs is then the "
                   "limit, or else {}",
                   most_runs_for_target)},
  };
  return cli::joined(
      {own, scenario_options(), batch, delivery_options(), shard_options(), budget_options()});
}

cli::Options delivery_options() {
  return {
      {"threads", "T", "Never changes the result (default: all cores)"},
      format_option(),
      {"rows", "FILE", "Also write a CSV file with a row for each run"},
      {"report", "FILE", "Also write an HTML page with charts"},
  };
}

bool is_about_delivery(const std::string& option) {
  const cli::Options options = cli::joined({delivery_options(), shard_options()});
  return std::any_of(options.begin(), options.end(),
                     [&option](const cli::Option& other) { return other.name == option; });
}

cli::Option measure_option() {
  return {"measure", "NAME",
          fmt::format("What to judge by: {} (default: days.mean, in Campaign win_rate.mean, and in "
                      "Ascent floors.mean)",
                      measure_names())};
}

cli::Option vary_option(std::string value, std::string help) {
  return {.name = "vary", .value = std::move(value), .help = std::move(help), .repeatable = true};
}

int read_threads(const cli::CommandLine& line) {
  if (line.has("threads")) {
    return static_cast<int>(line.integer("threads", 1, most_threads));
  }
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
}

Sampling read_sampling(const cli::CommandLine& line, const SamplingDefaults& defaults) {
  Sampling sampling{{cli::read_seed(line), line.integer("runs", 1, last_seed + 1)}};
  SeedRange& seeds = sampling.seeds;
  if (!line.has("seed")) {
    seeds.first = defaults.seed.value_or(seeds.first);
  }
  if (line.has("target-error")) {
    sampling.target_error = read_target_error(line);
  }
  if (!line.has("runs")) {
    // Half, so that a study can still confirm on fresh seeds.
    const std::int64_t limit = std::clamp<std::int64_t>(seeds.room() / 2, 1, most_runs_for_target);
    seeds.count = sampling.target_error ? limit : defaults.runs.value_or(seeds.count);
  }
  require_seeds(seeds.first, seeds.count);
  return sampling;
}

void require_seeds(Seed first, std::int64_t count) {
  const std::int64_t room = SeedRange{first}.room();
  if (count > room) {
    throw InputError("--runs", fmt::format("{} seeds from seed {} would pass the last seed, {}; at "
                                           "most {} can follow from there",
                                           count, to_string(first), last_seed, room));
  }
}

Question read_question(const cli::CommandLine& line) {
  std::optional<cli::Setup> setup;
  Measure measure;
  Sampling sampling;
  cli::Faults faults;
  faults.attempt([&] { setup.emplace(cli::read_recipe(line)); });
  const auto read_measure = [&] {
    if (line.has("measure")) {
      measure = find_measure(line.text("measure"));
    } else if (setup) {
      measure = default_measure(setup->rules());
    }
    if (setup) {
      require_suited(measure, setup->rules());
    }
  };
  faults.attempt(read_measure, "--measure");
  faults.attempt([&] { sampling = read_sampling(line); });
  faults.raise();
  cli::tell_notes(setup->notes());
  return {std::move(*setup), std::move(measure), sampling};
}

void require_pairing(const Measure& measure) {
  if (measure.kind == Measure::Kind::median) {
    throw InputError("--measure",
                     "this command takes differences seed by seed, and a median has "
                     "none; measure a mean, or a rate such as survival.10");
  }
}

std::vector<Variation> read_variations(const cli::CommandLine& line, const cli::Setup& setup) {
  std::vector<Variation> variations;
  std::vector<Diagnostic> notes;
  cli::Faults faults;
  for (const std::string& text : line.texts("vary")) {
    faults.attempt([&] { variations.push_back(parse_variation(setup, text, notes)); });
  }
  faults.raise();
  cli::tell_notes(notes);
  return variations;
}

}  // namespace cataclysm::sim
