#pragma once

#include <array>

#include <glm/vec2.hpp>

#include "canvas/passes.hpp"
#include "render/gl_object.hpp"
#include "render/program.hpp"

namespace cataclysm::canvas {

/// Collects quads and draws them as if in order, in at most `Passes::count` calls.
class QuadBatch {
 public:
  static constexpr int picture_unit = 0;
  static constexpr int glyph_unit = 1;

  QuadBatch();

  void add(const Quad& quad) { passes_.add(quad); }
  /// Blends the quads over the bound framebuffer and forgets them. The caller binds the textures.
  void flush(const glm::ivec2& framebuffer_size);

 private:
  std::array<render::Program, Passes::shader_count> programs_;
  render::GlObject vertex_array_{render::GlKind::vertex_array};
  render::GlObject buffer_{render::GlKind::buffer};
  Passes passes_;
};

}  // namespace cataclysm::canvas
