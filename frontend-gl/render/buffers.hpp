#pragma once

#include <cstddef>
#include <span>

#include "render/gl_object.hpp"
#include "render/quads.hpp"

namespace cataclysm::render {

/// Draws quads that change in every frame.
class QuadStream {
 public:
  QuadStream();

  /// Draws them all in one call, with the program in use.
  void draw(std::span<const Quad> quads);

 private:
  void grow_indices(std::size_t quad_count);

  GlObject layout_{GlKind::vertex_array};
  GlObject vertices_{GlKind::buffer};
  GlObject indices_{GlKind::buffer};
  std::size_t indexed_quads_ = 0;
};

/// One triangle that covers the viewport, for programs that use screen.vert.
class ScreenTriangle {
 public:
  void draw() const;

 private:
  GlObject layout_{GlKind::vertex_array};
};

}  // namespace cataclysm::render
