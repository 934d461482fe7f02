#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "cataclysm/ascent_state.hpp"
#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/campaign_state.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/powers.hpp"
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

/// The spawn schedule of tonight's raid, or of its present wave. All zero when no raid has begun
/// since dawn.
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

/// The net change to a raider of one trait.
struct RaiderBonuses {
  /// Percentages.
  Amount speed;
  Amount damage;
  Amount regeneration;
  Points armour;
};

/// The net effect of all that modifies the shared rules: all zero in Classic. It follows from the
/// rest of the state, so it is neither saved nor hashed, and a resumed game works it out afresh.
struct Bonuses {
  static constexpr std::size_t max_traits = 15;

  /// The stats of the wizard, the tower and the run.
  Modifiers run;
  /// First for a raider with no trait, then for each trait.
  std::array<RaiderBonuses, max_traits + 1> raiders{};

  RaiderBonuses& of(std::optional<TraitKind> trait) { return raiders[place_of(trait)]; }
  const RaiderBonuses& of(std::optional<TraitKind> trait) const { return raiders[place_of(trait)]; }

 private:
  static std::size_t place_of(std::optional<TraitKind> trait) {
    return trait ? index_of(*trait) + 1 : 0;
  }
};

/// All that changes in a run, as a plain value: copying it is how one looks ahead or goes back.
struct State {
  /// Hidden from the player. Each draw derives from it, so no random engine is stored.
  Seed seed{};
  /// Drawn at dusk: tonight's waves follow from it. It is hidden when the forecast is.
  Seed omen{};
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
  Bonuses bonuses;
  Raiders raiders;
  BoundedVector<Hex, Hex::max_flying> hexes;
  /// Each is all zero unless the rules have its section.
  Campaign campaign;
  Ascent ascent;

  std::int32_t days_survived() const { return day - 1; }
};

inline constexpr std::size_t max_state_bytes = std::size_t{32} * 1024;
static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) < max_state_bytes);

}  // namespace cataclysm
