#pragma once

#include <string_view>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "render/lighting.hpp"

namespace cataclysm::scene {

/// The direction of the full moon from the viewer, and its radius at that distance.
inline constexpr glm::vec3 moon_direction{-0.108F, 0.142F, -1};
inline constexpr float moon_radius = 0.044F;

/// What stays the same in one place's sky and air, whatever the hour. The defaults are Classic's.
struct Heavens {
  /// The direction of the rift's centre from the viewer.
  glm::vec3 rift_direction{0.215F, 0.105F, -1};
  float rift_size = 1;
  /// How far across the sky the sun sets and rises, in the measure of `rift_direction`.
  glm::vec2 sun_places{-0.2F, 0.2F};
  /// It begins well behind the road, which leaves a dark band for figures to stand against.
  render::Fog fog{.start = 37, .density = 0.016F, .top = 3, .thickening = 0.6F};
  /// The shader that defines `add_marvels` for sky.frag.
  std::string_view marvels = "plain_sky.frag";
};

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
  /// How far the rift has closed.
  float sealed = 0;
  /// The sun stands low on the left at -1 and low on the right at 1. At 0 it is out of sight,
  /// and beyond 1 it climbs.
  float sun = 0;

  /// How brightly the land's cracks and crystals glow. They all but die with the run.
  float magic() const { return 1 - 0.8F * gloom; }
  render::Atmosphere atmosphere(const Heavens& heavens, float time) const;
  render::Grade grade() const;
};

/// The light of one place at each hour.
struct Moods {
  Mood day;
  Mood dusk;
  Mood quiet;
  Mood raid;
  Mood lull;
  Mood dawn;
  /// The hour of the shop.
  Mood morning;
  Mood defeat;
  Mood victory;
};

/// The colours of four hours, from which a map's other moods and all their levels follow.
struct Hours {
  Mood day;
  Mood dusk;
  Mood night;
  Mood dawn;
};

Moods classic_moods();
Moods moods_from(const Hours& hours);

/// `share` of the way from one to the other.
Mood blend(const Mood& from, const Mood& to, float share);
/// Between day and night the horizon burns. At either end `mood` is left as it is.
Mood with_twilight(const Mood& mood, const Mood& dusk);
/// A raid's sky as sunrise nears, from 0 to 1. It is still a raid's at the end.
Mood paling(const Moods& moods, float nearness);

}  // namespace cataclysm::scene
