#pragma once

#include <array>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "render/camera.hpp"
#include "render/colour.hpp"
#include "render/glow_shapes.hpp"
#include "render/texture.hpp"

namespace cataclysm::render {

struct QuadVertex {
  glm::vec3 position{};
  glm::vec2 uv{};
  /// A glow's ink, or a sprite's flash and opacity.
  glm::vec4 colour{};
};

/// Bottom left, bottom right, top right, top left.
using Quad = std::array<QuadVertex, 4>;

/// What a glow does to the picture: it hides a share of what is behind it, and adds light.
struct Ink {
  Colour light{};
  float cover = 0;

  constexpr Ink operator*(float strength) const { return {light * strength, cover * strength}; }
};

/// A picture that stands upright and turns to the camera.
struct Sprite {
  TextureRegion region;
  glm::vec3 anchor{};
  /// Its corners, from the anchor. Negate both x to mirror it.
  glm::vec2 low{};
  glm::vec2 high{};
  /// How far each channel is raised toward white, all but in its outlines.
  Colour flash{};
  float opacity = 1;
};

/// Quads that are drawn in one call, in the order in which they were added.
class QuadLayer {
 public:
  /// Empties the layer for a frame seen by `camera`.
  void begin(const Camera& camera);
  std::span<const Quad> quads() const { return quads_; }

 protected:
  void add(const std::array<glm::vec3, 4>& corners, TextureRegion region, glm::vec4 colour);
  glm::vec3 right() const { return right_; }
  glm::vec3 up() const { return up_; }

 private:
  std::vector<Quad> quads_;
  glm::vec3 right_{1, 0, 0};
  glm::vec3 up_{0, 1, 0};
};

class SpriteLayer : public QuadLayer {
 public:
  void sprite(const Sprite& sprite);
  /// Tips it back to face a camera that looks down, and turns it anticlockwise by `angle`.
  void billboard(const Sprite& sprite, float angle = 0);
  /// Lays it on the plane y = 0. `slant` is the light's.
  void shadow(const Sprite& sprite, glm::vec3 slant);
};

/// Unlit soft shapes: fire, sparks, beams, mist and shadows.
class GlowLayer : public QuadLayer {
 public:
  /// Faces the camera, turned anticlockwise by `angle`.
  void billboard(GlowShape shape, glm::vec3 centre, glm::vec2 radii, Ink ink, float angle = 0);
  /// Lies flat, with `radii` along x and z.
  void decal(GlowShape shape, glm::vec3 centre, glm::vec2 radii, Ink ink);
  /// Stretches `shape` between two points, facing the camera.
  void streak(GlowShape shape, glm::vec3 from, glm::vec3 to, float half_width, Ink ink);
  /// A soft line of even width along `centre + cos(a) * axis + sin(a) * second_axis`, for `a`
  /// from 0 to `sweep`.
  void arc(glm::vec3 centre, glm::vec3 axis, glm::vec3 second_axis, float sweep, float half_width,
           Ink ink);
  /// The same all the way round, but standing upright like a wall, so that it never twists.
  void belt(glm::vec3 centre, glm::vec3 axis, glm::vec3 second_axis, float half_height, Ink ink);

 private:
  void patch(GlowShape shape, glm::vec3 centre, glm::vec3 along, glm::vec3 across, Ink ink);
  /// Of length one, and square to `along` as the camera sees it.
  glm::vec3 across(glm::vec3 along) const;
};

}  // namespace cataclysm::render
