#include <algorithm>
#include <cstdlib>
#include <limits>
#include <thread>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/spelling.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "game_options.hpp"
#include "report/progress.hpp"
#include "report/rows.hpp"
#include "report/run_report.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::int64_t last_seed = std::numeric_limits<std::uint32_t>::max();
constexpr int most_threads = 1024;

SeedRange read_seeds(const cli::CommandLine& line) {
  const SeedRange seeds{cli::read_seed(line), line.integer("runs", 1, last_seed + 1)};
  const auto first = static_cast<std::int64_t>(seeds.first);
  if (first + seeds.count - 1 > last_seed) {
    throw InputError("--runs", fmt::format("{} runs from seed {} would pass the last seed, {}; at "
                                           "most {} can follow from there",
                                           seeds.count, first, last_seed, last_seed - first + 1));
  }
  return seeds;
}

int read_threads(const cli::CommandLine& line) {
  if (line.has("threads")) {
    return static_cast<int>(line.integer("threads", 1, most_threads));
  }
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
}

/// A checkout's scripts set the variable, so that the commands in the table work as printed.
std::string client_command() {
  const char* const command = std::getenv("CATACLYSM_CLIENT_COMMAND");
  return command == nullptr ? "cataclysm" : shell_word(command);
}

// The report repeats the question in one spelling, so that all its spellings print the same bytes.

std::string canonical_name(const std::string& typed, const std::vector<std::string>& built_ins) {
  return match_name(typed, built_ins).value_or(typed);
}

std::vector<std::string> canonical_overrides(const cli::CommandLine& line, const Rules& rules) {
  const std::vector<Figure> figures = figures_of(rules);
  std::vector<std::string> overrides;
  for (const std::string& text : line.texts("set")) {
    const std::string key = overridden_key(text);
    const auto figure = std::find_if(figures.begin(), figures.end(),
                                     [&key](const Figure& other) { return other.key == key; });
    // A mix leaves out the raiders whose weight is 0.
    overrides.push_back(key + "=" + (figure == figures.end() ? "0" : figure->value));
  }
  return overrides;
}

Summary play_all(const Scenario& scenario, SeedRange seeds, int threads, OutputFile* rows) {
  Summary summary;
  Progress progress(seeds.count);
  const Batch batch{seeds, threads, [&](Seed seed) { return play_seed(scenario, seed); },
                    cli::interrupted};
  run_batch(batch, [&](const RunResult& result) {
    summary.add(result);
    if (rows != nullptr) {
      rows->write(row_for(*scenario.rules, result));
    }
    progress.show(summary.runs);
  });
  progress.finish(summary.runs, summary.ticks);
  return summary;
}

cli::Exit execute(const cli::CommandLine& line) {
  const Format format = read_format(line);
  const SeedRange seeds = read_seeds(line);
  const int threads = read_threads(line);
  const Scenario scenario = read_scenario(line, "rows");

  cli::catch_interrupts();
  std::optional<OutputFile> rows;
  if (line.has("rows")) {
    rows.emplace(line.text("rows")).write(rows_header);
  }
  const RunReport report{.rules = canonical_name(line.text("rules"), built_in_rules()),
                         .overrides = canonical_overrides(line, *scenario.rules),
                         .policy = canonical_name(line.text("policy"), built_in_policies()),
                         .seeds = seeds,
                         .summary = play_all(scenario, seeds, threads, rows ? &*rows : nullptr)};
  if (rows) {
    rows->commit();
  }
  cli::print(format == Format::json
                 ? to_json(report)
                 : to_table(report, client_command(), Style::for_stream(stdout)));
  return report.partial() ? cli::Exit::interrupted : cli::Exit::success;
}

}  // namespace

Subcommand run_command() {
  return {"run", "How long does this policy last, and what ends it?",
          scenario_options({
              {"seed", "S", "The first seed: 0 to 4294967295, or a word", "1"},
              {"runs", "N", "How many seeds to play", "1000"},
              {"threads", "T", "Never changes the result (default: all cores)"},
              format_option(),
              {"rows", "FILE", "Also write a CSV file with a row for each run"},
          }),
          execute};
}

}  // namespace cataclysm::sim
