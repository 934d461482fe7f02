#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/distance.hpp"
#include "scene/fire.hpp"
#include "scene/maps/ashen_gate_models.hpp"
#include "scene/maps/maps.hpp"
#include "scene/meshes.hpp"
#include "scene/props.hpp"
#include "scene/weather.hpp"

namespace cataclysm::scene::maps {
namespace ashen {
namespace {
using render::GlowShape;
using render::Model;
using render::rgb;

constexpr Heavens heavens{.rift_direction = {0.135F, 0.168F, -1},
                          .rift_size = 0.5F,
                          .sun_places = {-0.2F, 0.43F},
                          .fog = {.start = 39, .density = 0.015F, .top = 3.5F, .thickening = 0.45F},
                          .marvels = "ashen_gate.frag"};

constexpr Hours hours{
    .day = {.horizon = rgb(0xecc090),
            .sky = rgb(0xa88870),
            .zenith = rgb(0x585058),
            .rift = rgb(0xb060e0) * 0.7F,
            .rift_halo = rgb(0xa07850) * 0.15F,
            .clouds = rgb(0x584440),
            .from_above = rgb(0xa08c84),
            .from_below = rgb(0x584038),
            .key = rgb(0xf0d0b0) * 0.55F,
            .rim = rgb(0xffdcb0) * 1.9F,
            .backlight = rgb(0xffd8a8) * 3.3F,
            .on_sprites = rgb(0xfffaf4)},
    .dusk = {.horizon = rgb(0xff9840),
             .sky = rgb(0xa04430),
             .zenith = rgb(0x381c2c),
             .rift = rgb(0xb050e0) * 0.8F,
             .rift_halo = rgb(0x903828) * 0.3F,
             .clouds = rgb(0x401c20),
             .from_above = rgb(0x886068),
             .from_below = rgb(0x482828),
             .key = rgb(0xe09878) * 0.5F,
             .rim = rgb(0xff9850) * 1.8F,
             .backlight = rgb(0xffa058) * 3.8F,
             .on_sprites = rgb(0xffeee0) * 1.15F},
    .night = {.horizon = rgb(0xc04c20),
              .sky = rgb(0x441c18),
              .zenith = rgb(0x100a10),
              .rift = rgb(0xa850f0) * 0.8F,
              .rift_halo = rgb(0x40182c) * 0.4F,
              .clouds = rgb(0x180e10),
              .from_above = rgb(0x605868),
              .from_below = rgb(0x402420),
              .key = rgb(0xa8a0b8) * 0.4F,
              .rim = rgb(0xff8c48) * 2.3F,
              .backlight = rgb(0xffa070) * 2.F,
              .on_sprites = rgb(0xfcf4f0) * 1.35F},
    .dawn = {.horizon = rgb(0xffcc80),
             .sky = rgb(0xc08070),
             .zenith = rgb(0x4c4868),
             .rift = rgb(0xb060e0) * 0.6F,
             .rift_halo = rgb(0xb08048) * 0.25F,
             .clouds = rgb(0x70484c),
             .from_above = rgb(0x908090),
             .from_below = rgb(0x543c38),
             .key = rgb(0xe8c0b0) * 0.5F,
             .rim = rgb(0xffc880) * 2.6F,
             .backlight = rgb(0xffc480) * 4.F,
             .on_sprites = rgb(0xfff6e8) * 1.1F},
};

constexpr GroundStyle cinders{.road = rgb(0x5c5454),
                              .verge = rgb(0x484040),
                              .drift = rgb(0x8c8480),
                              .growth = rgb(0x2c2220),
                              .shade = rgb(0x1c1616),
                              .cracks = 44,
                              .glow = rgb(0xff4410) * 0.8F,
                              .hottest = palette::ember,
                              .level_behind = plinth_strip_depth};

constexpr auto landmarks = std::to_array<Landmark>({
    {burnt_house, -52, -8, 1.1F, 0.3F},
    {dead_tree, -44, -8, 1.2F},
    {barricade, -38, -5.5F, 1.1F},
    {burnt_house, -31, -8, 1.1F, 2.9F},
    {torn_standard, -25.5F, -6.5F},
    {dead_tree, -23, -9, 1.3F},
    {trebuchet, -17.5F, -9, 0.95F, 0.15F},
    {barricade, -12.5F, -8, 0.9F, 0.3F},
    {torn_standard, 5.4F, -8, 0.95F},
    {barricade, 13.5F, -8, 1, -0.2F},
    {burnt_house, 20, -8, 1.05F, -0.3F},
    {dead_tree, 25.5F, -8, 1.3F},
    {torn_standard, 29, -6},
    {broken_wall, 33, -6, 1.1F, 0.2F},
    {trebuchet, 41, -9, 1, 3},
    {burnt_house, 53, -7, 1.1F},
    {dead_tree, 60, -7, 1.1F},
    {wheel, -37, 6},
    {barricade, -28, 6.5F, 0.9F, 0.3F},
    {ribcage, -20.5F, 6.5F, 1, 3},
    {wheel, -6.5F, 6.4F, 1, 0.4F},
    {spears, -3, 6.5F, 0.8F},
    {barricade, 10.5F, 7, 0.9F, -0.35F},
    {wheel, 18, 6.2F, 0.9F, -0.5F},
    {graves, 25, 6},
    {barricade, 36, 6.5F},
});

/// The x and z of each pyre.
constexpr auto pyres = std::to_array<glm::vec2>({{-42, 7},
                                                 {-28, -8},
                                                 {-13, 8},
                                                 {-4.8F, -9},
                                                 {5.8F, 7.5F},
                                                 {17, -7.5F},
                                                 {22, 8},
                                                 {37, -7},
                                                 {50, 7}});

/// The feet of the fires in the town.
constexpr auto blazes = std::to_array<glm::vec3>({{-75, 3, -56},
                                                  {-48, 3, -56},
                                                  {-21, 1.5F, -54},
                                                  {-11, 2, -58},
                                                  {36, 4, -56},
                                                  {66, 3.5F, -56},
                                                  {104, 3, -56},
                                                  {-120, 3, -56}});

constexpr Flurry sparks{.count = 190,
                        .shape = GlowShape::shard,
                        .ink = {palette::ember * 3.F},
                        .radius = {0.02F, 0.05F},
                        .velocity = {1.6F, 1.3F},
                        .ceiling = 11,
                        .sway = 0.6F,
                        .stretch = 2.2F,
                        .twinkle = 0.6F};
constexpr Flurry ashfall{.count = 110,
                         .shape = GlowShape::shard,
                         .ink = {rgb(0xa89890) * 0.6F, 0.7F},
                         .radius = {0.04F, 0.08F},
                         .velocity = {0.9F, -0.8F},
                         .sway = 0.9F,
                         .stretch = 1.5F};

Model clinker(int seed) {
  return boulder(seed, {cinders.verge});
}

void furnish(Land& land, Quality quality) {
  constexpr auto scatters = std::to_array<Scatter>({
      {clinker, 120, {2.4F, 10}, {0.14F, 0.5F}, 3},
      {clinker, 70, {-9, -4.6F}, {0.2F, 0.6F}, 3},
      {clinker, 70, {ground_back, ground_back}, {0.8F, 1.4F}, 3},
      {spears, 44, {10.5F, 12.5F}, {0.8F, 1.3F}, 0.4F},
      {barricade, 18, {11.5F, 12.5F}, {1, 1.3F}, 0.6F},
  });
  land.raise(landmarks);
  land.strew(scatters, quality);
  for (const glm::vec2 place : pyres) {
    land.stand(pyre(static_cast<int>(place.x)), place.x, place.y, glm::vec3(1));
    land.lights.push_back({on_ground(place.x, place.y) + glm::vec3(0, 1.2F, 0.3F), 5.5F,
                           (palette::ember + palette::cinder) * 3.5F});
  }
}

/// A wall of fire, tallest in the middle. Its roots are meant to be hidden.
void draw_flames(render::DrawList& list, glm::vec3 foot, glm::vec2 size, float heat, float time) {
  constexpr int tongues = 22;
  for (int tongue = 0; tongue < tongues; ++tongue) {
    render::Dice dice(tongue, static_cast<int>(foot.y));
    const float side = dice.spread(1);
    const float age = glm::fract(dice.unit() + time * dice.between(0.5F, 0.8F));
    const float height = size.y * (1 - 0.65F * std::abs(side)) * dice.between(0.5F, 0.8F) *
                         std::sin(std::sqrt(age) * render::full_turn / 2);
    const glm::vec3 root = foot + glm::vec3(side * size.x / 2, age * age * size.y * 0.7F, 0);
    const glm::vec3 lean(0.16F + 0.14F * std::sin(time * 2.3F + side * 9), 1, 0);
    const render::Colour colour = glm::mix(palette::ember * 1.2F, rgb(0xf03808), std::sqrt(age));
    list.afar.streak(GlowShape::flame, root, root + lean * height, height * 0.14F,
                     {colour * heat, 0.3F});
  }
}

/// Fire among the roofs, under a pillar of smoke that it lights from below.
void draw_blaze(render::DrawList& list, glm::vec3 foot, const Mood& mood, float time) {
  constexpr int puffs = 6;
  for (int puff = 0; puff < puffs; ++puff) {
    const float phase = static_cast<float>(puff) / puffs;
    const float age = glm::fract(phase + time * 0.025F + foot.x * 0.37F);
    const render::Ink smoke{palette::cinder * 0.45F * std::pow(1 - age, 4.F) + mood.clouds * 0.5F,
                            0.8F};
    const float density = render::ramp(0, 0.1F, age) * render::ramp(1, 0.5F, age);
    list.afar.billboard(GlowShape::puff, foot + glm::vec3(age * age * 10, 2 + age * 19, 0),
                        glm::vec2(3.2F + age * 3.6F), smoke * density, phase * 30 + age);
  }
  const float heat = 1 - 0.5F * mood.daylight;
  list.afar.billboard(GlowShape::halo, foot + glm::vec3(0, 1.5F, 0), {8.5F, 6},
                      {palette::ember * 0.55F * heat});
  draw_flames(list, foot - glm::vec3(0, 2.5F, 0), {9, 10}, heat, time + foot.x);
}

void draw_crows(render::DrawList& list, float time) {
  constexpr int count = 7;
  for (int index = 0; index < count; ++index) {
    render::Dice dice(index, count);
    const float angle = dice.between(0, render::full_turn) + time * dice.between(0.12F, 0.22F);
    const glm::vec3 orbit =
        glm::vec3(std::cos(angle), 0.15F * std::sin(angle * 2), 0.3F * std::sin(angle)) *
        dice.between(3, 8);
    const float beat = 0.75F + 0.45F * std::sin(time * 6 + angle * 9);
    place(list, MeshId::showpiece,
          {glm::vec3(-12, dice.between(7.5F, 10.5F), -22) + orbit,
           glm::vec3(1, beat, 1) * 0.42F,
           {0, 0, 0.3F * std::sin(angle)}});
  }
}

void draw(render::DrawList& list, const Mood& mood, float time) {
  for (glm::vec3 foot : blazes) {
    foot.x = list.camera.nearest_repeat(foot.x, distance_period);
    if (list.camera.sees(foot, 16)) {
      draw_blaze(list, foot, mood, time);
    }
  }
  const glm::vec3 inferno = gateway + glm::vec3(0.8F, -1.5F, -4);
  list.afar.billboard(GlowShape::halo, inferno + glm::vec3(0, 2, 0), {8, 9},
                      {palette::ember * (1 - 0.6F * mood.daylight) * list.flicker(time * 0.3F, 0)});
  draw_flames(list, inferno, {7, 7.5F}, 1.3F, time);
  draw_crows(list, time);
  for (const glm::vec2 place : pyres) {
    glm::vec3 base = on_ground(place.x, place.y) + glm::vec3(0, 0.35F, 0);
    base.x = list.camera.nearest_repeat(base.x, ground_period);
    if (list.camera.sees(base, 2)) {
      draw_fire(list, base, 1.15F, time + place.x);
    }
  }
  draw_flurry(list, sparks, 0.6F + 0.4F * mood.danger, time);
  draw_flurry(list, ashfall, 1, time);
}

}  // namespace
}  // namespace ashen

const Look& ashen_gate() {
  using namespace ashen;
  static const Look look{"ashen_gate", heavens, moods_from(hours), cinders, furnish, distance,
                         crow,         draw};
  return look;
}

}  // namespace cataclysm::scene::maps
