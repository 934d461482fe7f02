#include "scene/maps/shattered_orrery_models.hpp"

#include <cmath>

#include "render/dice.hpp"
#include "scene/distance.hpp"
#include "scene/land.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"
#include "scene/props.hpp"

namespace cataclysm::scene::maps::orrery {
namespace {

using render::Dice;
using render::Material;
using render::Model;
using render::rgb;

// The brass glows a little, or the blue light would turn it green.
constexpr Material brass{rgb(0xf09c48), rgb(0xb87020) * 0.16F};
constexpr Material tarnish{rgb(0x784828), rgb(0x804010) * 0.2F};
constexpr Material polish{rgb(0xf0b860), rgb(0xf0a838) * 0.55F};
constexpr Material inlay{{}, palette::gold * 1.3F};
constexpr Material snow{rgb(0xd0e0f0)};
constexpr Material slate{rgb(0x303c54)};
constexpr Material needles{rgb(0x285060)};
constexpr Material lapis{rgb(0x182860), rgb(0x081038)};
constexpr Material pale_lapis{rgb(0x88b8e8), rgb(0x58a8f0) * 0.7F};

enum Seeds : std::uint8_t { peak_seed = 140, forest_seed = 170 };

glm::vec3 on_circle(float angle, float radius) {
  return {std::cos(angle) * radius, std::sin(angle) * radius, 0};
}

/// Part of a ring one unit in radius: a dark band with a glowing scale, between polished rails.
Model graduated_arc(float from, float to, float width) {
  const int marks = static_cast<int>((to - from) * 7);
  const Hoop band{.section = {width, width * 0.8F}, .from = from, .to = to, .segments = marks};
  Model model = hoop(band, tarnish);
  for (const float side : {-1.F, 1.F}) {
    Hoop rail = band;
    rail.radius += side * width / 2;
    rail.section = {width * 0.16F, width * 0.92F};
    model.add(hoop(rail, side > 0 ? polish : brass), {});
  }
  model.mottle(0.3F);
  for (int mark = 0; mark < marks; ++mark) {
    const float angle =
        from + (to - from) * (static_cast<float>(mark) + 0.5F) / static_cast<float>(marks);
    const glm::vec3 face(0, 0, width * 0.42F);
    const float length = width * (mark % 3 == 0 ? 0.8F : 0.45F);
    add_sliver(model, {on_circle(angle, 1 + width * 0.4F) + face, inlay},
               {on_circle(angle, 1 + width * 0.4F - length) + face, inlay}, width * 0.09F);
  }
  return model;
}

/// One unit in radius.
Model gear(int teeth) {
  constexpr int spokes = 5;
  Model model = hoop({.radius = 0.82F, .section = {0.2F, 0.16F}, .segments = teeth}, brass);
  model.add(hoop({.radius = 0.72F, .section = {0.045F, 0.2F}, .segments = teeth}, polish), {});
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const float angle =
        render::full_turn * (static_cast<float>(tooth) + 0.5F) / static_cast<float>(teeth);
    model.box(
        {on_circle(angle, 0.97F), {0.18F, 2.8F / static_cast<float>(teeth), 0.15F}, {0, 0, angle}},
        brass);
  }
  for (int spoke = 0; spoke < spokes; ++spoke) {
    model.limb({}, on_circle(render::full_turn * static_cast<float>(spoke) / spokes, 0.76F),
               {0.1F, 0.06F}, tarnish);
  }
  model.add(globe(6, brass, polish), {.scale = glm::vec3(0.19F)});
  model.mottle(0.25F);
  return model;
}

/// The outermost ring, which never turned. Its crown has been torn away.
void add_cradle(Model& model) {
  constexpr float radius = 19.5F;
  for (const glm::vec2 arc : {glm::vec2(-0.6F, 0.5F), glm::vec2(2.3F, 3.75F)}) {
    model.add(graduated_arc(arc.x, arc.y, 0.075F), {hub, glm::vec3(radius)});
  }
  model.add(gear(16), {hub + glm::vec3(-23.5F, -5, 3), glm::vec3(4.4F), {0, 0.25F, 0}});
  model.add(gear(12), {hub + glm::vec3(24, -5.5F, 3), glm::vec3(3.6F), {0, -0.2F, 0.3F}});
  for (const float x : {-128.F, -86.F, -46.F, 43.F, 80.F, 122.F}) {
    Dice dice(static_cast<int>(x));
    model.add(graduated_arc(-0.4F, dice.between(1.9F, 2.6F), 0.11F),
              {{x, -1, hub.z}, glm::vec3(dice.between(8, 11)), dice.spread({0.2F, 0.6F, 0.1F})});
  }
}

void add_range(Model& model, float z, int count, glm::vec2 heights) {
  for (auto& [index, x, dice] : spots_along(distance_period, count, peak_seed + count)) {
    const float height = dice.between(heights.x, heights.y);
    const render::Pose pose{{x, 0, z + dice.spread(5)},
                            {height * 1.15F, height, height * 0.5F},
                            {0, 0, dice.spread(0.1F)}};
    model.turn({.profile = {{1.7F, -0.9F}, {0.85F, 0.05F}, {0, 0.9F}},
                .sides = 7,
                .roughness = 0.14F,
                .seed = index},
               pose, slate);
    model.turn({.profile = {{0.66F, 0.3F}, {0.28F, 0.7F}, {0, 1.05F}},
                .sides = 7,
                .roughness = 0.22F,
                .seed = index + 1},
               pose, snow);
  }
}

}  // namespace

