#include "scene/distance.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/meshes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::Model;

constexpr render::Material masonry{render::rgb(0x342e4c)};
constexpr render::Material lit_window{{}, palette::ember * 1.1F};

enum DistanceSeeds : std::uint8_t { rank_seed = 20, ledge_seed, debris_seed };

struct Rank {
  float z = 0;
  float spacing = 0;
  float radius = 0;
  float lowest = 0;
  float highest = 0;
  /// It reaches down to here, where the fog or the ground has swallowed it.
  float foot = 0;
};

constexpr std::array distant_ranks{Rank{-30, 25, 1.4F, 4, 10, -5}, Rank{-55, 17, 1.6F, 3, 13, -8},
                                   Rank{-90, 15, 1.9F, 2, 15, -4}, Rank{-135, 15, 2.2F, 3, 17, -1}};

/// A slim shaft with a pointed roof. It is one unit in radius, and its eaves are at y = 0.
void add_turret(Model& model, const render::Pose& pose, float length) {
  model.turn(
      {.profile = {{0, -length - 1.5F}, {1, -length}, {1, 0}, {1.4F, 0}, {0.5F, 1.9F}, {0, 4.6F}},
       .sides = 5},
      pose, masonry);
}

void add_battlements(Model& model, Dice& dice) {
  constexpr int merlons = 7;
  for (int merlon = 0; merlon < merlons; ++merlon) {
    const float angle = render::full_turn * static_cast<float>(merlon) / merlons;
    if (dice.chance(0.75F) && std::cos(angle) > 0) {
      model.box({{std::sin(angle), 0.15F, std::cos(angle)}, {0.45F, 0.6F, 0.3F}, {0, angle, 0}},
                masonry);
    }
  }
}

/// One unit in radius, with its top at y = 0.
Model far_tower(Dice& dice, float length) {
  Model model;
  const float waist = -dice.between(2.5F, 4.5F);
  render::Turned shaft{.profile = {{1.3F + 0.04F * length, std::min(-length, waist - 2.1F)},
                                   {1.2F, waist - 2},
                                   {1.15F, waist},
                                   {1.35F, waist},
                                   {1.35F, waist + 0.3F},
                                   {0.95F, waist + 0.35F}},
                       .sides = 7,
                       .seed = dice.whole(0, 9999)};
  const float fate = dice.unit();
  if (fate < 0.55F) {
    shaft.profile.emplace_back(0.85F, 0.8F);
    shaft.jaggedness = 2.6F;
  } else {
    shaft.profile.insert(shaft.profile.end(), {{0.85F, -1}, {1.15F, -0.6F}, {1.15F, 0}});
    add_battlements(model, dice);
  }
  model.turn(shaft, {}, masonry);
  if (fate > 0.8F) {
    add_turret(model, {{0, 0.9F, 0}, glm::vec3(0.6F)}, 2);
  }
  if (dice.chance(0.6F)) {
    const float side = dice.chance(0.5F) ? 1.35F : -1.35F;
    add_turret(model, {{side, waist + dice.between(0.5F, 2), 0.3F}, glm::vec3(0.42F)}, 5);
  }
  if (dice.chance(0.5F)) {
    model.box({{dice.spread(0.4F), waist + 1.1F, 0.95F}, {0.09F, 0.3F, 0.1F}}, lit_window);
  }
  return model;
}

/// Pointed arches one unit wide, with the deck at y = 0. The last is broken off.
Model viaduct(int arches, float length) {
  Model model;
  for (int arch = 0; arch < arches; ++arch) {
    const auto x = static_cast<float>(arch);
    const float deck = arch + 1 < arches ? 1 : 0.7F;
    model.box({{x, -length / 2, 0}, {0.2F, length, 0.3F}}, masonry);
    model.box({{x - 0.5F + deck / 2, 0, 0}, {deck, 0.2F, 0.4F}}, masonry);
    model.turn({.profile = {{0.14F, -0.9F}, {0.3F, -0.35F}, {0.62F * deck, -0.05F}}, .sides = 4},
               {{x, 0, 0}}, masonry);
  }
  return model;
}

void add_rank(Model& model, const Rank& rank) {
  const int count = static_cast<int>(distance_period / rank.spacing);
  for (int index = 0; index < count; ++index) {
    Dice dice(rank_seed, index, static_cast<int>(rank.z));
    const float x = (static_cast<float>(index) + 0.5F + dice.spread(0.3F)) * rank.spacing;
    const glm::vec3 top{x - distance_period / 2, dice.between(rank.lowest, rank.highest),
                        rank.z + dice.spread(6)};
    const float radius = rank.radius * dice.between(0.75F, 1.2F);
    const Model tower = far_tower(dice, (top.y - rank.foot) / radius);
    model.add(tower, {top, glm::vec3(radius), dice.spread({0, 0.3F, 0.09F})});
    if (dice.chance(0.35F)) {
      const float span = rank.radius * 1.7F;
      const glm::vec3 deck(top.x + span * 0.8F, rank.lowest - 1.5F, top.z);
      model.add(viaduct(dice.whole(2, 4), (deck.y - rank.foot) / span), {deck, glm::vec3(span)});
    }
  }
}

