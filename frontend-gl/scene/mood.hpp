#pragma once

#include <glm/vec3.hpp>

#include "cataclysm/names.hpp"

#include "render/lighting.hpp"

namespace cataclysm::scene {

/// The direction of the rift's centre from the viewer.
inline constexpr glm::vec3 rift_direction{0.215F, 0.105F, -1};

/// The light and weather of one phase.
struct Mood {
  render::Atmosphere atmosphere;
  render::Grade grade;
  render::Colour rift{};
  render::Colour clouds{};
  /// Each of these runs from 0 to 1.
  float stars = 0;
  float moon = 0;
  float danger = 0;
};

Mood mood_of(Phase phase);
/// `share` of the way from one to the other.
Mood blend(const Mood& from, const Mood& to, float share);

}  // namespace cataclysm::scene
