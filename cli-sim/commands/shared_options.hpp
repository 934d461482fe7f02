#pragma once

#include <cstdint>

#include "cataclysm/bot.hpp"

#include "command_line.hpp"

namespace cataclysm::sim {

enum class Format : std::uint8_t { table, json };

cli::Option format_option(Format fallback = Format::table);
Format read_format(const cli::CommandLine& line);

/// The rules, and who plays them from where.
cli::Options scenario_options();

cli::Options budget_options();
Budget read_budget(const cli::CommandLine& line);

}  // namespace cataclysm::sim
