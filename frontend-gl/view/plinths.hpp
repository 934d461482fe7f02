#pragma once

#include <glm/vec3.hpp>

#include "cataclysm/units.hpp"

// Where Campaign's plinths are drawn, so that the scene and the interface agree.

namespace cataclysm::view {

/// Behind the path, where nobody walks.
inline constexpr float plinth_z = -2.2F;
inline constexpr float plinth_radius = 0.95F;
inline constexpr float plinth_height = 1.3F;
/// From the ground to the top of a sentry on its plinth.
inline constexpr float sentry_top = 3.8F;

/// The middle of a plinth's base.
inline glm::vec3 plinth_foot(Length x) {
  return {static_cast<float>(to_double(x)), 0, plinth_z};
}

}  // namespace cataclysm::view
