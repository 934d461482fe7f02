#pragma once

#include <array>
#include <initializer_list>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "render/model.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {

/// A rigid piece of a sentry, with the solids that they are all built from.
class Part {
 public:
  using Points = std::initializer_list<glm::vec2>;

  void block(glm::vec3 centre, glm::vec3 size, const render::Material& material, float roll = 0);
  void rod(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const render::Material& material);
  /// Rods from point to point at depth `z`, which taper all the way.
  void chain(Points points, glm::vec2 radii, const render::Material& material, float z = 0);
  /// Turned about an upright axis. Each point is a radius and a height.
  void lathe(Points profile, const render::Material& material, glm::vec3 at = {}, int sides = 8);
  /// The same, but lying along x.
  void barrel(Points profile, const render::Material& material, glm::vec3 at = {}, int sides = 8);
  /// `outline` is convex, and runs anticlockwise.
  void plate(Points outline, float depth, const render::Material& material, float z = 0);
  /// It faces the viewer.
  void hoop(glm::vec3 centre, const maps::Hoop& shape, const render::Material& material);
  void ball(glm::vec3 centre, glm::vec3 radii, const render::Material& material);
  /// A wheel that faces the viewer. Spokes longer than its radius make it a gear.
  void wheel(glm::vec3 centre, float radius, float spoke, const render::Material& material);
  /// Pointed at both ends, and widest at `waist`, a share of the way along it.
  void crystal(glm::vec3 from, glm::vec3 to, float radius, float waist,
               const render::Material& material);

  /// Wraps it in a dark shell turned inside out, which is seen only as a line round its edges.
  /// Like the figures, it then stands clear of any backdrop.
  void outline();

  render::Model model;
};

namespace stuff {

constexpr render::Material glowing(render::Colour colour, float strength) {
  return {colour * 0.6F, colour * strength};
}

inline constexpr render::Material oak{render::rgb(0xb0723c)};
inline constexpr render::Material walnut{render::rgb(0x74462a)};
inline constexpr render::Material gilt{render::rgb(0xf0bc50), render::rgb(0xf0bc50) * 0.1F};
inline constexpr render::Material copper{render::rgb(0xd8743c)};
inline constexpr render::Material gunmetal{render::rgb(0x72749c)};
inline constexpr render::Material steel{render::rgb(0xc4d0e0)};
inline constexpr render::Material marble{render::rgb(0xd0c8e4)};
inline constexpr render::Material twine{palette::cream, palette::cream * 0.25F};
inline constexpr render::Material soot{render::rgb(0x120e1a)};

}  // namespace stuff

/// For what is built alike on the near side and the far.
inline constexpr std::array both_sides{-1.F, 1.F};

}  // namespace cataclysm::scene
