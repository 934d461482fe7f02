#include "scene/maps/drowned_garden_models.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "scene/distance.hpp"
#include "scene/land.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::maps::garden {
namespace {

using render::Dice;
using render::Material;
using render::Model;
using render::rgb;

constexpr Material marble{rgb(0x748480)};
constexpr Material far_stone{rgb(0x485858)};
constexpr Material bark{rgb(0x303428)};
constexpr Material deep_leaves{rgb(0x143428)};
constexpr Material leaves{rgb(0x407844)};
constexpr Material young_leaves{rgb(0x78a858), rgb(0x1c3814)};
constexpr Material blossom{rgb(0xd078a8), rgb(0xc05890) * 0.6F};
constexpr Material falling_water{rgb(0x90d0d0), rgb(0x88d8d0) * 0.55F};

constexpr float half_turn = render::full_turn / 2;
/// All that is distant reaches down to here, behind the ground.
constexpr float footing = -9;

enum ModelSeeds : std::uint8_t { willow_seed = 120, terrace_seed, crag_seed, water_seed };

/// Strands that hang from along a line `width` long.
void add_fronds(Model& model, glm::vec3 middle, float width, float length, const Material& tips,
                Dice& dice) {
  for (int frond = 0; frond < static_cast<int>(width * 5); ++frond) {
    const glm::vec3 root = middle + dice.spread({width / 2, 0.1F, 0.2F});
    const glm::vec3 tip =
        root + glm::vec3((root.x - middle.x) * 0.12F, -length * dice.between(0.4F, 1), 0);
    add_sliver(model, {root, leaves}, {tip, tips}, dice.between(0.1F, 0.2F));
  }
}

Model willow() {
  constexpr glm::vec3 fork{0.6F, 5.2F, 0};
  constexpr auto crowns = std::to_array<glm::vec3>({{-6.4F, 8.2F, 0},
                                                    {-3.9F, 10.4F, -1},
                                                    {-0.5F, 11.8F, -1},
                                                    {3, 11, -0.5F},
                                                    {6.1F, 9, 0},
                                                    {-2.4F, 9, 1.6F},
                                                    {2.6F, 8.9F, 1.6F}});
  Dice dice(willow_seed);
  Model model;
  model.turn({.profile = {{2.8F, -2}, {1.35F, 1.2F}, {0.95F, 3.2F}, {1.2F, 5.6F}},
              .sides = 7,
              .roughness = 0.2F},
             {.angles = {0, 0, -0.11F}}, bark);
  for (const glm::vec3 crown : crowns) {
    const glm::vec3 elbow = glm::mix(fork, crown, glm::vec3(0.4F, 0.6F, 0.5F));
    model.limb(fork, elbow, {0.65F, 0.4F}, bark);
    model.limb(elbow, crown, {0.4F, 0.15F}, bark);
    model.add(clump(dice.whole(0, 999), deep_leaves, young_leaves),
              {crown, {2.7F, 1.6F, 1.6F}, {0, 0, -crown.x * 0.05F}});
    add_fronds(model, crown + glm::vec3(0, -0.3F, 1.2F), 4.8F, crown.z > 0 ? 3.2F : 5.8F,
               young_leaves, dice);
  }
  model.mottle(0.3F);
  return model;
}

/// A dome of ribs on a colonnade, with its foot at y = 0. Many of its panes are gone.
Model glasshouse() {
  constexpr float radius = 6;
  constexpr int ribs = 14;
  constexpr int courses = 4;
  const auto joint = [](int rib, int course) {
    const float bearing = render::full_turn * (static_cast<float>(rib) + 0.3F) / ribs;
    const float rise = 0.35F * static_cast<float>(course);
    return glm::vec3(std::sin(bearing) * std::cos(rise), std::sin(rise) * 1.1F,
                     std::cos(bearing) * std::cos(rise)) *
           radius;
  };
  Dice dice(terrace_seed);
  Model model;
  for (int rib = 0; rib < ribs; ++rib) {
    model.limb(joint(rib, 0) + glm::vec3(0, footing, 0), joint(rib, 0), {0.4F, 0.32F}, far_stone);
    for (int course = 0; course < courses; ++course) {
      model.limb(joint(rib, course), joint(rib, course + 1), {0.16F, 0.16F}, far_stone);
      model.limb(joint(rib, course), joint(rib + 1, course), glm::vec2(course == 0 ? 0.5F : 0.11F),
                 far_stone);
      const Material glass{far_stone.albedo, rgb(0xc8e890) * dice.between(0.12F, 0.55F)};
      if (dice.chance(0.6F)) {
        model.quad({joint(rib, course), glass}, {joint(rib + 1, course), glass},
                   {joint(rib + 1, course + 1), glass}, {joint(rib, course + 1), glass});
      }
    }
  }
  model.turn(
      {.profile = {{1.3F, 6.3F}, {0.8F, 6.8F}, {0.8F, 7.6F}, {1.1F, 7.6F}, {0.2F, 8.5F}, {0, 10}}},
      {}, far_stone);
  for (const float x : {-4.6F, -1.8F, 3.9F}) {
    const glm::vec3 ledge(x, 0.3F, std::sqrt(radius * radius - x * x) + 0.4F);
    model.add(clump(dice.whole(0, 999), deep_leaves, leaves), {ledge, {1.5F, 0.9F, 0.8F}});
    add_fronds(model, ledge + glm::vec3(0, 0, 0.5F), 2.4F, 3.4F, leaves, dice);
  }
  return model;
}

/// One storey of a terrace, with its deck at y = 0.
void add_arcade(Model& model, glm::vec3 deck, int arches, Dice& dice) {
  constexpr float bay = 3;
  constexpr float storey = 4;
  const Model arch =
      spandrels({.radius = 1.15F, .springing = -1.9F, .top = 0, .segments = 4}, far_stone);
  const float left = deck.x - bay * static_cast<float>(arches) / 2;
  model.box({deck, {bay * static_cast<float>(arches) + 1.2F, 0.4F, 2}}, far_stone);
  for (int index = 0; index <= arches; ++index) {
    const glm::vec3 pier(left + bay * static_cast<float>(index), deck.y, deck.z);
    model.box({pier - glm::vec3(0, storey / 2, 0), {0.72F, storey, 1}}, far_stone);
    if (index < arches) {
      model.add(arch, {pier + glm::vec3(bay / 2, 0, 0)});
    }
    if (dice.chance(0.55F)) {
      model.add(
          clump(index, deep_leaves, leaves),
          {pier + glm::vec3(0, 0.5F, 0.5F), glm::vec3(1.5F, 1, 1) * dice.between(0.7F, 1.2F)});
    } else if (dice.chance(0.6F)) {
      model.add(cypress(index), {pier, glm::vec3(dice.between(0.6F, 0.9F))});
    }
  }
}

/// Ropes of water that spread and thin into the mist as they drop.
void add_waterfall(Model& model, glm::vec3 lip, Dice& dice) {
  for (const float x : {-0.66F, -0.4F, -0.13F, 0.13F, 0.4F, 0.66F}) {
    const Material rope{falling_water.albedo, falling_water.emission * dice.between(0.3F, 1)};
    const glm::vec3 top = lip + glm::vec3(x, -0.3F * x * x, 0);
    add_sliver(model, {top, rope}, {{lip.x + x * 3, footing, lip.z}, rope}, 0.19F);
  }
}

void add_terraces(Model& model) {
  for (const float x : terraces) {
    Dice dice(terrace_seed, static_cast<int>(x));
    const glm::vec3 lip = waterfall_lip(x);
    add_arcade(model, {x, -1.5F, lip.z - 1.2F}, 8, dice);
    add_arcade(model, {x, 2.5F, lip.z - 3.2F}, 6, dice);
    add_arcade(model, {x + dice.spread(2), 6.5F, lip.z - 5.2F}, 3, dice);
    add_waterfall(model, lip, dice);
  }
}

void add_crags(Model& model, float z, int count) {
  for (auto& [index, x, dice] : spots_along(distance_period, count, crag_seed + count)) {
    const glm::vec3 top(x, dice.between(7, 19), z + dice.spread(8));
    const float radius = dice.between(3.2F, 5.5F);
    model.turn({.profile = {{1.5F, -20}, {0.9F, -7}, {1, -2}, {0.7F, 0}},
                .roughness = 0.16F,
                .seed = index},
               {top, {radius, 1, radius}}, far_stone);
    for (const float side : {-0.5F, 0.45F}) {
      model.add(clump(index, deep_leaves, leaves),
                {top + glm::vec3(side * radius, dice.spread(1), 1),
                 glm::vec3(0.75F, 0.5F, 0.7F) * radius});
    }
  }
}

}  // namespace

