#include <filesystem>
#include <system_error>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "game_options.hpp"

namespace cataclysm::sim {
namespace {

SearchEffort read_effort(const cli::CommandLine& line) {
  constexpr std::int64_t most_rounds = 1000;
  constexpr std::int64_t fewest_candidates = 4;
  constexpr std::int64_t most_candidates = 1000;
  constexpr std::int64_t most_trial_runs = 1'000'000;
  return {line.integer("rounds", 1, most_rounds),
          line.integer("candidates", fewest_candidates, most_candidates),
          line.integer("trial-runs", 1, most_trial_runs)};
}

/// Only a file that the user names is ever replaced.
std::string read_output(const cli::CommandLine& line, const cli::Setup& setup) {
  if (line.has("output")) {
    cli::refuse_overwriting(line, {"output"}, setup.files());
    return line.text("output");
  }
  std::string name =
      std::filesystem::path(setup.recipe().policy).stem().string() + "-optimised.json";
  std::error_code ignored;
  if (std::filesystem::exists(name, ignored)) {
    throw InputError("--output",
                     fmt::format("{} exists; name it here to replace it, or name another "
                                 "file",
                                 name));
  }
  return name;
}

/// What the file holds may be an earlier search's success, so only a clear gain replaces it.
OptimisedPolicy::Written write_policy(const Optimisation& search, const cli::Setup& original,
                                      const std::string& path) {
  using enum OptimisedPolicy::Written;
  std::error_code missing;
  const bool holds_something = std::filesystem::file_size(path, missing) > 0 && !missing;
  if (search.rounds.empty() || (holds_something && !search.improved())) {
    return nothing;
  }
  const bool is_worse = search.gain() < 0;
  write_file(path, (is_worse ? original : *search.found).policy_file().to_json());
  return is_worse ? original_values : found_values;
}

cli::Exit execute_optimise(const cli::CommandLine& line, Crew& crew) {
  const Question question = read_question(line);
  require_pairing(question.measure);
  const SearchEffort effort = read_effort(line);
  require_seeds(question.sampling.seeds.first, effort.seeds() + question.sampling.seeds.count);
  const std::vector<Dimension> space =
      search_space(question.setup, read_variations(line, question.setup));
  const std::string output = read_output(line, question.setup);
  if (crew.answers()) {
    check_writable(output);
  }

  Workbench bench(line, crew, "optimise", question, {output});
  OptimisedPolicy result{optimise(bench.lab(), question, space, effort), output};
  if (crew.answers()) {
    result.written = write_policy(result.search, question.setup, output);
  }
  return bench.conclude(result, result.search.seeds);
}

}  // namespace

Subcommand optimise_command() {
  const cli::Options own{
      {"output", "FILE", "Where the new policy goes (default: POLICY-optimised.json)"},
      vary_option("policy.NAME=FROM:TO",
                  "Search only this parameter, in this range. Repeatable (default: all, in the "
                  "ranges that the policy gives)"),
      {"rounds", "N", "How many times the guess is improved", "12"},
      {"candidates", "N", "How many policies each round tries", "24"},
      {"trial-runs", "N", "How many seeds each candidate plays. --runs is for the confirmation",
       "50"},
      measure_option(),
  };
  return {"optimise", "How good can this policy get?", study_options(own), execute_optimise,
          "--policy steady --output better.json"};
}

}  // namespace cataclysm::sim
