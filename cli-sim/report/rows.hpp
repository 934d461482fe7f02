#pragma once

#include <string>
#include <string_view>

#include "batch/run.hpp"

namespace cataclysm::sim {

/// Scripts rely on the columns' order, so a new one goes at the end.
inline constexpr std::string_view rows_header =
    "seed,days,outcome,banished,ticks,hash,lore,last_raid,variant\n";

std::string row_for(const Rules& rules, const RunResult& result, std::string_view variant);

/// A name as a CSV field that a spreadsheet shows as text, and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace cataclysm::sim