glm::vec3 waterfall_lip(float x) {
  return {x - 1.5F, 6.6F, Dice(water_seed, static_cast<int>(x)).between(-53, -45)};
}

std::array<Model, 2> distance() {
  std::array<Model, 2> models;
  for (const float shift : {0.F, -70.F, 85.F}) {
    models.front().add(willow(), {willow_foot + glm::vec3(shift, 0, 0)});
  }
  models.front().add(glasshouse(), {glasshouse_foot});
  add_terraces(models.front());
  add_crags(models.back(), -105, 15);
  return models;
}

Model lantern() {
  Model model;
  model.turn({.profile = {{0, -0.5F}, {0.28F, -0.5F}, {0.42F, 0.2F}, {0, 0.5F}}, .sides = 5}, {},
             {{}, palette::gold * 1.8F}, {{}, palette::ember * 0.6F});
  return model;
}

Model water() {
  constexpr int columns = 64;
  constexpr int rows = 7;
  const auto corner = [](int column, int row) {
    Dice dice(water_seed, column % columns, row);
    const float x =
        ground_period * ((static_cast<float>(column) + dice.spread(0.3F)) / columns - 0.5F);
    const float z = 2.2F + 2 * static_cast<float>(row) + (row > 0 ? dice.spread(0.6F) : 0);
    // It mirrors the sky far off, and shows its depth close by.
    const float depth = render::ramp(3, 13, z);
    const render::Colour hue =
        glm::mix(rgb(0x3c8c90), rgb(0x08242c), std::sqrt(depth)) * dice.between(0.75F, 1.2F);
    return render::Vertex{{x, water_level, z}, {hue * 0.32F, hue * 0.27F}};
  };
  Model model;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      model.quad(corner(column, row + 1), corner(column + 1, row + 1), corner(column + 1, row),
                 corner(column, row));
    }
  }
  return model;
}

