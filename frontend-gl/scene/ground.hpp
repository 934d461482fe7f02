#pragma once

#include <vector>

#include "render/model.hpp"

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

/// Plates of ash with glowing cracks between them, for one period about x = 0, cut into `count`
/// strips from left to right.
std::vector<render::Model> plate_strips(int count);

}  // namespace cataclysm::scene
