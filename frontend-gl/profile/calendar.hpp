#pragma once

#include <chrono>
#include <string>

namespace cataclysm::profile {

using WallTime = std::chrono::system_clock::time_point;

/// "2026-12-25T18:04:59Z"
std::string utc_text(WallTime time);

/// "daily-2026-12-25", by the UTC date. It is an ordinary seed word, which `--seed` takes too.
std::string daily_seed(WallTime time);

}  // namespace cataclysm::profile
