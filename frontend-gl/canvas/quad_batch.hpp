#pragma once

#include <array>
#include <cstddef>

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
  static constexpr int second_picture_unit = 2;

  QuadBatch();

  void add(const Quad& quad) { passes_.add(quad); }
  /// Blends the quads over the bound framebuffer and forgets them. The caller binds the textures.
  void flush(const glm::ivec2& framebuffer_size);

 private:
  const render::Program& program_for(std::size_t pass) const;

  std::array<render::Program, Passes::shader_count> programs_;
  /// The last shader again, for only those passes that must pay for reading a second texture.
  render::Program two_texture_program_;
  render::GlObject vertex_array_{render::GlKind::vertex_array};
  render::GlObject buffer_{render::GlKind::buffer};
  Passes passes_;
};

}  // namespace cataclysm::canvas
