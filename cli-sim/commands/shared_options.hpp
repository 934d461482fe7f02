#pragma once

#include <cstdint>

#include "batch/scenario.hpp"
#include "command_line.hpp"

namespace cataclysm::sim {

enum class Format : std::uint8_t { table, json };

cli::Option format_option(Format fallback = Format::table);
Format read_format(const cli::CommandLine& line);

/// The rules and the policy, then `own`, then the budget.
cli::Options scenario_options(const cli::Options& own);
/// Throws InputError with the faults of the rules and of the policy together.
/// The option `output` may not name a file that the scenario comes from.
Scenario read_scenario(const cli::CommandLine& line, const std::string& output);

}  // namespace cataclysm::sim
