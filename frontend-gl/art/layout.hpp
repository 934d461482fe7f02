#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "art/atlas.hpp"

// Where everything lies in svg/atlas.svg. Lengths are in that drawing's units, with y down.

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

/// The place of one frame of a figure.
struct Cell {
  Figure figure{};
  Clip clip{};
  Box box;
  glm::ivec2 anchor{};
};

/// Every frame of every figure, with each clip's frames in the order that they play.
std::vector<Cell> figure_cells();

Box icon_cell(Icon icon);

}  // namespace cataclysm::art
