#include <array>

#include "scene/maps/maps.hpp"
#include "scene/maps/shattered_orrery_models.hpp"
#include "scene/meshes.hpp"
#include "scene/props.hpp"
#include "scene/weather.hpp"

namespace cataclysm::scene::maps {
namespace orrery {
namespace {
using render::GlowShape;
using render::rgb;

constexpr Heavens heavens{.rift_direction = {0.2F, 0.135F, -1},
                          .rift_size = 0.85F,
                          .sun_places = {-0.25F, 0.15F},
                          .fog = {.start = 39, .density = 0.011F, .top = 2.5F, .thickening = 0.7F},
                          .marvels = "shattered_orrery.frag"};

constexpr Hours hours{
    .day = {.horizon = rgb(0xd8e8f4),
            .sky = rgb(0x80acdc),
            .zenith = rgb(0x3460a8),
            .rift = rgb(0x9070ff) * 0.7F,
            .rift_halo = rgb(0x9098b0) * 0.2F,
            .clouds = rgb(0xc0d4ec),
            .from_above = rgb(0x809cd0),
            .from_below = rgb(0x506890),
            .key = rgb(0xf0e8e0) * 0.5F,
            .rim = rgb(0xfff4e0) * 1.5F,
            .backlight = rgb(0xfff0dc) * 1.9F,
            .on_sprites = rgb(0xfcfcfc)},
    .dusk = {.horizon = rgb(0xffa888),
             .sky = rgb(0x7870a8),
             .zenith = rgb(0x182860),
             .rift = rgb(0x9068ff) * 0.8F,
             .rift_halo = rgb(0x805070) * 0.25F,
             .clouds = rgb(0x805888),
             .from_above = rgb(0x6070b0),
             .from_below = rgb(0x384070),
             .key = rgb(0xffb098) * 0.5F,
             .rim = rgb(0xffb090) * 1.2F,
             .backlight = rgb(0xffa078) * 2.6F,
             .on_sprites = rgb(0xfff0e8) * 1.15F},
    .night = {.horizon = rgb(0x4880b8),
              .sky = rgb(0x142c5c),
              .zenith = rgb(0x040a20),
              .rift = rgb(0x7868ff) * 0.8F,
              .rift_halo = rgb(0x203070) * 0.45F,
              .clouds = rgb(0x0c1c40),
              .from_above = rgb(0x446498),
              .from_below = rgb(0x243458),
              .key = rgb(0xa0c0e8) * 0.36F,
              .rim = rgb(0xb0e4ff) * 1.5F,
              .backlight = rgb(0x98c8ff) * 1.2F,
              .on_sprites = rgb(0xf4f6fc) * 1.35F},
    .dawn = {.horizon = rgb(0xffd8a8),
             .sky = rgb(0xb0a4b8),
             .zenith = rgb(0x40609c),
             .rift = rgb(0x9070ff) * 0.6F,
             .rift_halo = rgb(0xb88860) * 0.25F,
             .clouds = rgb(0xe0a098),
             .from_above = rgb(0x788cc0),
             .from_below = rgb(0x505880),
             .key = rgb(0xe8c8c0) * 0.45F,
             .rim = rgb(0xffcc90) * 2.F,
             .backlight = rgb(0xffc488) * 2.8F,
             .on_sprites = rgb(0xfff8ec) * 1.1F},
};

constexpr render::Colour frostlight = rgb(0x68c8ff);
constexpr render::Colour deep_ice = rgb(0x3488e8);

/// The road is swept down to dark stone, or figures would be lost against it.
constexpr GroundStyle snowfield{.road = rgb(0x48546c),
                                .verge = rgb(0xc0d0e4),
                                .drift = rgb(0xe4eef8),
                                .growth = rgb(0x6898c8),
                                .shade = rgb(0x6080b0),
                                .behind_road = 0.3F,
                                .cracks = 16,
                                .glow = rgb(0x3080f0) * 0.8F,
                                .hottest = frostlight,
                                .level_behind = plinth_strip_depth};

constexpr auto landmarks = std::to_array<Landmark>({
    {fir, -58, -8, 1.2F},
    {armillary, -50, -7},
    {fir, -44, -9, 1.3F},
    {cog, -39, -7, 1.3F, 0.3F},
    {fir, -34, -8},
    {fallen_planet, -29, -7.5F, 1.4F},
    {fir, -25, -9, 1.25F},
    {fir, -22.5F, -8, 0.85F},
    {telescope, -17.5F, -7, 1.05F},
    {ice_blades, -13.5F, -7.5F, 1.2F},
    {ice_blades, 6, -8, 1.1F},
    {fir, 8.5F, -10, 0.7F},
    {armillary, 11.5F, -7.5F},
    {fir, 20, -9, 1.15F},
    {fir, 22.5F, -8, 0.8F},
    {telescope, 31, -7, 1, 3.14F},
    {fir, 36, -8, 1.3F},
    {cog, 43, -7, 1.4F},
    {fir, 52, -8, 1.1F},
    {cog, -40, 7},
    {fallen_planet, -29, 7, 0.9F},
    {cog, -20, 7, 0.85F, 0.4F},
    {fallen_planet, -8, 7.6F, 0.8F},
    {cog, 7.5F, 7, 0.95F, -0.35F},
    {cog, 9.4F, 7.5F, 0.5F, 0.3F},
    {fallen_planet, 19, 7, 0.75F},
    {cog, 31, 7},
});

constexpr auto crystals = std::to_array<Crystal>({
    {-47, 6.5F, 0.9F, deep_ice},
    {-31.5F, -6, 1.2F, deep_ice},
    {-14.5F, 7.5F, 0.75F, deep_ice},
    {1.5F, 8.5F, 0.9F, deep_ice},
    {26.5F, -8, 1, deep_ice},
    {24, 7, 0.9F, deep_ice},
    {40, 6.5F, 0.9F, deep_ice},
});

constexpr Flurry snowfall{.count = 380,
                          .shape = GlowShape::disc,
                          .ink = {rgb(0xe8f4ff) * 0.85F, 0.7F},
                          .radius = {0.035F, 0.085F},
                          .velocity = {-1.3F, -1.7F},
                          .ceiling = 16,
                          .sway = 0.5F};
constexpr Flurry glitter{.count = 70,
                         .shape = GlowShape::star,
                         .ink = {rgb(0xd0ecff) * 3.F},
                         .radius = {0.1F, 0.22F},
                         .velocity = {0, 0.05F},
                         .ceiling = 0.7F,
                         .twinkle = 1};

struct Orbit {
  float radius = 1;
  /// How its plane is pitched and turned.
  glm::vec2 tilt{};
  /// Where in its turn it starts, and its speed, in radians.
  float start = 0;
  float speed = 0;
};

constexpr auto orbits = std::to_array<Orbit>({
    {8.5F, {0.1F, 0.35F}, 2.1F, 0.035F},
    {12.5F, {-0.85F, -0.5F}, -0.3F, -0.022F},
    {16, {-1.1F, 0.42F}, 2.4F, 0.014F},
});

/// Bare, to give figures something dark to stand against.
render::Model slate_crag(int seed) {
  return boulder(seed, {rgb(0x3c4864)});
}

void furnish(Land& land, Quality quality) {
  constexpr auto scatters = std::to_array<Scatter>({
      {slate_crag, 64, {ground_back, ground_back + 0.5F}, {0.9F, 1.5F}, 3},
      {slate_crag, 50, {-8.5F, -5.5F}, {0.4F, 0.8F}, 3},
      {snowdrift, 30, {5, 11.5F}, {0.6F, 1.1F}, 0.3F},
      {snowy_rock, 30, {3, 10}, {0.15F, 0.5F}, 3},
      {ice_blades, 26, {4.5F, 9}, {0.3F, 0.6F}, 0.5F},
      {ice_blades, 36, {11, 13}, {0.7F, 1.2F}, 0.5F},
  });
  land.raise(landmarks);
  land.grow(crystals);
  land.strew(scatters, quality);
}

void draw_orbit(render::DrawList& list, const Orbit& ring, const Mood& mood, float time) {
  const render::Pose pose{hub, glm::vec3(ring.radius), {ring.tilt, ring.start + time * ring.speed}};
  place(list, MeshId::showpiece, pose);
  const auto shine = [&](glm::vec3 body, float radius, render::Colour colour) {
    list.afar.billboard(GlowShape::halo, glm::vec3(pose.matrix() * glm::vec4(body, 1)),
                        glm::vec2(radius * ring.radius),
                        {colour * (1 - 0.7F * mood.daylight) * mood.magic()});
  };
  shine(planet_place, 0.36F, frostlight * 0.8F);
  shine(moon_place, 0.22F, palette::gold * 0.7F);
}

void draw(render::DrawList& list, const Mood& mood, float time) {
  for (const Orbit& ring : orbits) {
    draw_orbit(list, ring, mood, time);
  }
  draw_mist(list, mood, time * 3);
  draw_crystal_halos(list, crystals, mood, time);
  draw_flurry(list, snowfall, 0.7F + 0.3F * mood.danger, time);
  draw_flurry(list, glitter, mood.magic(), time);
}

}  // namespace
}  // namespace orrery

const Look& shattered_orrery() {
  using namespace orrery;
  static const Look look{
      "shattered_orrery", heavens, moods_from(hours), snowfield, furnish, distance, orbit, draw};
  return look;
}

}  // namespace cataclysm::scene::maps
