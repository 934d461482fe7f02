#include "commands/shared_options.hpp"

#include <fmt/format.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/spelling.hpp"

#include "game_options.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::int64_t largest_budget = 1'000'000;

Budget read_budget(const cli::CommandLine& line) {
  return {.ticks_in_phase = line.integer("max-phase-seconds", 1, largest_budget) * ticks_per_second,
          .commands_in_phase = line.integer("max-phase-commands", 1, largest_budget),
          .days = static_cast<std::int32_t>(line.integer("max-days", 1, largest_budget))};
}

}  // namespace

cli::Option format_option(Format fallback) {
  return {"format", "table|json", "What goes to standard output",
          fallback == Format::table ? "table" : "json"};
}

Format read_format(const cli::CommandLine& line) {
  const std::vector<std::string> names{"table", "json"};
  const std::optional<std::string> format = match_name(line.text("format"), names);
  if (!format) {
    throw InputError("--format",
                     fmt::format("expected table or json, got \"{}\"", line.text("format")));
  }
  return format == "table" ? Format::table : Format::json;
}

cli::Options scenario_options(const cli::Options& own) {
  cli::Options options = cli::rules_options();
  options.push_back(
      {"policy", "NAME|FILE",
       fmt::format("Who plays: {}, or a policy file", fmt::join(built_in_policies(), ", ")),
       "steady"});
  options.insert(options.end(), own.begin(), own.end());

  const Budget budget;
  options.push_back({"max-phase-seconds", "N", "A run stalls after this long in one phase",
                     std::to_string(budget.ticks_in_phase / ticks_per_second)});
  options.push_back({"max-phase-commands", "N", "... or after this many decisions in one phase",
                     std::to_string(budget.commands_in_phase)});
  options.push_back({"max-days", "N", "... or after this many days", std::to_string(budget.days)});
  return options;
}

Scenario read_scenario(const cli::CommandLine& line, const std::string& output) {
  Scenario scenario{.budget = read_budget(line)};
  std::vector<Diagnostic> faults;
  const auto attempt = [&faults](auto read) {
    try {
      read();
    } catch (const InputError& error) {
      faults.insert(faults.end(), error.faults().begin(), error.faults().end());
    }
  };
  attempt([&] { scenario.rules = cli::read_rules(line, {output}); });
  attempt([&] { scenario.policy = cli::read_policy(line, "policy"); });
  if (!faults.empty()) {
    throw InputError(faults);
  }
  cli::refuse_overwriting(line, output, {"policy"});
  return scenario;
}

}  // namespace cataclysm::sim
