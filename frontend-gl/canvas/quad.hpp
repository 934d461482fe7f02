#pragma once

#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "canvas/paint.hpp"

namespace cataclysm::canvas {

/// The shader knows these by their values. A second picture comes from a second texture.
enum class QuadKind : std::uint8_t { box, plaque, dart, picture, second_picture, glyph };

/// One thing to draw, laid out as the shader's attributes. Lengths are in pixels.
struct Quad {
  glm::vec2 centre{};
  glm::vec2 half_size{};
  /// Two corners, as x and y of each: of a picture's or a glyph's region in its texture, or of the
  /// part of a shape that is drawn, measured from its centre.
  glm::vec4 region{};
  Color from;
  Color to;
  float radius = 0;
  float stroke = 0;
  float blur = 0;
  float turn = 0;
  float kind = 0;
  float gradient = 0;
  float sweep = 1;
  /// A picture's saturation, or a glyph's density.
  float strength = 1;

  bool is(QuadKind other) const { return kind == static_cast<float>(other); }
};

}  // namespace cataclysm::canvas
