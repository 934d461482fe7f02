#pragma once

#include <array>
#include <optional>
#include <span>

#include "render/model.hpp"
#include "scene/palette.hpp"
#include "scene/preferences.hpp"
#include "scene/stretch.hpp"

namespace cataclysm::scene {

/// The ground repeats along x at this interval, so it serves a field of any width.
inline constexpr float ground_period = 128;

inline constexpr float ground_back = -11;

inline constexpr float road_half_width = 1.5F;

/// The height about which the ground rolls as it falls from the road toward the viewer.
float foreground_height(float z);

/// Level along the road where figures walk, rolling behind it and falling toward the viewer.
float ground_height(float x, float z);

/// The point of the ground at `x` and `z`.
inline glm::vec3 on_ground(float x, float z) {
  return {x, ground_height(x, z), z};
}

/// The land is cut at this depth into a front and a back band, because less of the front is in
/// view.
inline constexpr float band_boundary = -1;

/// The front band, then the back band.
using Bands = std::array<render::Model, 2>;

inline render::Model& band_at(Bands& bands, float z) {
  return z > band_boundary ? bands.front() : bands.back();
}

/// What the plates of the ground are made of. The defaults are Classic's ash.
struct GroundStyle {
  render::Colour road = palette::stone.albedo * 0.62F;
  render::Colour verge = palette::ash.albedo;
  /// Two kinds of patch lie across the verge.
  render::Colour drift = palette::stone.albedo;
  render::Colour growth = palette::lichen.albedo;
  /// All darken to this, far from the road.
  render::Colour shade = palette::charcoal.albedo;
  /// Scales the colours behind the road, which figures are seen against.
  float behind_road = 1;

  int cracks = 36;
  render::Colour glow = palette::arcane;
  /// Added where a crack is widest.
  render::Colour hottest = palette::magenta;

  /// How far behind the road's middle the ground is level.
  float level_behind = road_half_width;
  /// Whether the foreground has come apart into pillars, with the glow between them.
  bool shattered = false;
  /// Plates that lie under water of this height are left out.
  std::optional<float> flood;
};

/// Plates with glowing cracks between them, for one period about x = 0. They sink under a mire.
Bands ground_bands(const GroundStyle& style, std::span<const Stretch> terrain, Quality quality);

}  // namespace cataclysm::scene
