#include "scene/maps/rift_crown_models.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "scene/distance.hpp"
#include "scene/land.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::maps::crown {
namespace {

using render::Dice;
using render::Material;
using render::Model;
using render::rgb;

constexpr Material obsidian{rgb(0x2c2030)};
constexpr Material ashlar{rgb(0x605060)};
constexpr Material riftlight{{}, rgb(0xff3848) * 1.8F};
constexpr Material cloud_shade{rgb(0x281428)};
constexpr Material cloud_top{rgb(0xe0a8b0), rgb(0xf06860) * 0.45F};

enum Seeds : std::uint8_t { abyss_seed = 179, cloud_seed };

/// A spike one unit high that curves along x, the way that `bow` points. `girth` is its radius at
/// the foot.
Model horn(float girth, float bow, bool seamed) {
  constexpr int joints = 7;
  const auto section = [girth, bow](int joint) {
    const float along = static_cast<float>(joint) / joints;
    const glm::vec3 centre(bow * (0.5F * along * along * along - 0.2F * along), along, 0);
    const float radius = girth * (1 - along * along) * (joint % 2 == 0 ? 1 : 0.86F);
    return std::array<render::Vertex, 4>{{{centre + glm::vec3(0, 0, radius), obsidian},
                                          {centre + glm::vec3(radius, 0, 0), obsidian},
                                          {centre - glm::vec3(0, 0, radius), obsidian},
                                          {centre - glm::vec3(radius, 0, 0), obsidian}}};
  };
  Model model;
  for (int joint = 0; joint < joints; ++joint) {
    model.wall(section(joint), section(joint + 1));
    if (seamed && joint + 1 < joints) {
      const glm::vec3 proud(0, 0, 0.004F);
      add_sliver(model, {section(joint)[0].position + proud, riftlight},
                 {section(joint + 1)[0].position + proud, riftlight}, girth * 0.08F);
    }
  }
  model.mottle(0.3F);
  return model;
}

/// Links `size` long, hanging by `sag` between two points.
void add_chain(Model& model, glm::vec3 from, glm::vec3 to, float sag, float size) {
  const Model link =
      hoop({.radius = 0.3F, .section = {0.14F, 0.14F}, .segments = 6}, palette::iron);
  const int links = static_cast<int>(glm::distance(from, to) / size * 1.35F);
  const auto joint = [&](int index) {
    const float along = static_cast<float>(index) / static_cast<float>(links);
    return glm::mix(from, to, along) - glm::vec3(0, 4 * sag * along * (1 - along), 0);
  };
  for (int index = 0; index < links; ++index) {
    const glm::vec3 step = joint(index + 1) - joint(index);
    if (index % 2 == 0) {
      model.add(link, {joint(index) + step / 2.F,
                       glm::vec3(1.7F, 1, 1) * size,
                       {0, 0, std::atan2(step.y, step.x)}});
    } else {
      model.limb(joint(index) - step * 0.2F, joint(index) + step * 1.2F, glm::vec2(0.11F * size),
                 palette::iron);
    }
  }
}

struct Horn {
  /// Its distance from the middle. It has a twin on the other side.
  float x = 0;
  float z = 0;
  float height = 0;
};

/// They ring the summit, and all bow toward the rift.
constexpr auto horns = std::to_array<Horn>({{22, -20, 20},
                                            {16.5F, -32, 17},
                                            {10, -44, 13.5F},
                                            {35, -28, 17},
                                            {50, -22, 19},
                                            {72, -30, 16},
                                            {98, -24, 20},
                                            {130, -28, 17}});

void add_cloud_bank(Model& model, float z, float height, int count) {
  for (auto& [index, x, dice] : spots_along(distance_period, count, cloud_seed + count)) {
    const float size = distance_period / static_cast<float>(count) * dice.between(0.8F, 1.3F);
    model.add(globe(8, cloud_shade, cloud_top),
              {{x, height + dice.spread(0.6F) - size * 0.4F, z + dice.spread(4)},
               glm::vec3(1, 0.5F, 0.5F) * size,
               {0, 0, dice.spread(0.2F)}});
  }
}

}  // namespace

std::array<Model, 2> distance() {
  constexpr float footing = -5;
  std::array<Model, 2> models;
  for (const float side : {-1.F, 1.F}) {
    for (const Horn& spike : horns) {
      models.front().add(horn(0.115F, -side, true),
                         {{side * spike.x, footing, spike.z}, glm::vec3(spike.height)});
    }
    add_chain(models.front(), {side * 22, 8.5F, -20}, {side * 2, 4.5F, -20}, 1.9F, 0.8F);
    add_chain(models.front(), {side * 22, 7, -20}, {side * 50, 7.5F, -22}, 3, 0.8F);
  }
  add_cloud_bank(models.front(), -50, -2.5F, 50);
  add_cloud_bank(models.back(), -85, -1.5F, 38);
  add_cloud_bank(models.back(), -130, 0.5F, 26);
  return models;
}

