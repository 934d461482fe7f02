#pragma once

#include <cstddef>
#include <span>

#include "render/draw_list.hpp"
#include "render/gl_object.hpp"
#include "render/model.hpp"

namespace cataclysm::render {

/// A model in the graphics card's memory.
class Mesh {
 public:
  explicit Mesh(const Model& model);

  /// Draws all copies in one call, with the program in use.
  void draw(std::span<const Instance> copies) const;

 private:
  GlObject layout_{GlKind::vertex_array};
  GlObject vertices_{GlKind::buffer};
  GlObject instances_{GlKind::buffer};
  GLsizei vertex_count_;
};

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
