#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>

namespace cataclysm::canvas {

/// How much of each pixel a glyph covers, top row first.
struct Coverage {
  /// From the pen to the top left pixel, with y down.
  glm::ivec2 offset{};
  glm::ivec2 size{};
  std::vector<std::uint8_t> pixels;
};

/// A soft copy, which spreads about `radius` pixels further on each side.
Coverage blurred(const Coverage& sharp, int radius);

}  // namespace cataclysm::canvas
