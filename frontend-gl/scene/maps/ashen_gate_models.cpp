#include "scene/maps/ashen_gate_models.hpp"

#include <cmath>

#include "render/dice.hpp"
#include "scene/distance.hpp"
#include "scene/land.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::maps::ashen {
namespace {

using render::Dice;
using render::Material;
using render::Model;
using render::rgb;

constexpr Material rampart{rgb(0x443838)};
constexpr Material rooftops{rgb(0x281c1c)};
constexpr Material furnace{{}, palette::ember * 1.5F};
constexpr Material timber{rgb(0x302624)};
constexpr Material coals{rgb(0x201410), rgb(0xff4810) * 1.3F};
constexpr Material rag{rgb(0x902820), rgb(0x300804)};

/// All that is distant reaches down to here, behind the ground.
constexpr float footing = -8;

enum Seeds : std::uint8_t { wall_seed = 100, town_seed = 101, hill_seed = 110 };

/// A round tower whose battlements stand at `top`.
void add_drum(Model& model, glm::vec3 top, float radius, Dice dice) {
  constexpr int merlons = 10;
  Model drum;
  drum.turn({.profile = {{1.3F, (footing - top.y) / radius},
                         {1.06F, -2.3F},
                         {1.12F, -2.3F},
                         {1.12F, -2.15F},
                         {1, -2.1F},
                         {1, -0.75F},
                         {1.24F, -0.45F},
                         {1.24F, 0}},
             .sides = merlons},
            {}, rampart);
  for (int merlon = 0; merlon < merlons; ++merlon) {
    const float angle = render::full_turn * static_cast<float>(merlon) / merlons;
    if (dice.chance(0.8F) && std::cos(angle) > 0) {
      drum.box({{1.08F * std::sin(angle), 0.15F, 1.08F * std::cos(angle)},
                {0.42F, 0.4F, 0.2F},
                {0, angle, 0}},
               rampart);
    }
  }
  drum.mottle(0.25F);
  for (const float level : {-1.35F, -2.9F}) {
    drum.box({{dice.spread(0.25F), level, 1.06F}, {0.09F, 0.45F, 0.1F}}, furnace);
  }
  model.add(drum, {top, glm::vec3(radius)});
}

/// Its bars have been torn away toward the right.
void add_portcullis(Model& model, const Archway& arch) {
  constexpr float spacing = 0.75F;
  for (int bar = -3; bar <= 3; ++bar) {
    const float x = static_cast<float>(bar) * spacing;
    const float tip = arch.springing - 1.3F + render::ramp(-0.5F, 2, x) * 2.2F;
    model.limb({x, arch.top - 1, -0.5F}, {x, tip, -0.5F}, {0.17F, 0.07F}, rooftops);
  }
  for (int rail = 0; rail < 4; ++rail) {
    const float y = arch.springing - 0.5F + static_cast<float>(rail) * spacing;
    model.limb({-arch.radius, y, -0.5F}, {0.3F + 0.9F * static_cast<float>(rail), y, -0.5F},
               {0.11F, 0.11F}, rooftops);
  }
}

Model gatehouse() {
  constexpr Archway arch{.radius = 2.9F, .springing = 4, .top = 9, .depth = 2.4F, .segments = 8};
  Model model = spandrels(arch, rampart);
  model.add(hoop({.radius = arch.radius + 0.3F,
                  .section = {0.7F, 2.9F},
                  .to = render::full_turn / 2,
                  .segments = 11},
                 {rampart.albedo * 1.6F, palette::cinder * 0.04F}),
            {{0, arch.springing, 0}});
  model.box({{0, arch.top, 0}, {7, 0.5F, 3}}, rampart);
  add_merlons(model, {-2.9F, arch.top + 0.2F, 1.1F}, 4, 0.8F, rampart);
  model.mottle(0.25F);
  add_portcullis(model, arch);
  add_drum(model, {-5, 11.5F, 0}, 2.1F, Dice(wall_seed, 1));
  add_drum(model, {5, 10.3F, 0}, 2.1F, Dice(wall_seed, 2));
  return model;
}

/// How high the wall still stands. It is breached to the left of the tower, to show the town.
float wall_height(float x) {
  constexpr float whole = 4.3F;
  constexpr int breaches = 14;
  const float ruin = render::tiled_noise({x * breaches / distance_period, 0}, breaches, wall_seed);
  const float breach = render::smooth_ramp(9, 2.5F, std::abs(x + 14));
  return whole - 6 * std::max(breach, render::ramp(0.7F, 1, ruin));
}

void add_wall(Model& model) {
  constexpr float bay = 2.5F;
  constexpr int bays = static_cast<int>(distance_period / bay);
  for (int index = 0; index < bays; ++index) {
    const float x = static_cast<float>(index) * bay - distance_period / 2;
    if (std::abs(x + bay / 2 - gateway.x) < 5) {
      continue;
    }
    Dice dice(wall_seed, index);
    const Material stone{rampart.albedo * dice.between(0.8F, 1.1F)};
    const float left = wall_height(x);
    const float right = wall_height(x + bay);
    if (left == right) {
      model.box({{x + bay / 2, (left + footing) / 2, gateway.z}, {bay, left - footing, 1.6F}},
                stone);
      add_merlons(model, {x, left, gateway.z + 0.6F}, dice.chance(0.8F) ? 2 : 1, bay / 3.4F, stone);
    } else {
      for (const float share : {0.17F, 0.5F, 0.83F}) {
        const float top = wall_height(x + bay * share) + dice.spread(0.4F);
        model.box({{x + bay * share, (top + footing) / 2, gateway.z},
                   {bay / 2.9F, top - footing, dice.between(1.2F, 1.7F)}},
                  stone);
      }
    }
  }
  for (const float x : {-130.F, -95.F, -58.F, -26.F, 44.F, 78.F, 115.F}) {
    add_drum(model, {x, 7.2F, gateway.z}, 1.8F, Dice(static_cast<int>(x)));
  }
}

/// Two units wide, with its eaves at y = 0. It has a gable, a spire, or only its rafters.
Model town_house(Dice& dice, float length) {
  const float fate = dice.unit();
  const float pitch = fate < 0.25F ? 0 : dice.between(1.2F, 1.9F);
  Model model = slab({{-1, -length}, {1, -length}, {1, 0}, {0, pitch}, {-1, 0}}, 1.6F, rooftops);
  if (fate < 0.25F) {
    model.limb({-1, 0, 0.7F}, {0.1F, 1.6F, 0.7F}, {0.1F, 0.08F}, rooftops);
    model.limb({1, 0, 0.7F}, {0.3F, 1.1F, 0.7F}, {0.1F, 0.08F}, rooftops);
  } else if (fate > 0.86F) {
    model.turn(
        {.profile = {{0.7F, 0}, {0.7F, 2.4F}, {0.9F, 2.4F}, {0.35F, 3.6F}, {0, 6}}, .sides = 4}, {},
        rooftops);
  } else {
    model.box({{0.55F, pitch * 0.7F, 0}, {0.28F, 1.1F, 0.28F}}, rooftops);
  }
  for (const float x : {-0.45F, 0.45F}) {
    const float y = dice.between(-0.9F, -0.2F);
    if (dice.chance(0.6F)) {
      model.quad({{x - 0.14F, y - 0.4F, 0.82F}, furnace}, {{x + 0.14F, y - 0.4F, 0.82F}, furnace},
                 {{x + 0.14F, y, 0.82F}, furnace}, {{x - 0.14F, y, 0.82F}, furnace});
    }
  }
  return model;
}

void add_street(Model& model, float z, float eaves, int houses) {
  for (auto& [index, x, dice] : spots_along(distance_period, houses, town_seed + houses)) {
    const float size = dice.between(1.2F, 1.9F);
    const glm::vec3 place(x, eaves + dice.spread(1.4F), z + dice.spread(4));
    model.add(town_house(dice, (place.y - footing) / size),
              {place, glm::vec3(size), {0, dice.spread(0.5F), dice.spread(0.05F)}});
  }
}

}  // namespace

