#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cataclysm/enums.hpp"

// The game's nouns. Hashes use these values, so a new one goes at the end of its list.

namespace cataclysm {

enum class Seed : std::uint32_t {};
/// Numbers a run's raiders from 1, in order of entry.
enum class RaiderId : std::uint32_t {};
/// An index into `Rules::raiders`.
enum class RaiderKind : std::uint8_t {};
/// An index into `Rules::Raid::events`.
enum class RaidKind : std::uint8_t {};

/// Campaign adds `dusk` before a raid, `lull` between its waves, `dawn` for its spoils, and `shop`.
/// An offer can be pending in `lull`, `dawn` or `day`, and must be answered to move on.
/// Ascent is played in `floor`, `fight` and `level_up`.
enum class Phase : std::uint8_t {
  day,
  quiet,
  raid,
  over,
  dusk,
  lull,
  dawn,
  shop,
  floor,
  fight,
  level_up
};
/// `stalled` is the verdict on a run that outlasted its budget. No state holds it.
enum class Outcome : std::uint8_t { none, tower, life, sanity, stalled, narrow_win, dominant_win };
enum class Work : std::uint8_t { brew, research, rebuild, wards, anchor };
enum class Spell : std::uint8_t { ember_bolt, moon_ward, void_lance };
/// A spell, a family of sentries, or `relics` for the effects of what the wizard owns or is.
enum class DamageSource : std::uint8_t {
  ember_bolt,
  moon_ward,
  void_lance,
  arrow,
  cannon,
  arcane,
  aegis,
  relics
};
/// How harm reaches a raider. Poison passes shields and armour.
enum class Manner : std::uint8_t { direct, splash, lightning, poison };
enum class StrikeTarget : std::uint8_t { tower, wizard };
enum class Move : std::uint8_t { stand, left, right };

constexpr bool is_inside_tower(Phase phase) {
  return phase == Phase::floor || phase == Phase::fight || phase == Phase::level_up;
}

constexpr bool is_win(Outcome outcome) {
  return outcome == Outcome::narrow_win || outcome == Outcome::dominant_win;
}

constexpr bool is_spell(DamageSource source) {
  return source == DamageSource::ember_bolt || source == DamageSource::moon_ward ||
         source == DamageSource::void_lance;
}

template <>
struct EnumKeys<Phase> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"day", "quiet", "raid", "over", "dusk", "lull", "dawn",
                                       "shop", "floor", "fight", "level_up"});
};

template <>
struct EnumKeys<Outcome> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"none", "tower", "life", "sanity", "stalled", "narrow_win", "dominant_win"});
};

template <>
struct EnumKeys<Work> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"brew", "research", "rebuild", "wards", "anchor"});
};

template <>
struct EnumKeys<Spell> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"ember_bolt", "moon_ward", "void_lance"});
};

template <>
struct EnumKeys<DamageSource> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"ember_bolt", "moon_ward", "void_lance", "arrow", "cannon", "arcane", "aegis", "relics"});
};

template <>
struct EnumKeys<Manner> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"direct", "splash", "lightning", "poison"});
};

template <>
struct EnumKeys<StrikeTarget> {
  static constexpr auto keys = std::to_array<std::string_view>({"tower", "wizard"});
};

template <>
struct EnumKeys<Move> {
  static constexpr auto keys = std::to_array<std::string_view>({"stand", "left", "right"});
};

}  // namespace cataclysm
