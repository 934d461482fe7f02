#pragma once

#include <glm/vec3.hpp>

#include "cataclysm/names.hpp"

#include "render/lighting.hpp"

namespace cataclysm::scene {

/// The direction of the rift's centre from the viewer.
inline constexpr glm::vec3 rift_direction{0.215F, 0.105F, -1};

/// The same for the full moon, and its radius at that distance.
inline constexpr glm::vec3 moon_direction{-0.108F, 0.142F, -1};
inline constexpr float moon_radius = 0.044F;

/// The light and weather of one phase.
struct Mood {
  render::Colour horizon{};
  render::Colour sky{};
  render::Colour zenith{};
  render::Colour rift{};
  render::Colour rift_halo{};
  render::Colour clouds{};

  render::Colour from_above{};
  render::Colour from_below{};
  render::Colour key{};
  render::Colour rim{};
  render::Colour backlight{};
  render::Colour on_sprites{};

  /// Each of these runs from 0 to 1.
  float daylight = 0;
  float stars = 0;
  float moon = 0;
  float danger = 0;
  float gloom = 0;

  /// How brightly the land's cracks and crystals glow. They all but die with the run.
  float magic() const { return 1 - 0.8F * gloom; }
  render::Atmosphere atmosphere(float time) const;
  render::Grade grade() const;
};

Mood mood_of(Phase phase);
/// `share` of the way from one to the other.
Mood blend(const Mood& from, const Mood& to, float share);
/// Between day and night the horizon burns. At either end `mood` is left as it is.
Mood with_twilight(const Mood& mood);

}  // namespace cataclysm::scene