Model islet() {
  Model model;
  model.turn({.profile = {{0, -1.9F}, {0.3F, -1.1F}, {0.8F, -0.45F}, {1, 0}},
              .roughness = 0.22F,
              .seed = 3},
             {}, {obsidian.albedo, riftlight.emission * 0.3F}, obsidian);
  model.turn({.profile = {{1.05F, -0.1F}, {1.05F, 0.12F}, {0, 0.12F}}}, {}, ashlar);
  model.turn(
      {.profile = {{0.36F, 0}, {0.3F, 0.95F}, {0.44F, 1}, {0.14F, 1.45F}, {0, 2.1F}}, .sides = 5},
      {{0.35F, 0, 0}}, obsidian);
  model.box({{0.35F, 0.62F, 0.3F}, {0.09F, 0.24F, 0.1F}}, riftlight);
  add_merlons(model, {-0.9F, 0.1F, 0.4F}, 3, 0.22F, obsidian);
  model.mottle(0.3F);
  return model;
}

Model abyss() {
  constexpr int pieces = 32;
  constexpr float depth = 1.6F;
  const auto corner = [](int joint, float z) {
    const float x = ground_period * (static_cast<float>(joint) / pieces - 0.5F);
    const float heat = Dice(abyss_seed, joint % pieces).between(0.015F, 0.1F);
    return render::Vertex{{x, foreground_height(z) - depth, z}, {{}, riftlight.emission * heat}};
  };
  Model model;
  for (int piece = 0; piece < pieces; ++piece) {
    for (const glm::vec2 z : {glm::vec2(14, road_half_width), glm::vec2(road_half_width, -5)}) {
      model.quad(corner(piece, z.x), corner(piece + 1, z.x), corner(piece + 1, z.y),
                 corner(piece, z.y));
    }
  }
  return model;
}

Model parapet(int seed) {
  Dice dice(seed);
  Model model;
  for (const float x : {-1.4F, 0.F, 1.4F}) {
    model.box({{x, 0.1F, 0}, {1.37F, 1.3F, 0.7F}, dice.spread({0, 0.06F, 0.03F})}, ashlar);
    // Some merlons have been lifted off by the rift.
    const float lift = dice.chance(0.25F) ? dice.between(0.5F, 1.8F) : 0;
    model.box(
        {{x, 1.1F + lift, 0}, glm::vec3(0.75F, 0.7F, 0.66F), dice.spread(glm::vec3(0.5F)) * lift},
        ashlar);
  }
  model.mottle(0.25F);
  return model;
}

Model split_obelisk(int seed) {
  Dice dice(seed);
  Model model;
  model.box({{0, 0.1F, 0}, {1.5F, 0.8F, 1.5F}}, ashlar);
  model.turn(
      {.profile = {{0.72F, 0.5F}, {0.6F, 2.1F}}, .sides = 4, .jaggedness = 0.4F, .seed = seed}, {},
      obsidian, ashlar);
  model.turn({.profile = {{0, -0.1F}, {0.58F, 0}, {0.5F, 0.9F}, {0, 0.95F}}, .sides = 4},
             {{0.08F, 2.45F, 0}, glm::vec3(1), dice.spread({0, 0.7F, 0.14F})}, obsidian, ashlar);
  model.turn({.profile = {{0, -0.1F}, {0.48F, 0}, {0.42F, 0.7F}, {0, 1.5F}}, .sides = 4},
             {{-0.06F, 3.8F, 0}, glm::vec3(1), dice.spread({0, 0.7F, 0.18F})}, obsidian, ashlar);
  model.limb({0, 1.4F, 0}, {0, 4, 0}, {0.26F, 0.12F}, riftlight);
  return model;
}

Model thorn(int seed) {
  Dice dice(seed);
  Model model;
  for (const float size : {2.4F, 1.4F}) {
    model.add(horn(0.16F, 1, false), {dice.spread({0.6F, 0, 0.3F}) - glm::vec3(0, 0.4F, 0),
                                      glm::vec3(size), dice.spread({0, 3, 0.25F})});
  }
  return model;
}

Model broken_chain(int seed) {
  Model model;
  model.limb({-2, -0.5F, 0}, {-2.2F, 1.5F, 0}, {0.2F, 0.3F}, palette::iron);
  add_chain(model, {-2.1F, 1.1F, 0.2F}, {2, 0.45F, Dice(seed).spread(0.4F)}, 0.35F, 0.7F);
  return model;
}

}  // namespace cataclysm::scene::maps::crown
