#pragma once

#include <cstddef>
#include <vector>

#include <glm/vec3.hpp>

#include "render/colour.hpp"

namespace cataclysm::render {

struct PointLight {
  glm::vec3 position{};
  /// Its light has faded to nothing at this distance.
  float reach = 1;
  Colour colour{};

  /// The light that falls on a surface. The shaders use the same formula.
  Colour on(glm::vec3 point, glm::vec3 normal) const;
};

/// Keeps the `count` lights that matter most around `focus`. Those that barely made the cut are
/// dimmed, so that none pops in or out as the ranking changes.
void keep_strongest(std::vector<PointLight>& lights, std::size_t count, glm::vec3 focus);

struct DistantLight {
  /// Toward the light.
  glm::vec3 direction{0, 1, 0};
  Colour colour{};

  /// From the foot of a post one unit high to the tip of its shadow.
  glm::vec3 shadow_slant() const { return glm::vec3(-direction.x, 0, -direction.z) / direction.y; }
};

/// The colour of the air in each direction: the sky's gradient, and what far things fade into.
struct Air {
  Colour low{};
  Colour middle{};
  Colour high{};
  /// The sines of the elevations at which the gradient begins and ends.
  float low_elevation = 0;
  float high_elevation = 1;
  /// A broad halo in one direction.
  DistantLight halo;
};

struct Fog {
  /// Nothing is fogged nearer than this depth.
  float start = 0;
  /// For each unit of depth.
  float density = 0;
  /// Below this height it thickens, by `thickening` times its density for each unit.
  float top = 0;
  float thickening = 0;
};

/// All light that does not come from a point.
struct Atmosphere {
  Air air;
  Fog fog;
  Colour from_above{};
  Colour from_below{};
  DistantLight key;
  /// Comes from the side and behind, and catches the edges of meshes and sprites.
  DistantLight rim;
  /// The one light that throws shadows. It comes from behind, so that they fall toward the viewer.
  DistantLight backlight;
  /// Sprites are painted with their own shading, so they take one even light.
  Colour on_sprites{1};
  /// Scales how much sprites darken behind the plane z = 0.
  float recession = 1;
  /// Scales the cold light that meshes emit. It swells and sinks about this by `throb_depth`, as
  /// the phase turns in radians.
  float magic = 1;
  float throb_depth = 0;
  float throb_phase = 0;
};

/// How the finished picture is developed.
struct Grade {
  float bloom = 0;
  /// How much the corners darken, from 0 to 1.
  float vignette = 0;
  /// Added toward the corners, in sRGB.
  Colour edge_glow{};
};

}  // namespace cataclysm::render
