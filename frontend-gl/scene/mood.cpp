#include "scene/mood.hpp"

#include <glm/common.hpp>

#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::rgb;

/// What all moods share: where light comes from, and where the fog lies.
Mood groundwork() {
  Mood mood;
  render::Atmosphere& light = mood.atmosphere;
  light.air = {.low_elevation = -0.12F, .high_elevation = 0.25F, .halo = {rift_direction}};
  light.fog = {.start = 37, .density = 0.016F, .top = 3, .thickening = 0.6F};
  light.key.direction = {-0.7F, 0.55F, 0.5F};
  light.rim.direction = {0.92F, 0.34F, -0.1F};
  mood.grade = {.bloom = 0.2F, .vignette = 0.55F};
  return mood;
}

void paint_air(Mood& mood, render::Colour low, render::Colour middle, render::Colour high) {
  mood.atmosphere.air.low = low;
  mood.atmosphere.air.middle = middle;
  mood.atmosphere.air.high = high;
}

Mood ashen_day() {
  Mood mood = groundwork();
  paint_air(mood, rgb(0xbca8b4), rgb(0x78709c), rgb(0x34305c));
  render::Atmosphere& light = mood.atmosphere;
  light.air.halo.colour = rgb(0xa48480) * 0.55F;
  light.fog.density = 0.018F;
  light.from_above = rgb(0x8c88b4);
  light.from_below = rgb(0x483c68);
  light.key.colour = rgb(0xd8bcc0) * 0.7F;
  light.rim.colour = rgb(0xffe0e8) * 1.9F;
  light.on_sprites = rgb(0xfcf8fc);
  mood.grade.vignette = 0.5F;
  mood.rift = rgb(0xb880f4) * 0.62F;
  mood.clouds = rgb(0x5c5080);

  return mood;
}

Mood moonlit_night() {
  Mood mood = groundwork();
  paint_air(mood, rgb(0x5868b4), rgb(0x222864), rgb(0x070818));
  render::Atmosphere& light = mood.atmosphere;
  light.air.halo.colour = rgb(0x382c78) * 0.7F;
  light.from_above = rgb(0x585ca0);
  light.from_below = rgb(0x2c2858);
  light.key.colour = rgb(0x98b0f0) * 0.7F;
  light.rim.colour = rgb(0xa0a4ff) * 1.7F;
  light.on_sprites = rgb(0xe4e8fc);
  mood.rift = rgb(0x8468f4) * 0.5F;
  mood.clouds = rgb(0x1a1c4c);
  mood.stars = 1;
  mood.moon = 1;
  return mood;
}

Mood raid_night() {
  Mood mood = groundwork();
  paint_air(mood, rgb(0x7c5ca8), rgb(0x2e2260), rgb(0x0d0920));
  render::Atmosphere& light = mood.atmosphere;
  light.air.halo.colour = rgb(0x58246c) * 0.5F;
  light.from_above = rgb(0x605c94);
  light.from_below = rgb(0x302850);
  light.key.colour = rgb(0x90a0dc) * 0.65F;
  light.rim.colour = rgb(0xd0a0ff) * 2.4F;
  light.on_sprites = rgb(0xf4eefc) * 1.15F;
  mood.rift = palette::arcane;
  mood.clouds = rgb(0x1a1238);
  mood.stars = 0.8F;
  mood.danger = 1;
  return mood;
}

Mood defeat() {
  Mood mood = groundwork();
  paint_air(mood, rgb(0x8c4058), rgb(0x381834), rgb(0x0a040c));
  render::Atmosphere& light = mood.atmosphere;
  light.air.halo.colour = rgb(0x801c40) * 0.8F;
  light.from_above = rgb(0x7c5480);
  light.from_below = rgb(0x381c38);
  light.key.colour = rgb(0x8c6c98) * 0.45F;
  light.rim.colour = rgb(0xff7890) * 2.2F;
  light.on_sprites = rgb(0xd0b8c8);
  mood.grade.saturation = 0.85F;
  mood.grade.vignette = 0.75F;
  mood.rift = rgb(0xff4058) * 0.8F;
  mood.clouds = rgb(0x200a1c);
  mood.stars = 0.3F;
  return mood;
}

}  // namespace

Mood mood_of(Phase phase) {
  switch (phase) {
    case Phase::day:
      return ashen_day();
    case Phase::quiet:
      return moonlit_night();
    case Phase::raid:
      return raid_night();
    case Phase::over:
      break;
  }
  return defeat();
}

Mood blend(const Mood& from, const Mood& to, float share) {
  Mood mood = from;
  const auto pull = [share](auto& value, const auto& goal) {
    value = glm::mix(value, goal, share);
  };
  render::Atmosphere& light = mood.atmosphere;
  pull(light.air.low, to.atmosphere.air.low);
  pull(light.air.middle, to.atmosphere.air.middle);
  pull(light.air.high, to.atmosphere.air.high);
  pull(light.air.halo.colour, to.atmosphere.air.halo.colour);
  pull(light.fog.density, to.atmosphere.fog.density);
  pull(light.from_above, to.atmosphere.from_above);
  pull(light.from_below, to.atmosphere.from_below);
  pull(light.key.colour, to.atmosphere.key.colour);
  pull(light.rim.colour, to.atmosphere.rim.colour);
  pull(light.on_sprites, to.atmosphere.on_sprites);
  pull(mood.grade.saturation, to.grade.saturation);
  pull(mood.grade.vignette, to.grade.vignette);
  pull(mood.rift, to.rift);
  pull(mood.clouds, to.clouds);
  pull(mood.stars, to.stars);
  pull(mood.moon, to.moon);
  pull(mood.danger, to.danger);
  return mood;
}

}  // namespace cataclysm::scene
