#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/distance.hpp"
#include "scene/maps/maps.hpp"
#include "scene/maps/rift_crown_models.hpp"
#include "scene/meshes.hpp"
#include "scene/weather.hpp"

namespace cataclysm::scene::maps {
namespace crown {
namespace {
using render::Dice;
using render::GlowShape;
using render::rgb;

constexpr Heavens heavens{.rift_direction = {0.03F, 0.14F, -1},
                          .rift_size = 2.7F,
                          .sun_places = {-0.2F, 0.185F},
                          .fog = {.start = 41, .density = 0.011F, .top = 1.5F, .thickening = 0.5F},
                          .marvels = "rift_crown.frag"};

constexpr Hours hours{
    .day = {.horizon = rgb(0xf8c4ac),
            .sky = rgb(0x984858),
            .zenith = rgb(0x381830),
            .rift = rgb(0xff3850) * 0.42F,
            .rift_halo = rgb(0xa05050) * 0.08F,
            .clouds = rgb(0x783848),
            .from_above = rgb(0xa88098),
            .from_below = rgb(0x684058),
            .key = rgb(0xf0d0d0) * 0.55F,
            .rim = rgb(0xffd8e0) * 2.F,
            .backlight = rgb(0xffc8c8) * 3.2F,
            .on_sprites = rgb(0xfffafc)},
    .dusk = {.horizon = rgb(0xff8060),
             .sky = rgb(0x701c38),
             .zenith = rgb(0x200824),
             .rift = rgb(0xff3048) * 0.48F,
             .rift_halo = rgb(0x801830) * 0.15F,
             .clouds = rgb(0x48122c),
             .from_above = rgb(0x885880),
             .from_below = rgb(0x502840),
             .key = rgb(0xf09890) * 0.5F,
             .rim = rgb(0xff9078) * 2.F,
             .backlight = rgb(0xff9068) * 3.6F,
             .on_sprites = rgb(0xffeee8) * 1.15F},
    .night = {.horizon = rgb(0xc03038),
              .sky = rgb(0x2c0820),
              .zenith = rgb(0x080310),
              .rift = rgb(0xff2440) * 0.48F,
              .rift_halo = rgb(0x500c20) * 0.1F,
              .clouds = rgb(0x140412),
              .from_above = rgb(0x645078),
              .from_below = rgb(0x48203c),
              .key = rgb(0xa898d0) * 0.42F,
              .rim = rgb(0xff7080) * 2.6F,
              .backlight = rgb(0xff9098) * 2.1F,
              .on_sprites = rgb(0xf8f4fc) * 1.4F},
    .dawn = {.horizon = rgb(0xffcc98),
             .sky = rgb(0xc87078),
             .zenith = rgb(0x583468),
             .rift = rgb(0xff4060) * 0.38F,
             .rift_halo = rgb(0xa06048) * 0.12F,
             .clouds = rgb(0xa05868),
             .from_above = rgb(0x987898),
             .from_below = rgb(0x604050),
             .key = rgb(0xf0c8b8) * 0.5F,
             .rim = rgb(0xffc890) * 2.6F,
             .backlight = rgb(0xffc088) * 4.F,
             .on_sprites = rgb(0xfff6ec) * 1.1F},
};

constexpr render::Colour crimson = rgb(0xff2038);
constexpr render::Colour fuchsia = rgb(0xff4878);

constexpr GroundStyle summit{.road = rgb(0x5c5264),
                             .verge = rgb(0x5c5068),
                             .drift = rgb(0x70647c),
                             .growth = rgb(0x502840),
                             .shade = rgb(0x281c2c),
                             .cracks = 22,
                             .glow = crimson * 0.8F,
                             .hottest = fuchsia,
                             .level_behind = plinth_strip_depth,
                             .shattered = true};

constexpr auto landmarks = std::to_array<Landmark>({
    {split_obelisk, -52, -7},
    {thorn, -44, -7, 1.6F},
    {split_obelisk, -35, -7, 1.1F},
    {broken_chain, -29, -6},
    {thorn, -23.5F, -7, 1.5F},
    {split_obelisk, -16, -7.5F, 1, 0.4F},
    {thorn, 6.5F, -8, 1.1F},
    {split_obelisk, 13.5F, -7.5F, 1, -0.3F},
    {broken_chain, 21.5F, -6.5F, 1, 3.14F},
    {thorn, 27, -7, 1.6F},
    {split_obelisk, 34, -7, 1.1F},
    {thorn, 45, -7, 1.4F},
    {split_obelisk, 55, -7},
});

constexpr auto crystals = std::to_array<Crystal>({
    {-47, -6, 1.3F, crimson},
    {-39, 7, 0.9F, fuchsia},
    {-20, -6.5F, 1.1F, crimson},
    {-11, 8, 0.8F, crimson},
    {17.5F, -7, 1.2F, crimson},
    {20, 7.5F, 0.8F, fuchsia},
    {39, -6, 1.4F, fuchsia},
});

constexpr Flurry motes{.count = 150,
                       .shape = GlowShape::shard,
                       .ink = {fuchsia * 2.4F},
                       .radius = {0.018F, 0.04F},
                       .velocity = {0, 3.2F},
                       .stretch = 6,
                       .twinkle = 0.5F};
constexpr Flurry grit{.count = 70,
                      .shape = GlowShape::shard,
                      .ink = {rgb(0x281424), 1},
                      .radius = {0.06F, 0.16F},
                      .velocity = {0, 0.8F},
                      .sway = 0.7F,
                      .stretch = 1.4F};

/// The place and the radius of each.
constexpr auto islets = std::to_array<glm::vec4>({{-64, 12, -50, 2.8F},
                                                  {-32, 7.5F, -58, 2.3F},
                                                  {-19, 13, -70, 1.5F},
                                                  {25, 7.5F, -52, 2},
                                                  {41, 11, -62, 2.8F},
                                                  {72, 9, -45, 2.4F}});

/// Now and then a bolt leaps from the rift to the clouds.
void draw_lightning(render::DrawList& list, const Mood& mood, float time) {
  constexpr float interval = 3.3F;
  constexpr float duration = 0.45F;
  constexpr int joints = 12;
  const float strength = render::ramp(duration, 0, std::fmod(time, interval)) *
                         render::ramp(0.5F, 1, mood.danger) * list.flashing;
  if (strength == 0) {
    return;
  }
  Dice dice(static_cast<int>(time / interval));
  const float side = dice.chance(0.5F) ? 1 : -1;
  glm::vec3 from = list.camera.eye + heavens.rift_direction * 90.F + glm::vec3(side * 13, -3, 0);
  for (int joint = 0; joint < joints; ++joint) {
    const glm::vec3 to =
        from + glm::vec3(side * dice.between(-1.2F, 3), -dice.between(0.6F, 2.4F), 0);
    list.afar.streak(GlowShape::band, from, to, 0.24F, {(fuchsia * 2.F + 1.F) * strength});
    if (dice.chance(0.35F)) {
      list.afar.streak(GlowShape::shard, to, to + glm::vec3(dice.spread(4), -2.5F, 0), 0.1F,
                       {fuchsia * 2.F * strength});
    }
    from = to;
  }
}

void furnish(Land& land, Quality quality) {
  constexpr int parapets = 26;
  constexpr auto scatters = std::to_array<Scatter>({
      {thorn, 20, {-8, -5}, {0.3F, 0.55F}},
      {thorn, 26, {10.5F, 12.5F}, {0.8F, 1.3F}},
  });
  // The farther band is drawn later, so it costs nothing where pillars hide it.
  land.ground.back().add(abyss(), {});
  land.raise(landmarks);
  land.grow(crystals);
  land.strew(scatters, quality);
  for (int index = 0; index < parapets; ++index) {
    const float x = ground_period * ((static_cast<float>(index) + 0.5F) / parapets - 0.5F);
    land.stand(parapet(index), x, ground_back + 0.6F, glm::vec3(1),
               Dice(index).spread({0, 0.1F, 0.08F}));
  }
}

void draw(render::DrawList& list, const Mood& mood, float time) {
  for (const glm::vec4 islet : islets) {
    const float sway = std::sin(time * 0.3F + islet.x);
    const glm::vec3 centre(list.camera.nearest_repeat(islet.x, distance_period),
                           islet.y + sway * 0.4F, islet.z);
    place(list, MeshId::showpiece,
          {centre, glm::vec3(islet.w), {0, 0, std::copysign(0.22F, islet.x) + sway * 0.03F}});
  }
  Heavens closing = heavens;
  closing.rift_size *= 0.8F * (1 - mood.sealed) + 0.01F;
  draw_rift_debris(list, closing, 36, time * 2);
  draw_lightning(list, mood, time);
  draw_mist(list, mood, time);
  draw_crystal_halos(list, crystals, mood, time);
  draw_flurry(list, motes, (0.5F + 0.5F * mood.danger) * (1 - mood.sealed), time);
  draw_flurry(list, grit, 1 - mood.sealed, time);
}

}  // namespace
}  // namespace crown

const Look& rift_crown() {
  using namespace crown;
  static const Look look{"rift_crown", heavens, moods_from(hours), summit, furnish, distance,
                         islet,        draw};
  return look;
}

}  // namespace cataclysm::scene::maps