std::array<Model, 2> distance() {
  std::array<Model, 2> models;
  add_wall(models.front());
  models.front().add(gatehouse(), {gateway});
  add_street(models.front(), -46, 0.6F, 66);
  add_street(models.back(), -76, 3, 70);
  for (auto& [index, x, dice] : spots_along(distance_period, 9, hill_seed)) {
    models.back().turn({.profile = {{1.6F, -1}, {0.75F, 0.3F}, {0.3F, 0.8F}, {0, 1}},
                        .sides = 7,
                        .roughness = 0.2F,
                        .seed = index},
                       {{x, 0, -140}, {dice.between(24, 34), dice.between(8, 13), 8}}, rooftops);
  }
  return models;
}

Model crow() {
  Model model = slab({{-0.14F, 0}, {0, -0.3F}, {0.14F, 0}, {0, 0.2F}}, 0.1F, rooftops);
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 wrist(side * 0.5F, 0.42F, 0);
    add_sliver(model, {wrist, rooftops}, {{0, -0.1F, 0}, rooftops}, 0.13F);
    add_sliver(model, {wrist, rooftops}, {{side * 1.1F, 0.3F, 0}, rooftops}, 0.13F);
  }
  return model;
}

Model burnt_house(int seed) {
  constexpr float half_span = 1.7F;
  constexpr float eaves = 2.3F;
  constexpr glm::vec2 beam{0.15F, 0.13F};
  Dice dice(seed);
  Model model =
      slab({{-half_span, -0.4F}, {0.6F, -0.4F}, {0.2F, 0.7F}, {-half_span, 1.5F}}, 0.3F, rampart);
  for (const float z : {0.2F, -1.4F}) {
    const glm::vec3 left(-half_span, eaves, z);
    const glm::vec3 right(half_span, eaves, z);
    const glm::vec3 ridge(0.1F, 4.2F, z);
    model.limb({left.x, -0.4F, z}, left, beam, timber);
    model.limb({right.x, -0.4F, z}, right, beam, timber);
    model.limb(left - glm::vec3(0.3F, 0.3F, 0), ridge, beam, timber);
    model.limb(left, glm::mix(left, right, dice.between(0.6F, 1)), beam, timber);
    const glm::vec3 stump = glm::mix(right, ridge, dice.between(0.3F, 0.7F));
    model.limb(right, stump, beam, timber);
    model.limb(stump, glm::mix(stump, ridge, 0.3F), {beam.y, 0}, coals);
  }
  model.limb({-half_span, 1.2F, 0.2F}, {-0.7F, eaves, 0.2F}, beam * 0.7F, timber);
  model.limb({2.6F, -0.2F, 0.8F}, {0.4F, 2, -0.4F}, beam, timber);
  return model;
}

