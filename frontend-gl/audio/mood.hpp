#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "cataclysm/enums.hpp"

namespace cataclysm {
class Game;
}

namespace cataclysm::audio {

/// The colour of a Campaign map's ambience, named after the map that it was made for.
enum class Theme : std::uint8_t { ashen_gate, drowned_garden, shattered_orrery, rift_crown };

/// How much of each part of the ambient bed is wanted, from 0 to 1.
struct Mood {
  float calm = 0;
  float raid = 0;
  float boss = 0;
  /// Empty in Classic.
  std::optional<Theme> theme;
};

Mood mood_of(const Game& game);

}  // namespace cataclysm::audio

template <>
struct cataclysm::EnumKeys<cataclysm::audio::Theme> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"ashen_gate", "drowned_garden", "shattered_orrery", "rift_crown"});
};