Model cypress(int seed) {
  Model model;
  model.turn({.profile = {{0.25F, 0}, {0.68F, 1.1F}, {0.52F, 3}, {0, 5.2F}},
              .sides = 5,
              .roughness = 0.2F,
              .seed = seed},
             {}, deep_leaves, leaves);
  model.mottle(0.25F);
  return model;
}

Model shrub(int seed) {
  Dice dice(seed);
  Model model;
  model.add(clump(seed, deep_leaves, leaves), {{0, 0.3F, 0}, {1.2F, 0.9F, 0.9F}});
  model.mottle(0.3F);
  for (int flower = dice.whole(-4, 6); flower > 0; --flower) {
    const glm::vec3 place = glm::vec3(0, 0.5F, 0.95F) + dice.spread({0.7F, 0.3F, 0});
    add_sliver(model, {place, blossom}, {place + glm::vec3(dice.spread(0.1F), 0.17F, 0), blossom},
               0.09F);
  }
  return model;
}

Model balustrade(int seed) {
  constexpr int balusters = 6;
  Dice dice(seed);
  Model model;
  const int whole = dice.whole(3, 5);
  model.box({{0, 0, 0}, {4, 0.6F, 0.55F}}, marble);
  model.box({{-1.9F, 0.8F, 0}, {0.55F, 1.5F, 0.6F}}, marble);
  model.add(globe(6, marble, marble), {{-1.9F, 1.8F, 0}, glm::vec3(0.28F)});
  for (int index = 0; index < balusters; ++index) {
    model.turn({.profile = {{0.09F, 0.3F}, {0.19F, 0.52F}, {0.08F, index < whole ? 1.15F : 0.75F}},
                .sides = 4},
               {{-1.25F + 0.56F * static_cast<float>(index), 0, 0}}, marble);
  }
  const float rail = 0.56F * static_cast<float>(whole) + 0.3F;
  model.box({{-1.7F + rail / 2, 1.2F, 0}, {rail, 0.2F, 0.45F}}, marble);
  model.mottle(0.2F);
  model.add(clump(seed, deep_leaves, leaves), {{dice.spread(1), 0.3F, 0.3F}, {0.7F, 0.35F, 0.3F}});
  return model;
}

