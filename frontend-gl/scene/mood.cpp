#include "scene/mood.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::rgb;

constexpr glm::vec3 toward_rift{0.55F, 0.46F, -0.7F};
constexpr glm::vec3 toward_moon{-0.48F, 0.46F, -0.75F};
constexpr glm::vec3 toward_sunrise{0.5F, 0.36F, -0.79F};
constexpr glm::vec3 toward_sunset{-0.5F, 0.36F, -0.79F};
constexpr float throb_rate = 1.1F;

constexpr Mood ashen_day{
    .horizon = rgb(0xdcb8b0),
    .sky = rgb(0x8878a8),
    .zenith = rgb(0x342c68),
    .rift = rgb(0xa860ff) * 0.8F,
    .rift_halo = rgb(0xb88878) * 0.22F,
    .clouds = rgb(0x62508c),
    .from_above = rgb(0x7c74b4),
    .from_below = rgb(0x483c68),
    .key = rgb(0xd8bcc0) * 0.5F,
    .rim = rgb(0xffe0e8) * 1.9F,
    .backlight = rgb(0xffd4c0) * 3.5F,
    .on_sprites = rgb(0xfcf8fc),
    .daylight = 1,
};

constexpr Mood twilight{
    .horizon = rgb(0xf88858),
    .sky = rgb(0x743874),
    .zenith = rgb(0x1c1440),
    .rift = palette::arcane,
    .rift_halo = rgb(0xa04060) * 0.35F,
    .clouds = rgb(0x38184c),
    .from_above = rgb(0x6c5498),
    .from_below = rgb(0x3c2850),
    .key = rgb(0xb088b8) * 0.45F,
    .rim = rgb(0xffa070) * 2.4F,
    .backlight = rgb(0xff9c60) * 3.6F,
    .on_sprites = rgb(0xffe8e0) * 1.1F,
};

constexpr Mood moonlit_night{
    .horizon = rgb(0x5868b4),
    .sky = rgb(0x222864),
    .zenith = rgb(0x070818),
    .rift = rgb(0x8468f4) * 0.5F,
    .rift_halo = rgb(0x382c78) * 0.7F,
    .clouds = rgb(0x1a1c4c),
    .from_above = rgb(0x485098),
    .from_below = rgb(0x2c2858),
    .key = rgb(0x98b0f0) * 0.5F,
    .rim = rgb(0xa0a4ff) * 1.7F,
    .backlight = rgb(0xa4c0ff) * 3.3F,
    .on_sprites = rgb(0xe4e8fc),
    .stars = 1,
    .moon = 1,
};

constexpr Mood raid_night{
    .horizon = rgb(0x8450a0),
    .sky = rgb(0x2a1a58),
    .zenith = rgb(0x0d0920),
    .rift = palette::arcane,
    .rift_halo = rgb(0x58246c) * 0.5F,
    .clouds = rgb(0x1a1238),
    .from_above = rgb(0x545090),
    .from_below = rgb(0x302850),
    .key = rgb(0x90a0dc) * 0.4F,
    .rim = rgb(0xd0a0ff) * 2.4F,
    .backlight = rgb(0xa89cff) * 2.6F,
    .on_sprites = rgb(0xf4eefc) * 1.35F,
    .stars = 0.8F,
    .danger = 1,
};

constexpr Mood defeat{
    .horizon = rgb(0x8c4058),
    .sky = rgb(0x381834),
    .zenith = rgb(0x0a040c),
    .rift = rgb(0xff4058) * 0.8F,
    .rift_halo = rgb(0x801c40) * 0.8F,
    .clouds = rgb(0x200a1c),
    .from_above = rgb(0x7c5480),
    .from_below = rgb(0x381c38),
    .key = rgb(0x8c6c98) * 0.45F,
    .rim = rgb(0xff7890) * 2.2F,
    .backlight = rgb(0xff7888) * 1.9F,
    .on_sprites = rgb(0xd0b8c8),
    .stars = 0.3F,
    .gloom = 1,
};

