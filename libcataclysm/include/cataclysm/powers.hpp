#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cataclysm/campaign_names.hpp"
#include "cataclysm/units.hpp"

// The closed vocabulary that cards, classes, boons, relics, equipment, heroes, maps and traits are
// all written in: modifiers of stats, and effects that triggers set off.

namespace cataclysm {

enum class Stat : std::uint8_t {
  // Of a sentry.
  damage,
  fire_rate,
  range,
  critical,
  pierce,
  area,
  chains,
  patience,
  kinship,
  levels,
  experience,
  // Of the wizard, the tower and the run.
  spell_damage,
  spell_cost,
  mana_regen,
  run_speed,
  max_life,
  max_tower,
  shelter,
  ward_gain,
  ward_kept,
  plays,
  draws,
  actions,
  shards,
  prices,
  // Of raiders.
  raider_hp,
  raider_speed,
  raider_damage,
  armour,
  regeneration,
  shield,
};

enum class Trigger : std::uint8_t {
  // What a sentry does. In a trait, `banish` is the raider's own.
  fire,
  hit,
  critical_hit,
  banish,
  // What happens to the wizard, the tower or the night.
  spell_hit,
  struck,
  wave,
  dawn,
};

enum class EffectKind : std::uint8_t {
  // On raiders.
  harm,
  poison,
  splash,
  lightning,
  slow,
  knockback,
  // On the sentry.
  haste,
  empower,
  // On the wizard and the tower.
  ward,
  mana,
  heal,
  repair,
  shards,
  // By raiders.
  split,
  stun,
};

template <>
struct EnumKeys<Stat> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"damage",     "fire_rate",  "range",        "critical",      "pierce",     "area",
       "chains",     "patience",   "kinship",      "levels",        "experience", "spell_damage",
       "spell_cost", "mana_regen", "run_speed",    "max_life",      "max_tower",  "shelter",
       "ward_gain",  "ward_kept",  "plays",        "draws",         "actions",    "shards",
       "prices",     "raider_hp",  "raider_speed", "raider_damage", "armour",     "regeneration",
       "shield"});
};

template <>
struct EnumKeys<Trigger> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"on_fire", "on_hit", "on_critical_hit", "on_banish",
                                       "on_spell_hit", "on_struck", "on_wave", "on_dawn"});
};

template <>
struct EnumKeys<EffectKind> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"harm", "poison", "splash", "lightning", "slow", "knockback", "haste", "empower", "ward",
       "mana", "heal", "repair", "shards", "split", "stun"});
};

constexpr bool is_sentry_stat(Stat stat) {
  return stat <= Stat::experience;
}

constexpr bool is_raider_stat(Stat stat) {
  return stat >= Stat::raider_hp;
}

/// Whether a stat is changed by a percentage, and not by an addition.
constexpr bool scales(Stat stat) {
  switch (stat) {
    case Stat::damage:
    case Stat::fire_rate:
    case Stat::range:
    case Stat::area:
    case Stat::levels:
    case Stat::experience:
    case Stat::spell_damage:
    case Stat::spell_cost:
    case Stat::mana_regen:
    case Stat::run_speed:
    case Stat::ward_gain:
    case Stat::shards:
    case Stat::prices:
    case Stat::raider_hp:
    case Stat::raider_speed:
    case Stat::raider_damage:
      return true;
    default:
      return false;
  }
}

constexpr bool is_sentry_trigger(Trigger trigger) {
  return trigger <= Trigger::banish;
}

constexpr bool acts_on_raiders(EffectKind kind) {
  return kind <= EffectKind::knockback;
}

constexpr bool acts_on_sentry(EffectKind kind) {
  return kind == EffectKind::haste || kind == EffectKind::empower;
}

constexpr bool is_raiders_own(EffectKind kind) {
  return kind == EffectKind::split || kind == EffectKind::stun;
}

/// A change to each stat: a percentage for those that scale, and an addition for the others.
using Modifiers = EnumArray<Stat, Amount>;

/// Each kind uses only some of the figures.
struct Effect {
  EffectKind kind{};
  Chance chance = Chance::whole(1);
  /// Its strength is `amount`, and `share` percent of the damage that set it off.
  Points amount;
  Amount share;
  Amount percent;
  Duration duration;
  Length distance;
  std::int32_t count = 0;
};

/// What holds a power, which decides what it may do and whom its words speak of.
enum class Holder : std::uint8_t {
  /// A card, a class, a boon or an upgrade.
  sentry,
  /// A relic, a piece of equipment, a family modifier, a hero or a map.
  run,
  /// A trait.
  raider,
};

/// What one piece of the game does.
struct Power {
  /// The only family of sentries that it acts on, if it is that choosy.
  std::optional<Family> family;
  Modifiers modifiers;
  EnumArray<Trigger, std::vector<Effect>> effects;
  bool hides_forecast = false;

  bool suits(Family other) const { return !family || *family == other; }
};

}  // namespace cataclysm