Model urn(int seed) {
  Dice dice(seed);
  Model model;
  model.box({{0, 0.5F, 0}, {0.8F, 1.7F, 0.8F}}, marble);
  model.box({{0, 1.35F, 0}, {1.05F, 0.18F, 1.05F}}, marble);
  model.turn({.profile = {{0.32F, 1.4F}, {0.12F, 1.65F}, {0.52F, 2}, {0.45F, 2.3F}, {0.68F, 2.55F}},
              .sides = 7},
             {}, marble);
  model.mottle(0.2F);
  model.add(fern(seed), {{0, 2.5F, 0}, glm::vec3(0.9F)});
  add_fronds(model, {0.3F, 2.55F, 0.65F}, 0.7F, 1.4F, leaves, dice);
  return model;
}

Model arbour(int seed) {
  constexpr float radius = 1.7F;
  constexpr float springing = 3;
  Dice dice(seed);
  Model model;
  model.add(
      hoop({.radius = radius, .section = {0.4F, 0.6F}, .to = half_turn, .segments = 7}, marble),
      {{0, springing, 0}});
  for (const float x : {-radius, radius}) {
    model.turn({.profile = {{0.45F, -0.3F},
                            {0.45F, 0.4F},
                            {0.27F, 0.5F},
                            {0.23F, springing - 0.2F},
                            {0.45F, springing}}},
               {{x, 0, 0}}, marble);
  }
  model.mottle(0.2F);
  for (const float angle : {0.7F, 1.4F, 2.1F, 2.7F}) {
    const glm::vec3 place(radius * std::cos(angle), springing + radius * std::sin(angle), 0.2F);
    model.add(clump(dice.whole(0, 999), deep_leaves, leaves), {place, {0.75F, 0.5F, 0.5F}});
    add_fronds(model, place + glm::vec3(0, -0.1F, 0.45F), 1, 1.5F, blossom, dice);
  }
  return model;
}

Model fern(int seed) {
  constexpr int fronds = 6;
  Dice dice(seed);
  Model model;
  for (int frond = 0; frond < fronds; ++frond) {
    const float lean = (static_cast<float>(frond) + dice.unit()) / fronds * 2 - 1;
    const glm::vec3 belly =
        glm::vec3(lean * 0.45F, 0.6F - 0.25F * std::abs(lean), 0) * dice.between(0.8F, 1.2F);
    const glm::vec3 heading = belly * 0.9F + glm::vec3(lean * 0.15F, -0.2F * std::abs(lean), 0);
    add_sliver(model, {belly, leaves}, {{0, -0.1F, 0}, deep_leaves}, 0.08F);
    add_sliver(model, {belly, leaves}, {belly + heading, young_leaves}, 0.08F);
  }
  return model;
}

Model lily_pads(int seed) {
  constexpr int wedges = 7;
  Dice dice(seed);
  Model model;
  for (int pad = 0; pad < 3; ++pad) {
    const glm::vec3 centre =
        dice.spread({1, 0, 0.7F}) + glm::vec3(0, 0.02F * static_cast<float>(pad + 1), 0);
    const float radius = dice.between(0.25F, 0.55F);
    const float notch = dice.between(0, render::full_turn);
    const Material leaf{young_leaves.albedo * dice.between(0.35F, 0.8F),
                        young_leaves.emission * 0.6F};
    const auto rim = [&](int wedge) {
      const float angle = notch + 0.82F * static_cast<float>(wedge);
      return render::Vertex{centre + glm::vec3(std::sin(angle), 0, std::cos(angle)) * radius, leaf};
    };
    for (int wedge = 0; wedge < wedges; ++wedge) {
      model.triangle({centre, leaf}, rim(wedge), rim(wedge + 1));
    }
  }
  return model;
}

Model lotus(render::Colour colour) {
  const Material root{{}, colour * 0.35F};
  const Material body{{}, colour * 0.9F};
  const Material tip{{}, colour * 1.2F + 0.5F};
  Model model;
  for (const float lean : {-1.2F, 1.2F, -0.6F, 0.6F, 0.F}) {
    const glm::vec3 reach = glm::vec3(std::sin(lean), std::cos(lean), 0) * 0.52F;
    const glm::vec3 foot(0, 0.05F, -0.05F * std::abs(lean));
    add_sliver(model, {foot + reach / 2.F, body}, {foot, root}, 0.11F);
    add_sliver(model, {foot + reach / 2.F, body}, {foot + reach, tip}, 0.11F);
  }
  return model;
}

}  // namespace cataclysm::scene::maps::garden