std::array<Model, 2> distance() {
  std::array<Model, 2> models;
  add_cradle(models.front());
  for (auto& [index, x, dice] : spots_along(distance_period, 110, forest_seed)) {
    models.front().turn(
        {.profile = {{1.3F, -2}, {0.4F, 1.6F}, {0.75F, 1.4F}, {0.2F, 3}, {0.45F, 2.9F}, {0, 4.4F}},
         .sides = 4},
        {{x, -3.2F, dice.between(-52, -44)}, glm::vec3(dice.between(1.1F, 1.9F))}, needles);
  }
  add_range(models.back(), -80, 16, {7, 12});
  add_range(models.back(), -130, 11, {14, 24});
  return models;
}

Model orbit() {
  constexpr float width = 0.05F;
  Model model = graduated_arc(0, 3.5F, width);
  model.add(graduated_arc(3.85F, 5.75F, width), {});
  // Splinters hang in the gaps.
  model.add(graduated_arc(3.58F, 3.74F, width),
            {.scale = glm::vec3(1.05F), .angles = {0.04F, 0, 0}});
  model.add(graduated_arc(5.9F, 6.08F, width), {.scale = glm::vec3(0.94F)});
  Model planet = globe(10, lapis, pale_lapis);
  planet.mottle(0.25F);
  planet.add(hoop({.radius = 1.5F, .section = {0.2F, 0.05F}, .segments = 14}, polish),
             {.angles = {1.1F, 0.4F, 0}});
  model.add(planet, {planet_place, glm::vec3(0.105F)});
  model.add(globe(8, tarnish, inlay), {moon_place, glm::vec3(0.06F)});
  return model;
}

Model cog(int seed) {
  Dice dice(seed);
  Model model;
  model.add(gear(11),
            {{0, 0.55F, 0}, glm::vec3(1.4F), {dice.between(-0.45F, -0.1F), 0, dice.unit()}});
  model.add(boulder(seed, snow), {{0.4F, 0, 0.2F}, {1.4F, 0.4F, 0.7F}});
  return model;
}

Model fallen_planet(int seed) {
  Dice dice(seed);
  Model planet = globe(10, lapis, pale_lapis);
  planet.mottle(0.3F);
  planet.add(hoop({.radius = 1.35F, .section = {0.22F, 0.08F}, .to = 5, .segments = 12}, polish),
             {.angles = {1.4F, dice.spread(3), 0}});
  Model model;
  model.add(planet, {{0, 0.65F, 0}, glm::vec3(1), {0.25F, 0, dice.between(0.3F, 0.6F)}});
  model.add(boulder(seed, snow), {.scale = {1.5F, 0.35F, 1.2F}});
  return model;
}

