#include "commands/shared_options.hpp"

#include <fmt/format.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/spelling.hpp"

#include "game_options.hpp"

namespace cataclysm::sim {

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

cli::Options scenario_options() {
  const cli::Option policy{
      "policy", "NAME|FILE",
      fmt::format("Who plays: {}, or a policy file", fmt::join(built_in_policies(), ", ")),
      std::string(cli::default_policy)};
  return cli::joined({cli::rules_options(), {policy}, cli::bot_options()});
}

cli::Options budget_options() {
  const Budget budget;
  return {{"max-phase-seconds", "N", "A run stalls after this long in one phase",
           std::to_string(budget.ticks_in_phase / ticks_per_second)},
          {"max-phase-commands", "N", "... or after this many decisions in one phase",
           std::to_string(budget.commands_in_phase)},
          {"max-days", "N", "... or after this many days, or floors", std::to_string(budget.days)}};
}

Budget read_budget(const cli::CommandLine& line) {
  constexpr std::int64_t largest = 1'000'000;
  return {.ticks_in_phase = line.integer("max-phase-seconds", 1, largest) * ticks_per_second,
          .commands_in_phase = line.integer("max-phase-commands", 1, largest),
          .days = static_cast<std::int32_t>(line.integer("max-days", 1, largest))};
}

}  // namespace cataclysm::sim