Model barricade(int seed) {
  Dice dice(seed);
  Model model;
  model.limb({-1.6F, 0.5F, 0}, {1.6F, 0.55F, 0}, {0.13F, 0.13F}, timber);
  for (const float x : {-1.1F, 0.F, 1.1F}) {
    for (const float lean : {-1.F, 1.F}) {
      const glm::vec3 reach =
          glm::vec3(0.5F * lean, 0.9F, 0.4F * lean) + dice.spread(glm::vec3(0.14F));
      const glm::vec3 middle(x, 0.5F, 0);
      model.limb(middle - reach * 0.8F, middle + reach * 0.7F, {0.12F, 0.1F}, timber);
      model.limb(middle + reach * 0.7F, middle + reach * 1.15F, {0.1F, 0},
                 dice.chance(0.25F) ? coals : timber);
    }
  }
  return model;
}

Model torn_standard(int seed) {
  constexpr int strips = 4;
  Dice dice(seed);
  Model upright;
  upright.limb({0, -0.4F, 0}, {0, 5, 0}, {0.09F, 0.04F}, timber);
  upright.limb({-0.8F, 4.3F, 0.1F}, {0.8F, 4.3F, 0.1F}, {0.06F, 0.06F}, timber);
  for (int strip = 0; strip < strips; ++strip) {
    const float x = 0.32F * static_cast<float>(strip) - 0.64F;
    const float hem = dice.between(2.2F, 3.3F);
    upright.add(
        slab({{x, 4.3F}, {x + 0.15F, hem + 0.3F}, {x + 0.45F, hem}, {x + 0.33F, 4.3F}}, 0.05F, rag),
        {{0, 0, 0.15F}});
  }
  upright.mottle(0.3F);
  Model model;
  model.add(upright, {.angles = {0, 0, dice.spread(0.2F)}});
  return model;
}

