#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cataclysm/enums.hpp"

// Campaign's nouns. Hashes use these values, so a new one goes at the end of its list.

namespace cataclysm {

/// Each of these is an index into one of the lists of `CampaignRules`.
enum class BoonKind : std::uint8_t {};
enum class BossKind : std::uint8_t {};
enum class CardKind : std::uint8_t {};
enum class EquipmentKind : std::uint8_t {};
enum class FamilyModifierKind : std::uint8_t {};
enum class HeroKind : std::uint8_t {};
enum class MapKind : std::uint8_t {};
enum class RelicKind : std::uint8_t {};
enum class TraitKind : std::uint8_t {};

/// An index into `Campaign::deck`. It changes only when an earlier card is removed.
enum class CardId : std::uint8_t {};
/// An index into `Campaign::plinths`. It changes only at dawn.
enum class PlinthId : std::uint8_t {};

enum class CardType : std::uint8_t { sentry, mutation, aura };
enum class Family : std::uint8_t { arrow, cannon, arcane, aegis };
/// Which raider in range a sentry shoots at. Strength is hit points left.
enum class Aim : std::uint8_t { nearest_to_tower, strongest, weakest };
/// One of a sentry card's two classes, in order of name.
enum class Branch : std::uint8_t { first, second };
enum class Lasts : std::uint8_t { wave, night, map, run };
enum class Pile : std::uint8_t { draw, hand, discard, exhaust };
enum class Slot : std::uint8_t { ring, amulet };
enum class Shelf : std::uint8_t { cards, equipment, family_modifiers };
enum class TerrainKind : std::uint8_t { mire, ley_line };
enum class Side : std::uint8_t { left, right };
/// A boss's own attack. The wizard answers by jumping, leaving the mark, hitting the boss with
/// aimed spells, and reaching the mark, in that order.
enum class Mechanic : std::uint8_t { quake, meteor, gaze, eclipse };
enum class BossFate : std::uint8_t { absent, fighting, banished, outlasted };

/// Whether it stuns only the sentries round its mark.
constexpr bool stuns_locally(Mechanic mechanic) {
  return mechanic == Mechanic::quake || mechanic == Mechanic::meteor;
}

template <>
struct EnumKeys<CardType> {
  static constexpr auto keys = std::to_array<std::string_view>({"sentry", "mutation", "aura"});
};

template <>
struct EnumKeys<Family> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"arrow", "cannon", "arcane", "aegis"});
};

template <>
struct EnumKeys<Aim> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"nearest_to_tower", "strongest", "weakest"});
};

template <>
struct EnumKeys<Branch> {
  static constexpr auto keys = std::to_array<std::string_view>({"first", "second"});
};

template <>
struct EnumKeys<Lasts> {
  static constexpr auto keys = std::to_array<std::string_view>({"wave", "night", "map", "run"});
};

template <>
struct EnumKeys<Pile> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"draw", "hand", "discard", "exhaust"});
};

template <>
struct EnumKeys<Slot> {
  static constexpr auto keys = std::to_array<std::string_view>({"ring", "amulet"});
};

template <>
struct EnumKeys<Shelf> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"cards", "equipment", "family_modifiers"});
};

template <>
struct EnumKeys<TerrainKind> {
  static constexpr auto keys = std::to_array<std::string_view>({"mire", "ley_line"});
};

template <>
struct EnumKeys<Side> {
  static constexpr auto keys = std::to_array<std::string_view>({"left", "right"});
};

template <>
struct EnumKeys<Mechanic> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"quake", "meteor", "gaze", "eclipse"});
};

template <>
struct EnumKeys<BossFate> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"absent", "fighting", "banished", "outlasted"});
};

}  // namespace cataclysm
