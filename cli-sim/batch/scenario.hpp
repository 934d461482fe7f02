#pragma once

#include <cstdint>
#include <optional>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"

namespace cataclysm::sim {

/// All that decides a run, but for its seed.
struct Scenario {
  SharedRules rules;
  SharedPolicy policy;
  Budget budget;
};

struct RunResult {
  Seed seed{};
  Outcome outcome{};
  std::int32_t days = 0;
  std::int32_t banished = 0;
  std::int64_t ticks = 0;
  StateHash hash{};
  std::int32_t lore = 0;
  /// The raid in which it ended, if it ended in one.
  std::optional<RaidKind> last_raid;
};

RunResult play_seed(const Scenario& scenario, Seed seed);

}  // namespace cataclysm::sim
