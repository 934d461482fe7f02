#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/distance.hpp"
#include "scene/maps/drowned_garden_models.hpp"
#include "scene/maps/maps.hpp"
#include "scene/meshes.hpp"
#include "scene/props.hpp"
#include "scene/weather.hpp"

namespace cataclysm::scene::maps {
namespace garden {
namespace {
using render::Dice;
using render::GlowShape;
using render::rgb;

constexpr Heavens heavens{.rift_direction = {0.17F, 0.15F, -1},
                          .rift_size = 0.7F,
                          .sun_places = {-0.15F, 0.11F},
                          .fog = {.start = 37, .density = 0.019F, .top = 3, .thickening = 0.55F},
                          .marvels = "drowned_garden.frag"};

constexpr Hours hours{
    .day = {.horizon = rgb(0xd0e4c0),
            .sky = rgb(0x78b0a4),
            .zenith = rgb(0x386c7c),
            .rift = rgb(0x9868ff) * 0.7F,
            .rift_halo = rgb(0x98a870) * 0.2F,
            .clouds = rgb(0x588c88),
            .from_above = rgb(0x88a8a8),
            .from_below = rgb(0x3c5848),
            .key = rgb(0xe8e8c0) * 0.6F,
            .rim = rgb(0xf8ffd0) * 1.8F,
            .backlight = rgb(0xfff4c0) * 3.F,
            .on_sprites = rgb(0xfcfcf8)},
    .dusk = {.horizon = rgb(0xf8b068),
             .sky = rgb(0x687c68),
             .zenith = rgb(0x143448),
             .rift = rgb(0x9860ff) * 0.8F,
             .rift_halo = rgb(0x785848) * 0.25F,
             .clouds = rgb(0x584850),
             .from_above = rgb(0x607c88),
             .from_below = rgb(0x304038),
             .key = rgb(0xe0b890) * 0.5F,
             .rim = rgb(0xffb878) * 1.7F,
             .backlight = rgb(0xffac68) * 3.8F,
             .on_sprites = rgb(0xfff0e0) * 1.15F},
    .night = {.horizon = rgb(0x38947c),
              .sky = rgb(0x10444c),
              .zenith = rgb(0x04121c),
              .rift = rgb(0x8860ff) * 0.8F,
              .rift_halo = rgb(0x204060) * 0.45F,
              .clouds = rgb(0x08242c),
              .from_above = rgb(0x487078),
              .from_below = rgb(0x203c38),
              .key = rgb(0x90c8c8) * 0.42F,
              .rim = rgb(0xa0ffd8) * 1.9F,
              .backlight = rgb(0x90e0d8) * 1.7F,
              .on_sprites = rgb(0xf0f8f4) * 1.35F},
    .dawn = {.horizon = rgb(0xffdca0),
             .sky = rgb(0xa8ac8c),
             .zenith = rgb(0x3c647c),
             .rift = rgb(0x9868ff) * 0.6F,
             .rift_halo = rgb(0xb89050) * 0.25F,
             .clouds = rgb(0xb08878),
             .from_above = rgb(0x789498),
             .from_below = rgb(0x405040),
             .key = rgb(0xf0d8b0) * 0.55F,
             .rim = rgb(0xffd890) * 2.6F,
             .backlight = rgb(0xffcc88) * 4.F,
             .on_sprites = rgb(0xfff8e8) * 1.1F},
};

constexpr GroundStyle lawn{.road = rgb(0x687068),
                           .verge = rgb(0x3c6038),
                           .drift = rgb(0x68786c),
                           .growth = rgb(0x588040),
                           .shade = rgb(0x1c3828),
                           .cracks = 0,
                           .glow = rgb(0x285030),
                           .level_behind = plinth_strip_depth,
                           .flood = water_level};

constexpr auto landmarks = std::to_array<Landmark>({
    {arbour, -54, -8, 1.1F},
    {cypress, -47, -8, 1.1F},
    {balustrade, -42, -6},
    {urn, -37, -6},
    {cypress, -34, -9, 1.3F},
    {arbour, -28, -8, 1.1F, 0.2F},
    {cypress, -24, -8},
    {balustrade, -19.5F, -6.5F},
    {urn, -14.5F, -7},
    {cypress, -4.6F, -9.5F, 1.1F},
    {cypress, 5, -9},
    {cypress, 6.4F, -10, 0.75F},
    {balustrade, 9.5F, -7, 1, 3.14F},
    {urn, 15, -7},
    {arbour, 20.5F, -7.5F, 1.05F, -0.2F},
    {cypress, 25, -9, 1.3F},
    {cypress, 26.5F, -8, 0.9F},
    {balustrade, 31, -6},
    {urn, 36, -6.5F},
    {arbour, 44, -8},
    {cypress, 51, -8, 1.2F},
    {balustrade, 58, -6},
    // These stand in the flood.
    {balustrade, -33, 5.4F, 1, 0.2F},
    {broken_column, -24, 8, 0.8F},
    {balustrade, -5, 5.8F, 0.9F, -0.25F},
    {urn, 12.5F, 9, 0.95F, 0.4F},
    {balustrade, 21, 5.6F, 1, 3},
    {broken_column, 34, 7, 0.8F},
});

/// The x and z of each lotus.
constexpr auto lotuses = std::to_array<glm::vec2>({{-50, 7},
                                                   {-38, 8},
                                                   {-28, 7},
                                                   {-19, 6.8F},
                                                   {-12.5F, 8},
                                                   {-8.5F, 7.2F},
                                                   {3.2F, 6.2F},
                                                   {7.5F, 7.8F},
                                                   {16, 6.6F},
                                                   {25, 8},
                                                   {39, 7},
                                                   {54, 8}});
constexpr render::Colour lotus_pink = rgb(0xff78a8);

constexpr Flurry rain{.count = 240,
                      .shape = GlowShape::shard,
                      .ink = {rgb(0xa8e0e0) * 0.22F},
                      .radius = {0.014F, 0.024F},
                      .velocity = {-2.5F, -15},
                      .stretch = 20};
constexpr Flurry fireflies{.count = 90,
                           .ink = {rgb(0xe0ff60) * 4.F},
                           .radius = {0.1F, 0.18F},
                           .velocity = {0.15F, 0.22F},
                           .ceiling = 6,
                           .sway = 1.1F,
                           .twinkle = 1};

enum Seeds : std::uint8_t { pad_seed = 130, glint_seed, ripple_seed, lantern_seed, foam_seed };

void flood(Land& land) {
  render::Model& surface = land.ground.front();
  surface.add(water(), {});
  for (auto& [index, x, dice] : spots_along(ground_period, 34, pad_seed)) {
    surface.add(lily_pads(index), {{x, water_level, dice.between(6, 11.5F)}});
  }
  for (const glm::vec2 place : lotuses) {
    const glm::vec3 foot(place.x, water_level, place.y);
    surface.add(lily_pads(static_cast<int>(place.x)), {foot});
    surface.add(lotus(lotus_pink), {foot});
    land.lights.push_back({foot + glm::vec3(0, 0.8F, 0), 2.6F, lotus_pink * 3.F});
  }
}

void furnish(Land& land, Quality quality) {
  constexpr auto scatters = std::to_array<Scatter>({
      {shrub, 90, {ground_back, ground_back + 1}, {0.8F, 1.4F}, 0.4F},
      {shrub, 36, {-8, -5.2F}, {0.4F, 0.8F}, 0.4F},
      {fern, 70, {-7, -4.4F}, {0.6F, 1}},
      {fern, 90, {2.9F, 4.2F}, {0.45F, 0.8F}},
  });
  land.raise(landmarks);
  land.strew(scatters, quality);
  flood(land);
}

/// Streaks of the sky's light, the rings that the rain makes, and the tower's lamps upside down.
void draw_water(render::DrawList& list, const Mood& mood, float time) {
  constexpr float period = 44;
  constexpr int glints = 60;
  constexpr int ripples = 36;
  constexpr int lamp_bars = 11;
  const auto anywhere = [&](Dice& dice) {
    const float x = list.camera.nearest_repeat(dice.spread(period / 2), period);
    return glm::vec3(x, water_level, dice.between(5.2F, 12));
  };
  for (int glint = 0; glint < glints; ++glint) {
    Dice dice(glint_seed, glint);
    const glm::vec3 place = anywhere(dice);
    const float shimmer = 0.6F + 0.4F * std::sin(time * 0.8F + dice.spread(9));
    list.behind.decal(GlowShape::shard, place, {dice.between(0.6F, 1.8F) * shimmer, 0.07F},
                      {mood.horizon * 0.4F * render::ramp(14, 5, place.z)});
  }
  for (int ripple = 0; ripple < ripples; ++ripple) {
    const float cycles = Dice(ripple_seed, ripple).unit() + time * 0.7F;
    const float age = glm::fract(cycles);
    Dice dice(ripple_seed, ripple, static_cast<int>(cycles) + 1);
    list.behind.decal(GlowShape::ring, anywhere(dice), glm::vec2(0.1F + 0.55F * age),
                      {(mood.horizon + 0.15F) * 0.6F * (1 - age)});
  }
  for (int bar = 0; bar < lamp_bars; ++bar) {
    const float along = static_cast<float>(bar) / lamp_bars;
    const float z = 5.2F + along * 4.5F;
    // A reflection lies between the lamp and the eye.
    const float x =
        list.camera.eye.x * z / list.camera.eye.z + 0.25F * std::sin(time * 1.6F + z * 5);
    list.behind.decal(GlowShape::shard, {x, water_level, z},
                      {1.2F - 0.7F * along + 0.3F * std::sin(z * 9), 0.12F},
                      {palette::ember * 0.5F * (1 - along) * (1 - mood.gloom)});
  }
}

/// Streaks of foam run down each fall, into a cloud of spray.
void draw_falls(render::DrawList& list, const Mood& mood, float time) {
  constexpr int streaks = 16;
  constexpr float drop = 11;
  const render::Colour foam = mood.horizon * 0.4F + rgb(0x90e8e0) * 0.3F;
  for (const float x : terraces) {
    glm::vec3 lip = waterfall_lip(x) + glm::vec3(0, 0, 0.3F);
    lip.x = list.camera.nearest_repeat(lip.x, distance_period);
    if (!list.camera.sees(lip, 5)) {
      continue;
    }
    for (int streak = 0; streak < streaks; ++streak) {
      Dice dice(foam_seed, streak, static_cast<int>(x));
      const float age = glm::fract(dice.unit() + time * 0.3F);
      const glm::vec3 head = lip + glm::vec3(dice.spread(0.7F + age * 0.7F), -age * age * drop, 0);
      list.afar.streak(GlowShape::shard, head, head - glm::vec3(0, 1 + age * 3, 0), 0.15F,
                       {foam * (1 - age)});
    }
    list.afar.billboard(GlowShape::puff, lip - glm::vec3(0, drop - 1, 0), {4.5F, 2.6F},
                        {foam * 0.5F}, 0.2F * std::sin(time * 0.5F + x));
  }
}

/// They drift up out of the garden.
void draw_lanterns(render::DrawList& list, const Mood& mood, float time) {
  constexpr int count = 22;
  constexpr float period = 90;
  for (int index = 0; index < count; ++index) {
    Dice dice(lantern_seed, index);
    const float age = glm::fract(dice.unit() + time * dice.between(0.005F, 0.011F));
    glm::vec3 position(dice.spread(period / 2) + age * 6, age * 22 - 3, dice.between(-28, -14));
    position.x = list.camera.nearest_repeat(position.x, period);
    if (list.camera.sees(position, 2)) {
      place(list, MeshId::showpiece,
            {position, glm::vec3(0.42F), {0, 0, 0.12F * std::sin(time + age * 40)}});
      list.afar.billboard(GlowShape::halo, position, glm::vec2(1.2F),
                          {palette::ember * 0.3F * (1 - mood.daylight)});
    }
  }
}

void draw(render::DrawList& list, const Mood& mood, float time) {
  list.afar.billboard(GlowShape::halo, glasshouse_foot + glm::vec3(0, 1, 0), {11, 9},
                      {rgb(0xd8f080) * (0.4F - 0.25F * mood.daylight)});
  draw_falls(list, mood, time);
  draw_lanterns(list, mood, time);
  draw_mist(list, mood, time);
  draw_water(list, mood, time);
  for (const glm::vec2 place : lotuses) {
    const glm::vec3 heart(list.camera.nearest_repeat(place.x, ground_period), water_level + 0.35F,
                          place.y);
    list.behind.billboard(GlowShape::halo, heart, glm::vec2(1.2F),
                          {lotus_pink * 0.25F * mood.magic()});
  }
  draw_flurry(list, rain, (0.4F + 0.6F * mood.danger) * (1 - mood.sealed), time);
  draw_flurry(list, fireflies, 1 - 0.8F * mood.daylight, time);
}

}  // namespace
}  // namespace garden

const Look& drowned_garden() {
  using namespace garden;
  static const Look look{"drowned_garden", heavens,  moods_from(hours), lawn,
                         furnish,          distance, lantern,           draw};
  return look;
}

}  // namespace cataclysm::scene::maps
