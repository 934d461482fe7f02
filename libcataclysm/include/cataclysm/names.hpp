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

enum class Phase : std::uint8_t { day, quiet, raid, over };
/// `stalled` is the verdict on a run that outlasted its budget. No state holds it.
enum class Outcome : std::uint8_t { none, tower, life, sanity, stalled };
enum class Work : std::uint8_t { brew, research, rebuild, wards, anchor };
enum class Spell : std::uint8_t { ember_bolt, moon_ward, void_lance };
enum class DamageSource : std::uint8_t { ember_bolt, moon_ward, void_lance };
enum class StrikeTarget : std::uint8_t { tower, wizard };
enum class Move : std::uint8_t { stand, left, right };

template <>
struct EnumKeys<Phase> {
  static constexpr auto keys = std::to_array<std::string_view>({"day", "quiet", "raid", "over"});
};

template <>
struct EnumKeys<Outcome> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"none", "tower", "life", "sanity", "stalled"});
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
  static constexpr auto keys = EnumKeys<Spell>::keys;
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
