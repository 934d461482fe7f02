#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/inspect.hpp"

#include "scenario.hpp"

namespace cataclysm::sim {

struct Annals;
struct Chronicle;
struct Logbook;

/// How much is gathered besides how a run ended. Each includes the one before, and costs more.
/// Campaign's annals and Ascent's logbook come with the rule counts.
enum class Detail : std::uint8_t { ending, rule_counts, chronicle };

/// How a run of Campaign stood at its end.
struct LastStand {
  MapKind map{};
  std::int32_t bosses_banished = 0;
  std::int32_t cards = 0;
  std::int32_t shards = 0;
  Points tower;
  Points life;
  BoundedVector<RelicKind, Campaign::max_owned> relics;
};

/// How a run of Ascent stood at its end.
struct Summit {
  /// Empty if it stalled.
  std::string killer;
  std::int32_t level = 0;
  std::int32_t score = 0;
};

struct RunResult {
  Seed seed{};
  Outcome outcome{};
  /// In Ascent these two count the floors below the last, and the monsters slain.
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
  /// How many raiders came.
  std::int64_t entered = 0;
  std::optional<LastStand> last_stand;
  std::shared_ptr<const Annals> annals;
  std::optional<Summit> summit;
  std::shared_ptr<const Logbook> logbook;

  std::int32_t floors() const { return days + 1; }
};

RunResult play_seed(const cli::Scenario& scenario, Seed seed, const Budget& budget = {},
                    Detail detail = Detail::ending);

}  // namespace cataclysm::sim
