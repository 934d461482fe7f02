#pragma once

#include <cstdint>

#include "cataclysm/ascent_names.hpp"

namespace cataclysm {

/// A trapdoor has closed below the climber.
struct FloorReached {
  std::int32_t floor = 0;
};

/// Lingering has brought it.
struct MonsterDrawn {
  MonsterId id{};
  MonsterKind kind{};
  Tile tile;
};

/// It has begun to do something else.
struct MonsterStirred {
  MonsterId id{};
  MonsterKind kind{};
  Activity activity{};
  Tile tile;
};

struct FightBegan {
  MonsterId id{};
  MonsterKind kind{};
  bool opening = false;
};

struct BlowStruck {
  Fighter by{};
  /// Whom the climber is fighting.
  MonsterKind foe{};
  Attack attack{};
  /// In full, overkill included. It is 0 for a spell that failed.
  std::int32_t damage = 0;
  bool critical = false;
};

struct FlightTried {
  MonsterKind foe{};
  bool escaped = false;
};

struct MonsterSlain {
  MonsterId id{};
  MonsterKind kind{};
  std::int32_t xp = 0;
};

struct LevelGained {
  std::int32_t level = 0;
};

struct TalentTrained {
  Talent talent{};
};

struct ItemTaken {
  ItemKind item{};
};

struct ItemUsed {
  ItemKind item{};
  std::int32_t healed = 0;
};

struct ItemDropped {
  ItemKind item{};
};

}  // namespace cataclysm
