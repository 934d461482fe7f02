#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "render/draw_list.hpp"
#include "render/frieze.hpp"
#include "render/gl_object.hpp"
#include "render/model.hpp"

namespace cataclysm::render {

enum class MeshRole : std::uint8_t {
  /// Casts shadows and takes them.
  solid,
  /// Too slight, or too close to something solid, to need a shadow of its own.
  trimming,
  /// Takes shadows at any effort, and casts none.
  floor,
  /// Lies in the fog, beyond all shadows and point lights.
  distant,
};

struct MeshSource {
  Model model;
  MeshRole role = MeshRole::solid;
  /// If set, the mesh needs no placing: it repeats along x at this interval.
  float period = 0;
};

/// A model in the graphics card's memory.
class Mesh {
 public:
  explicit Mesh(MeshSource source);

  MeshRole role() const { return role_; }

  /// Draws all copies in one call, with the program in use. A mesh that repeats draws instead what
  /// `camera` sees of it, and `margin` more to each side.
  void draw(std::span<const Instance> copies, const Camera& camera, float margin) const;

 private:
  void draw_triangles(std::span<const Instance> copies, std::size_t first, std::size_t count) const;

  MeshRole role_;
  std::size_t triangle_count_;
  std::optional<Frieze> frieze_;
  GlObject layout_{GlKind::vertex_array};
  GlObject vertices_{GlKind::buffer};
  GlObject indices_{GlKind::buffer};
  GlObject instances_{GlKind::buffer};
};

/// Draws triangles that change in every frame, and are already in their places.
class TriangleStream {
 public:
  TriangleStream();

  /// Replaces what it holds.
  void fill(std::span<const Vertex> corners);
  /// Draws them all in one call, with the program in use.
  void draw() const;

 private:
  std::size_t corner_count_ = 0;
  GlObject layout_{GlKind::vertex_array};
  GlObject vertices_{GlKind::buffer};
  GlObject instances_{GlKind::buffer};
};

}  // namespace cataclysm::render
