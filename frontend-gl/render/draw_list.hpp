#pragma once

#include <cstddef>
#include <vector>

#include <glm/mat4x4.hpp>

#include "render/camera.hpp"
#include "render/colour.hpp"
#include "render/lighting.hpp"
#include "render/quads.hpp"

namespace cataclysm::render {

/// One copy of a mesh.
struct Instance {
  glm::mat4 transform{1};
  /// Multiplies the albedo.
  Colour tint{1};
  /// Multiplies the emission.
  float shine = 1;
};

/// All that one frame shows, as plain data. Keep one and refill it, and frames allocate nothing.
struct DrawList {
  Camera camera;
  Atmosphere atmosphere;
  Grade grade;
  std::vector<PointLight> lights;
  /// The copies of each of the renderer's meshes, by its number.
  std::vector<std::vector<Instance>> instances;
  /// Drawn before the sprites, and hidden by meshes.
  GlowLayer behind;
  SpriteLayer sprites;
  /// Drawn over everything.
  GlowLayer in_front;

  /// Empties the list for a new frame.
  void begin(const Camera& seen_by);
  void place(std::size_t mesh, const Instance& instance);
};

}  // namespace cataclysm::render
