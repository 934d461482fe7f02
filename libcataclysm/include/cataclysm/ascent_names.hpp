#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "cataclysm/enums.hpp"

// Ascent's nouns. Hashes use these values, so a new one goes at the end of its list.

namespace cataclysm {

/// An index into `AscentRules::monsters`.
enum class MonsterKind : std::uint8_t {};
/// An index into `AscentRules::items`.
enum class ItemKind : std::uint8_t {};
/// Numbers a floor's monsters from 1.
enum class MonsterId : std::uint32_t {};

template <class T>
concept AscentKind = std::same_as<T, MonsterKind> || std::same_as<T, ItemKind>;

/// A place on a floor, counted from its north-west corner.
struct Tile {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend bool operator==(Tile, Tile) = default;
};

enum class Heading : std::uint8_t { none, north, east, south, west };
enum class Talent : std::uint8_t { body, mind };
enum class Attack : std::uint8_t { punch, spell };
enum class Fighter : std::uint8_t { climber, monster };

/// How a kind of monster gets about.
enum class Gait : std::uint8_t { wander, flit, watch, haunt, intercept, hide, mimic, sprout };

/// What a monster is doing.
enum class Activity : std::uint8_t {
  roaming,
  roosting,
  chasing,
  /// On its way to where it will be `hidden`.
  hurrying,
  /// It passes for the floor.
  hidden,
  /// It passes for an item.
  disguised,
  sunk,
  /// The warning before it stands.
  sprouting,
  standing,
};

template <>
struct EnumKeys<Heading> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"none", "north", "east", "south", "west"});
};

template <>
struct EnumKeys<Talent> {
  static constexpr auto keys = std::to_array<std::string_view>({"body", "mind"});
};

template <>
struct EnumKeys<Attack> {
  static constexpr auto keys = std::to_array<std::string_view>({"punch", "spell"});
};

template <>
struct EnumKeys<Fighter> {
  static constexpr auto keys = std::to_array<std::string_view>({"climber", "monster"});
};

template <>
struct EnumKeys<Gait> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"wander", "flit", "watch", "haunt", "intercept", "hide", "mimic", "sprout"});
};

template <>
struct EnumKeys<Activity> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"roaming", "roosting", "chasing", "hurrying", "hidden",
                                       "disguised", "sunk", "sprouting", "standing"});
};

}  // namespace cataclysm
