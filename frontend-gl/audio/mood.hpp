#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "cataclysm/enums.hpp"

namespace cataclysm {
class Game;
}

namespace cataclysm::view {
struct Bout;
}

namespace cataclysm::audio {

/// The colour of the ambience, named after the Campaign map that it was made for. The last is for
/// the inside of the tower.
enum class Theme : std::uint8_t {
  ashen_gate,
  drowned_garden,
  shattered_orrery,
  rift_crown,
  interior
};

/// How much of each part of the ambient bed is wanted, from 0 to 1.
struct Mood {
  float calm = 0;
  float raid = 0;
  float boss = 0;
  /// Empty in Classic.
  std::optional<Theme> theme;
};

Mood mood_of(const Game& game);
/// Inside the tower, a fight is scored as a raid is, and one that may be the last as a boss is.
Mood mood_inside(const Game& game, const view::Bout* bout);

}  // namespace cataclysm::audio

template <>
struct cataclysm::EnumKeys<cataclysm::audio::Theme> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"ashen_gate", "drowned_garden", "shattered_orrery", "rift_crown", "interior"});
};
