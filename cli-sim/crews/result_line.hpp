#pragma once

#include <string>
#include <string_view>

#include "batch/run.hpp"

// How a run's result passes from one process to another: as a JSON array on one line, in ASCII.

namespace cataclysm::sim {

/// Without the line's end.
std::string to_line(const RunResult& result);

/// Throws std::exception if `to_line` could not have written it.
RunResult result_in(std::string_view line);

}  // namespace cataclysm::sim
