#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "canvas/paint.hpp"
#include "render/gl_object.hpp"
#include "render/program.hpp"

namespace cataclysm::canvas {

/// The shader knows these by their values.
enum class QuadKind : std::uint8_t { box, plaque, dart, picture, glyph };

/// One thing to draw, laid out as the shader's attributes. Lengths are in pixels.
struct Quad {
  glm::vec2 centre{};
  glm::vec2 half_size{};
  /// The corners of a picture's or a glyph's region, as x and y of each.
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
};

/// Collects quads and draws them in order, in one call.
class QuadBatch {
 public:
  static constexpr int picture_unit = 0;
  static constexpr int glyph_unit = 1;

  QuadBatch();

  void add(const Quad& quad) { quads_.push_back(quad); }
  /// Blends the quads over the bound framebuffer and forgets them. The caller binds the textures.
  void flush(const glm::ivec2& framebuffer_size);

 private:
  render::Program program_;
  render::GlObject vertex_array_{render::GlKind::vertex_array};
  render::GlObject buffer_{render::GlKind::buffer};
  std::vector<Quad> quads_;
};

}  // namespace cataclysm::canvas