Model armillary(int seed) {
  constexpr glm::vec3 centre{0, 3, 0};
  Dice dice(seed);
  Model model;
  model.turn({.profile = {{0.75F, -0.3F},
                          {0.7F, 0.4F},
                          {0.35F, 0.55F},
                          {0.28F, 1.5F},
                          {0.55F, 1.75F},
                          {0, 1.9F}}},
             {}, slate, snow);
  for (const float radius : {1.15F, 0.98F, 0.8F}) {
    model.add(hoop({.radius = radius, .section = {0.11F, 0.11F}, .segments = 12}, brass),
              {centre, glm::vec3(1), dice.spread(glm::vec3(1.2F - radius)) * 4.F});
  }
  model.limb(centre - glm::vec3(0.7F, 1.2F, 0), centre + glm::vec3(0.9F, 1.55F, 0), {0.06F, 0.02F},
             brass);
  model.add(globe(6, inlay, inlay), {centre, glm::vec3(0.26F)});
  return model;
}

Model telescope(int seed) {
  constexpr glm::vec3 mount{0, 2.2F, 0};
  Model model;
  for (const glm::vec3 foot :
       {glm::vec3(-1, -0.3F, 0.4F), glm::vec3(1, -0.3F, 0.4F), glm::vec3(0, -0.3F, -0.9F)}) {
    model.limb(foot, mount, {0.08F, 0.13F}, tarnish);
  }
  model.turn(
      {.profile = {{0, -1.6F},
                   {0.13F, -1.6F},
                   {0.13F, -1},
                   {0.27F, -0.95F},
                   {0.3F, 0.7F},
                   {0.4F, 0.75F},
                   {0.44F, 2.1F},
                   {0.54F, 2.15F},
                   {0.54F, 2.4F},
                   {0, 2.4F}},
       .sides = 7},
      {mount + glm::vec3(0, 0.2F, 0), glm::vec3(1), {0, 0, -Dice(seed).between(0.85F, 1.05F)}},
      tarnish, brass);
  model.mottle(0.25F);
  return model;
}

Model fir(int seed) {
  constexpr int tiers = 4;
  Model model;
  for (int tier = 0; tier < tiers; ++tier) {
    const float radius = 1.35F - 0.27F * static_cast<float>(tier);
    const float hem = 0.4F + 1.02F * static_cast<float>(tier);
    model.turn({.profile = {{radius * 0.5F, hem - 0.1F}, {radius, hem - 0.35F}, {0, hem + 1.4F}},
                .sides = 7,
                .roughness = 0.24F,
                .seed = seed + tier},
               {}, {needles.albedo * 0.3F}, {glm::mix(needles.albedo, snow.albedo, 0.3F)});
  }
  return model;
}

Model ice_blades(int seed) {
  Dice dice(seed);
  Model model;
  for (const float x : {-0.6F, -0.15F, 0.3F, 0.7F}) {
    const float length = dice.between(1.4F, 2.4F) - std::abs(x) * 1.2F;
    model.turn({.profile = {{0.32F, -0.3F}, {0.2F, length * 0.55F}, {0, length}},
                .sides = 4,
                .roughness = 0.25F,
                .seed = dice.whole(0, 999)},
               {{x, 0, dice.spread(0.3F)}, glm::vec3(1), {0, 0, 0.35F - x * 0.4F}}, {rgb(0x204070)},
               {rgb(0x88b8e0), rgb(0x3870b0) * 0.5F});
  }
  model.mottle(0.4F);
  return model;
}

Model snowdrift(int seed) {
  Model model;
  model.turn({.profile = {{1.9F, -0.35F}, {1.2F, 0.22F}, {0.5F, 0.42F}, {0, 0.45F}},
              .sides = 7,
              .roughness = 0.16F,
              .seed = seed},
             {.scale = {1.3F, 1, 0.55F}}, {snow.albedo * 0.55F}, snow);
  return model;
}

Model snowy_rock(int seed) {
  Model model = boulder(seed, slate);
  model.turn({.profile = {{0.9F, 0.42F}, {0.55F, 0.85F}, {0, 0.98F}},
              .sides = 5,
              .roughness = 0.2F,
              .seed = seed},
             {}, {snow.albedo * 0.7F});
  return model;
}

}  // namespace cataclysm::scene::maps::orrery
