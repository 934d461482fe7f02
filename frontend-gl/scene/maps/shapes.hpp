#pragma once

#include <initializer_list>

#include <glm/vec2.hpp>

#include "render/model.hpp"
#include "render/motion.hpp"

// Solids that the maps' models share.

namespace cataclysm::scene::maps {

/// A ring, or part of one, about the z axis.
struct Hoop {
  float radius = 1;
  /// Its thickness outward, and along z.
  glm::vec2 section{0.1F};
  /// Anticlockwise from the x axis.
  float from = 0;
  float to = render::full_turn;
  int segments = 20;
};

/// A round arch in a wall that is centred on x = 0.
struct Archway {
  float radius = 1;
  /// The heights of the curve's centre and of the wall's top.
  float springing = 0;
  float top = 2;
  float depth = 1;
  int segments = 6;
};

render::Model hoop(const Hoop& shape, const render::Material& material);
/// A convex outline that runs anticlockwise in the plane z = 0, made `depth` thick.
render::Model slab(std::initializer_list<glm::vec2> outline, float depth,
                   const render::Material& material);
/// The wall over the opening, without the piers to each side.
render::Model spandrels(const Archway& arch, const render::Material& material);
/// One unit in radius. Its material blends from pole to pole.
render::Model globe(int sides, const render::Material& bottom, const render::Material& top);
/// A lumpy globe, for leaves or cloud.
render::Model clump(int seed, const render::Material& bottom, const render::Material& top);
/// A flat sliver that faces the viewer: a blade, a frond or an icicle.
void add_sliver(render::Model& model, const render::Vertex& root, const render::Vertex& tip,
                float half_width);
/// A row of merlons along x, standing on `start`.
void add_merlons(render::Model& model, glm::vec3 start, int count, float size,
                 const render::Material& material);

}  // namespace cataclysm::scene::maps
