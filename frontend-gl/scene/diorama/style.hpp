#pragma once

#include <array>
#include <cstdint>

#include "render/colour.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene::diorama {

enum class Prop : std::uint8_t {
  crystals,
  toadstools,
  weeds,
  column,
  stores,
  bookcase,
  candles,
  bones,
  graves,
  brazier
};

/// The look of a few floors in a row.
struct Style {
  render::Colour flagstone{};
  render::Colour inlay{};
  render::Colour wall{};
  /// What creeps over the stone in patches: moss, soot or rime.
  render::Colour stain{};
  render::Colour cloth{};
  /// Of crystals, windows and motes.
  render::Colour glow{};
  /// Of the void: deep down the tower, and far out.
  render::Colour depths{};
  render::Colour outer_air{};
  /// The cold light that falls on everything.
  render::Colour moonlight{};
  /// Each is as likely as the next.
  std::array<Prop, 7> props{};

  Mood mood() const;
};

/// The looks come round again in a very tall tower.
const Style& style_of(std::int32_t floor);

/// The rift turns far below.
inline constexpr Heavens abyss{
    .rift_direction = {0.6F, -1.32F, -1}, .rift_size = 2.2F, .marvels = "abyss.frag"};

}  // namespace cataclysm::scene::diorama
