#pragma once

#include <array>

#include "render/model.hpp"
#include "scene/preferences.hpp"

namespace cataclysm::scene {

/// The ground repeats along x at this interval, so it serves a field of any width.
inline constexpr float ground_period = 128;

inline constexpr float ground_back = -11;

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

/// Plates of ash with glowing cracks between them, for one period about x = 0.
Bands ground_bands(Quality quality);

}  // namespace cataclysm::scene
