#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <glm/mat4x4.hpp>

#include "render/camera.hpp"
#include "render/colour.hpp"
#include "render/lighting.hpp"
#include "render/model.hpp"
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

/// How a model is lit when it is posed for one frame.
struct Finish {
  /// Multiplies the albedo.
  Colour tint{1};
  /// Multiplies the emission.
  float shine = 1;
  /// A light of its own from over the viewer's shoulder, which sets it off from the scenery.
  Colour fill{};
};

/// Presses down the meshes about a point of the ground, and less so those nearer the viewer, so
/// that a low camera sees it. Each square of a grid sinks as a whole.
struct Clearing {
  /// Along x and z. It is the middle of a square.
  glm::vec2 centre{};
  float square = 1;
  /// From 0, which leaves all as it is, to 1.
  float depth = 0;

  /// The share of its height that anything at `point` keeps. The shaders use the same formula.
  float share_left(glm::vec3 point) const;

  friend bool operator==(const Clearing&, const Clearing&) = default;
};

/// A rectangle of the ground, along x and z.
struct Area {
  glm::vec2 low{};
  glm::vec2 high{};
};

/// All that one frame shows, as plain data. Keep one and refill it, and frames allocate nothing.
struct DrawList {
  Camera camera;
  Atmosphere atmosphere;
  Grade grade;
  std::vector<PointLight> lights;
  /// The copies of each of the renderer's meshes, by its number.
  std::vector<std::vector<Instance>> instances;
  /// The triangles of posed models. However many kinds there are, they take one draw call.
  std::vector<Vertex> posed;
  /// Below this share of the picture's height the near meshes hide all of the distance.
  float skyline = 0;
  /// These five are drawn in this order, and meshes hide only the first three.
  GlowLayer afar;
  SpriteLayer shadows;
  GlowLayer behind;
  SpriteLayer sprites;
  GlowLayer in_front;
  /// Whatever flashes or flickers is scaled by this, from 0 to 1.
  float flashing = 1;
  Clearing clearing;
  /// If set, shadows fall here and not on the ground in view, and whatever casts them stands still.
  std::optional<Area> still_shadows;

  /// Empties the list for a new frame.
  void begin(const Camera& seen_by);
  void place(std::size_t mesh, const Instance& instance);
  /// Adds the facets of `model` that the camera can see.
  void pose(const Model& model, const glm::mat4& transform, const Finish& finish = {});
  std::span<const Instance> copies_of(std::size_t mesh) const;

  /// Wavers about 1 like a flame. Each `phase` wavers in its own way.
  float flicker(float time, float phase) const;
};

}  // namespace cataclysm::render