/// Leaves the levels as they are in `from`.
/// The rift has closed, and the sky is blue for the first time.
constexpr Mood clear_morning{
    .horizon = rgb(0xffe0a0),
    .sky = rgb(0x78acd8),
    .zenith = rgb(0x2858b0),
    .clouds = rgb(0xffe4c8),
    .from_above = rgb(0x98b0d8),
    .from_below = rgb(0x786858),
    .key = rgb(0xffe8c0) * 0.85F,
    .rim = rgb(0xffdc98) * 3.F,
    .backlight = rgb(0xffdca0) * 4.5F,
    .on_sprites = rgb(0xfffcf0) * 1.1F,
    .daylight = 1,
    .sealed = 1,
    .sun = 1.5F,
};

Mood blend_colours(const Mood& from, const Mood& to, float share) {
  Mood mood = from;
  for (const auto colour : {&Mood::horizon, &Mood::sky, &Mood::zenith, &Mood::rift,
                            &Mood::rift_halo, &Mood::clouds, &Mood::from_above, &Mood::from_below,
                            &Mood::key, &Mood::rim, &Mood::backlight, &Mood::on_sprites}) {
    mood.*colour = glm::mix(from.*colour, to.*colour, share);
  }
  return mood;
}

}  // namespace

render::Atmosphere Mood::atmosphere(const Heavens& heavens, float time) const {
  // Shadows fall away from the rift, and swing round as the moon or the sun comes out.
  const glm::vec3 toward_backlight =
      glm::mix(glm::mix(toward_rift, toward_moon, moon), sun < 0 ? toward_sunset : toward_sunrise,
               std::min(std::abs(sun), 1.F));
  return {
      .air = {.low = horizon,
              .middle = sky,
              .high = zenith,
              .low_elevation = -0.12F,
              .high_elevation = 0.25F,
              .halo = {heavens.rift_direction, rift_halo}},
      .fog = heavens.fog,
      .from_above = from_above,
      .from_below = from_below,
      .key = {{-0.7F, 0.16F, 0.6F}, key},
      .rim = {{0.98F, 0.12F, 0.05F}, rim},
      .backlight = {toward_backlight, backlight},
      .on_sprites = on_sprites,
      .magic = magic(),
      .throb_depth = 0.25F + 0.15F * danger,
      .throb_phase = std::fmod(time * throb_rate, render::full_turn),
  };
}

render::Grade Mood::grade() const {
  return {.bloom = 0.2F, .vignette = 0.32F + 0.15F * gloom};
}

Moods classic_moods() {
  return {.day = ashen_day,
          .dusk = twilight,
          .quiet = moonlit_night,
          .raid = raid_night,
          .lull = raid_night,
          .dawn = ashen_day,
          .morning = ashen_day,
          .defeat = defeat,
          .victory = ashen_day};
}

Moods moods_from(const Hours& hours) {
  Moods moods{.day = hours.day, .dusk = hours.dusk, .raid = hours.night, .dawn = hours.dawn};
  moods.day.daylight = 1;
  moods.dusk.stars = 0.15F;
  moods.dusk.sun = -1;
  moods.raid.stars = raid_night.stars;
  moods.raid.danger = 1;
  moods.dawn.daylight = 1;
  moods.dawn.sun = 1;

  moods.quiet = blend_colours(moonlit_night, hours.night, 0.55F);
  moods.lull = blend(moods.raid, moods.quiet, 0.6F);
  moods.lull.moon = 0;
  moods.defeat = blend_colours(defeat, hours.night, 0.25F);
  moods.morning = blend(moods.dawn, moods.day, 0.5F);
  moods.morning.sun = 1.5F;
  moods.victory = blend_colours(clear_morning, hours.dawn, 0.12F);
  return moods;
}

Mood blend(const Mood& from, const Mood& to, float share) {
  Mood mood = blend_colours(from, to, share);
  for (const auto level : {&Mood::daylight, &Mood::stars, &Mood::moon, &Mood::danger, &Mood::gloom,
                           &Mood::sealed, &Mood::sun}) {
    mood.*level = glm::mix(from.*level, to.*level, share);
  }
  return mood;
}

Mood with_twilight(const Mood& mood, const Mood& dusk) {
  return blend_colours(mood, dusk, 3.6F * mood.daylight * (1 - mood.daylight));
}

Mood paling(const Moods& moods, float nearness) {
  // The eye makes much of the first light, so it comes slowly.
  const float light = nearness * nearness;
  Mood mood = blend_colours(moods.raid, moods.dawn, 0.45F * light);
  mood.stars *= 1 - nearness;
  mood.sun = 0.5F * light;
  return mood;
}

}  // namespace cataclysm::scene