Model trebuchet(int seed) {
  constexpr glm::vec3 pivot{0, 3.6F, 0};
  constexpr glm::vec3 arm_tip{-2.9F, 7, 0};
  constexpr glm::vec3 arm_butt{1.1F, 2.6F, 0};
  Model model;
  for (const float z : {-0.6F, 0.6F}) {
    model.limb({-2.5F, 0.4F, z}, {2.5F, 0.3F, z}, {0.2F, 0.2F}, timber);
    model.limb({-1.2F, 1.7F, z}, {1.2F, 1.7F, z}, {0.11F, 0.11F}, timber);
    for (const float x : {-1.9F, 1.9F}) {
      model.limb({x, 0.2F, z}, pivot + glm::vec3(0, 0.2F, z / 2), {0.19F, 0.15F}, timber);
    }
  }
  model.limb(arm_butt, arm_tip, {0.24F, 0.08F}, timber);
  model.limb(arm_tip, arm_tip - glm::vec3(0.1F, 2, 0), {0.035F, 0.035F}, timber);
  model.box({arm_butt - glm::vec3(0, 0.7F, 0), {1.1F, 1.1F, 0.8F}, {0, 0, 0.1F}}, rampart);
  model.add(wheel(seed), {{-1.8F, 0.2F, 0.9F}, glm::vec3(0.8F)});
  return model;
}

Model wheel(int seed) {
  constexpr int spokes = 7;
  constexpr float radius = 0.85F;
  Model whole =
      hoop({.radius = radius, .section = {0.16F, 0.16F}, .to = 5.3F, .segments = 9}, palette::wood);
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float angle = 0.85F * static_cast<float>(spoke);
    whole.limb({}, glm::vec3(std::cos(angle), std::sin(angle), 0) * radius, {0.07F, 0.05F},
               palette::wood);
  }
  Model model;
  model.add(whole, {{0, 0.45F, 0}, glm::vec3(1), {-0.3F, 0, Dice(seed).between(0.5F, 2)}});
  return model;
}

Model pyre(int seed) {
  constexpr int logs = 6;
  Dice dice(seed);
  Model model;
  model.add(clump(seed, timber, coals), {.scale = {0.8F, 0.45F, 0.6F}});
  model.mottle(0.7F);
  for (int log = 0; log < logs; ++log) {
    const float angle = render::full_turn * (static_cast<float>(log) + dice.unit()) / logs;
    model.limb({std::sin(angle), 0, 0.8F * std::cos(angle)},
               glm::vec3(0, 0.8F, 0) + dice.spread(glm::vec3(0.25F)), {0.14F, 0.08F}, timber);
  }
  return model;
}

Model spears(int seed) {
  Dice dice(seed);
  Model model;
  for (int spear = 0; spear < 3; ++spear) {
    const glm::vec3 root = dice.spread({0.7F, 0, 0.3F}) - glm::vec3(0, 0.2F, 0);
    const glm::vec3 reach(dice.between(-0.2F, 0.7F), dice.between(1, 1.9F), 0);
    model.limb(root, root + reach, {0.05F, 0.04F}, timber);
    add_sliver(model, {root + reach, timber}, {root + reach * 1.25F, timber}, 0.1F);
  }
  return model;
}

}  // namespace cataclysm::scene::maps::ashen
