#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cataclysm/inspect.hpp"

#include "scenario.hpp"

namespace cataclysm::sim {

struct Chronicle;

/// How much is gathered besides how a run ended. Each includes the one before, and costs more.
enum class Detail : std::uint8_t { ending, rule_counts, chronicle };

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
  /// How often each rule of the policy was taken.
  std::vector<std::int64_t> rule_counts;
  std::shared_ptr<const Chronicle> chronicle;
};

RunResult play_seed(const cli::Scenario& scenario, Seed seed, const Budget& budget = {},
                    Detail detail = Detail::ending);

}  // namespace cataclysm::sim