struct Ledge {
  glm::vec3 position{};
  float radius = 1;
  float turn = 0;
};

/// Those on the left hang low, or far enough out that they never cross the moon.
constexpr auto ledges = std::to_array<Ledge>({
    {{-58, 11, -26}, 2.2F, 0.5F},
    {{-64, 17, -70}, 3.2F, 2.2F},
    {{-16, 8.2F, -24}, 1.45F, 0},
    {{27, 8, -34}, 1.5F, 3.4F},
    {{58, 13, -110}, 2.4F, 1.2F},
    {{49, 11, -24}, 2, 5.6F},
    {{78, 19, -100}, 3.6F, 2.6F},
});

void draw_ledge(render::DrawList& list, const Ledge& ledge, float time) {
  constexpr int companions = 4;
  Dice dice(ledge_seed, static_cast<int>(ledge.position.x));
  glm::vec3 centre = ledge.position;
  centre.x = list.camera.nearest_repeat(centre.x, distance_period);
  if (!list.camera.sees(centre, 3 * ledge.radius)) {
    return;
  }
  const float sway = std::sin(time * 0.3F + ledge.turn);
  place(list, MeshId::showpiece,
        {centre + glm::vec3(0, sway * 0.3F, 0),
         glm::vec3(ledge.radius),
         {0, ledge.turn, dice.spread(0.2F) + sway * 0.02F}});
  for (int index = 0; index < companions; ++index) {
    glm::vec3 offset = dice.spread({2, 0.6F, 1});
    offset.y += 0.15F * std::sin(time * 0.4F + offset.x * 3) - 1;
    place(list, MeshId::crag,
          {centre + offset * ledge.radius, glm::vec3(ledge.radius * dice.between(0.08F, 0.3F)),
           dice.spread({0.3F, 3, 0.3F})});
  }
}

}  // namespace

std::array<Model, 2> distance_models() {
  std::array<Model, 2> models;
  for (std::size_t rank = 0; rank < distant_ranks.size(); ++rank) {
    add_rank(models.at(rank * models.size() / distant_ranks.size()), distant_ranks.at(rank));
  }
  return models;
}

Model crag_model() {
  Model model;
  model.turn({.profile = {{0, -1.7F}, {0.35F, -0.95F}, {0.75F, -0.5F}, {1, -0.05F}, {0, 0.2F}},
              .sides = 6,
              .roughness = 0.25F,
              .seed = ledge_seed},
             {}, masonry);
  return model;
}

Model ledge_model() {
  Model model = crag_model();
  for (const float x : {-0.6F, 0.55F}) {
    model.limb({x, -0.3F, 0}, {x * 1.1F, -1.05F, 0.1F}, {0.3F, 0}, masonry);
  }
  model.add(viaduct(2, 1.3F), {{-0.55F, 0.65F, 0}, glm::vec3(0.55F)});
  add_turret(model, {{0.5F, 0.75F, 0}, glm::vec3(0.16F), {0, 0, -0.1F}}, 5);
  model.mottle(0.2F);
  return model;
}

void draw_rift_debris(render::DrawList& list, const Heavens& heavens, int count, float time) {
  constexpr float distance = 100;
  const glm::vec3 centre = list.camera.eye + heavens.rift_direction * distance;
  for (int index = 0; index < count; ++index) {
    Dice dice(debris_seed, index);
    const float orbit = dice.between(7, 19) * heavens.rift_size;
    const float angle = dice.between(0, render::full_turn) - time * 0.7F / orbit;
    const glm::vec3 offset = glm::vec3(0.96F, -0.28F, 0) * std::cos(angle) +
                             glm::vec3(0.13F, 0.45F, 0) * std::sin(angle);
    place(list, MeshId::crag,
          {centre + offset * orbit, glm::vec3(orbit * dice.between(0.012F, 0.036F)),
           dice.spread(glm::vec3(3)) + angle * 2});
  }
}

void draw_distance(render::DrawList& list, float time) {
  for (const Ledge& ledge : ledges) {
    draw_ledge(list, ledge, time);
  }
  draw_rift_debris(list, Heavens{}, 18, time);
}

}  // namespace cataclysm::scene
