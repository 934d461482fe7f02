#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "batch/run.hpp"

namespace cataclysm::sim {

/// Scripts rely on the columns' order, so a new one goes at the end.
enum class Columns : std::uint8_t { classic, campaign, ascent };

std::string rows_header(Columns columns);
std::string row_for(Columns columns, const Rules& rules, const RunResult& result,
                    std::string_view variant);

/// A name as a CSV field that a spreadsheet shows as text, and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace cataclysm::sim
