#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/raiders.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

struct Wizard {
  /// Of the feet.
  Point position;
  /// Upward speed, zero on the ground.
  Speed rise;
  Points life;
  Mana mana;
  Points sanity;

  bool on_ground() const { return position.y == Length{}; }
};

struct Tower {
  Points integrity;
  Points ward;
};

struct Stock {
  std::int32_t herbs = 0;
  std::int32_t dust = 0;
  std::int32_t stone = 0;
  std::int32_t lore = 0;
  std::int32_t potions = 0;
};

/// Tonight's spawn schedule. All zero when no raid has begun since dawn.
struct Raid {
  RaidKind kind{};
  std::int32_t entered = 0;
  std::int32_t waiting = 0;
  Duration next_entry;
};

struct Bolt {
  Point position;
  Direction direction;
  Duration lifetime;
};

struct Magic {
  /// While this many bolts fly, Ember Bolt is refused.
  static constexpr std::size_t max_bolts = 64;

  Spell chosen = Spell::ember_bolt;
  EnumArray<Spell, Duration> cooldowns;
  BoundedVector<Bolt, max_bolts> bolts;
};

/// All that changes in a run, as a plain value: copying it is how one looks ahead or goes back.
struct State {
  /// The only hidden part. Each draw derives from it, so no random engine is stored.
  Seed seed{};
  /// How many ticks have been played.
  std::int64_t tick = 0;
  Phase phase = Phase::day;
  Outcome outcome = Outcome::none;
  std::int32_t day = 0;
  std::int32_t actions = 0;
  std::int32_t banished = 0;
  RaiderId last_raider{};
  Wizard wizard;
  Tower tower;
  Stock stock;
  Raid raid;
  Magic magic;
  Raiders raiders;

  std::int32_t days_survived() const { return day - 1; }
};

inline constexpr std::size_t max_state_bytes = std::size_t{32} * 1024;
static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) < max_state_bytes);

}  // namespace cataclysm
