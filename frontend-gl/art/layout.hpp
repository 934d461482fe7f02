#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "art/atlas.hpp"

// Where everything lies in the sheets under svg/. Lengths are in the drawings' units, with y down.

namespace cataclysm::art {

inline constexpr int drawing_units_per_world_unit = 100;
inline constexpr int drawing_width = 3840;

/// A rectangle that holds `min` and stops short of `max`.
struct Box {
  glm::ivec2 min{};
  glm::ivec2 max{};
};

Box grown(const Box& box, int margin);
/// The pixels that a box of the drawing covers in a rendering of it.
Box to_pixels(const Box& box, const glm::ivec2& picture_size);

struct Run {
  Clip clip{};
  int frames = 0;
};

/// One figure's file: cells of one size that fill rows from left to right.
struct Sheet {
  Figure figure{};
  std::string_view name;
  glm::ivec2 cell{};
  /// Measured from a cell's top left corner.
  glm::ivec2 anchor{};
  std::span<const Run> runs;
};

std::span<const Sheet> figure_sheets(Troupe troupe = Troupe::outside);

/// The place of one frame in its sheet.
struct Cell {
  Clip clip{};
  Box box;
  glm::ivec2 anchor{};
  int magnification = 1;
};

/// Every frame of the sheet, with each clip's frames in the order that they play.
std::vector<Cell> cells_of(const Sheet& sheet);

inline constexpr std::array portrayed{Figure::wizard, Figure::groundskeeper, Figure::futurist};

/// The place of `portrayed[index]` in portraits.svg.
Cell portrait_cell(std::size_t index);

inline constexpr int icon_count = static_cast<int>(Icon::raid) + 1;

/// The place of an icon in icons.svg.
Box icon_cell(Icon icon);

inline constexpr int trinket_count = static_cast<int>(Trinket::satchel) + 1;

/// The place of a trinket in trinkets.svg.
Cell trinket_cell(Trinket trinket);

}  // namespace cataclysm::art
