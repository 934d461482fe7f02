#include "scene/props.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::Material;
using render::Model;

Material weathered(Dice& dice) {
  return {palette::stone.albedo * dice.between(0.45F, 0.75F)};
}

void grow_branch(Model& tree, glm::vec3 from, glm::vec3 reach, float radius, Dice& dice) {
  constexpr float twig_radius = 0.05F;
  constexpr float taper = 0.66F;
  const glm::vec3 to = from + reach;
  if (radius < twig_radius) {
    tree.limb(from, to, {radius, 0}, palette::charcoal);
    return;
  }
  tree.limb(from, to + reach * 0.06F, {radius, radius * taper}, palette::charcoal);
  const float length = glm::length(reach);
  const float side = dice.chance(0.5F) ? 1 : -1;
  for (const float bend : {side * 0.4F, side * -0.95F}) {
    const glm::vec3 heading =
        glm::normalize(reach / length + glm::vec3(bend, 0.1F, 0) + dice.spread(glm::vec3(0.3F)));
    const float vigour = 1 - std::abs(bend) * 0.3F;
    grow_branch(tree, to, heading * length * vigour * 0.86F, radius * taper * (vigour + 0.1F),
                dice);
  }
}

void stack_pier(Model& model, float x, int blocks, Dice& dice) {
  constexpr float course = 0.6F;
  model.box({{x, 0.1F, 0}, {1.15F, 0.7F, 1.15F}}, weathered(dice));
  for (int block = 1; block <= blocks; ++block) {
    const glm::vec3 position(x + dice.spread(0.04F), 0.15F + course * static_cast<float>(block), 0);
    model.box({position, {0.8F, course - 0.03F, 0.8F}, dice.spread({0, 0.14F, 0.02F})},
              weathered(dice));
  }
}

}  // namespace

Model boulder(int seed, const Material& material) {
  Model model;
  model.turn({.profile = {{1, -0.4F}, {0.95F, 0.25F}, {0.5F, 0.75F}, {0, 0.85F}},
              .sides = 5,
              .roughness = 0.26F,
              .seed = seed},
             {}, material);
  model.mottle(0.15F);
  return model;
}

Model crystal_cluster(int seed, render::Colour colour) {
  constexpr int count = 8;
  Dice dice(seed);
  Model model;
  for (int index = 0; index < count; ++index) {
    const float outward = static_cast<float>(index) / count;
    const float side = index % 2 == 0 ? outward : -outward;
    const float size = (1 - 0.75F * std::sqrt(outward)) * dice.between(0.9F, 1.15F);
    const render::Pose pose{{side * 0.7F, -0.1F, outward * 0.4F + dice.spread(0.2F)},
                            {std::sqrt(size), size, std::sqrt(size)},
                            dice.spread({0.2F, 0.5F, 0.15F}) - glm::vec3(0, 0, side)};
    model.turn({.profile = {{0.15F, 0}, {0.29F, 1.55F}, {0, 2.1F}},
                .sides = 5,
                .roughness = 0.15F,
                .seed = seed + index},
               pose, {colour * 0.05F, {}}, {colour * 0.3F, colour * 1.25F + 0.06F});
  }
  model.mottle(0.85F);
  model.add(boulder(seed, palette::dark_stone), {.scale = {0.95F, 0.3F, 0.7F}});
  return model;
}

Model dead_tree(int seed) {
  Dice dice(seed);
  Model tree;
  tree.limb({0, -0.4F, 0}, {0, 0.5F, 0}, {0.6F, 0.2F}, palette::charcoal);
  grow_branch(tree, {}, {dice.spread(0.4F), 1.5F, 0}, 0.28F, dice);
  return tree;
}

Model broken_column(int seed) {
  Dice dice(seed);
  Model model;
  model.box({{0, 0, 0}, {1.25F, 0.7F, 1.25F}, dice.spread({0, 0.4F, 0})}, weathered(dice));
  const float height = dice.between(2, 4);
  model.turn({.profile = {{0.58F, 0.3F}, {0.58F, 0.5F}, {0.43F, 0.65F}, {0.38F, height}},
              .sides = 8,
              .jaggedness = 0.7F,
              .seed = seed},
             {.angles = dice.spread({0, 0, 0.12F})}, weathered(dice));
  return model;
}

Model broken_arch(int seed) {
  constexpr float half_span = 1.6F;
  constexpr float springing = 3.45F;
  constexpr float stone_angle = 0.31F;
  Dice dice(seed);
  Model model;
  stack_pier(model, -half_span, 5, dice);
  stack_pier(model, half_span, dice.whole(2, 4), dice);
  model.box({{-half_span, springing, 0}, {1.05F, 0.2F, 1.05F}}, weathered(dice));
  const int stones = dice.whole(5, 7);
  for (int stone = 0; stone < stones; ++stone) {
    const float angle = (static_cast<float>(stone) + 0.6F) * stone_angle;
    const glm::vec3 position(-half_span * std::cos(angle), springing + half_span * std::sin(angle),
                             0);
    model.box({position, {dice.between(0.6F, 0.85F), 0.55F, 0.75F}, {0, 0, -angle}},
              weathered(dice));
  }
  return model;
}

Model broken_wall(int seed) {
  constexpr glm::vec3 brick{0.85F, 0.42F, 0.6F};
  Dice dice(seed);
  Model model;
  float left = -2;
  int bricks = 5;
  for (float y = 0; bricks > 0; y += brick.y) {
    for (int index = 0; index < bricks; ++index) {
      const glm::vec3 position(left + brick.x * static_cast<float>(index), y, dice.spread(0.06F));
      model.box({position, brick * 0.96F, dice.spread({0, 0.1F, 0.03F})}, weathered(dice));
    }
    const int lost = dice.whole(0, 2);
    left += brick.x * (lost == 0 ? dice.spread(0.3F) : 0.5F);
    bricks -= lost;
  }
  return model;
}

Model fallen_column(int seed) {
  Dice dice(seed);
  Model model;
  for (const float x : {-1.7F, 0.1F, 1.5F}) {
    const float length = 1.15F - 0.25F * x;
    model.turn({.profile = {{0, 0}, {0.42F, 0}, {0.42F, length}, {0, length}}, .sides = 8},
               {.position = {x, 0.25F, dice.spread(0.4F)},
                .angles = dice.spread({0, 0.7F, 0.1F}) - glm::vec3(0, 0, render::full_turn / 4)},
               weathered(dice));
  }
  return model;
}

Model graves(int seed) {
  Dice dice(seed);
  Model model;
  for (const float x : {-0.9F, 0.F, 1.F}) {
    const float height = dice.between(0.6F, 1.1F);
    model.turn(
        {.profile = {{0.4F, -0.2F}, {0.44F, height}, {0.25F, height + 0.22F}, {0, height + 0.3F}},
         .sides = 4},
        {{x, 0, dice.spread(0.5F)}, {1, 1, 0.35F}, dice.spread({0.2F, 0.6F, 0.25F})},
        weathered(dice));
  }
  return model;
}

Model ribcage(int seed) {
  constexpr int ribs = 5;
  Dice dice(seed);
  Model model;
  model.limb({-1.5F, 0.15F, 0}, {1.6F, 0.2F, 0}, {0.13F, 0.05F}, palette::bone);
  for (int rib = 0; rib < ribs; ++rib) {
    const float along = static_cast<float>(rib) / ribs;
    const float height = (1.25F - 0.7F * along) * dice.between(0.85F, 1.1F);
    const glm::vec3 root(along * 2.4F - 1.2F, 0.1F, 0.1F);
    const glm::vec3 knee = root + glm::vec3(-0.22F, 0.6F, 0.3F) * height;
    model.limb(root, knee, {0.07F, 0.075F}, palette::bone);
    model.limb(knee, root + glm::vec3(0.2F, 1.05F, 0) * height, {0.075F, 0}, palette::bone);
  }
  return model;
}

Model toadstools(int seed, render::Colour colour) {
  Dice dice(seed);
  Model model;
  for (const float size : {1.F, 0.7F, 0.5F}) {
    const render::Pose pose{dice.spread({0.45F, 0, 0.2F}), glm::vec3(size),
                            dice.spread({0, 1, 0.25F})};
    model.turn({.profile = {{0.06F, 0}, {0.04F, 0.45F}}, .sides = 3}, pose, palette::bone);
    model.turn({.profile = {{0.22F, 0.42F}, {0, 0.62F}}, .sides = 5}, pose, {{}, colour * 0.9F},
               {colour * 0.2F, colour * 0.25F});
  }
  return model;
}

Model outcrop(int seed) {
  constexpr int slabs = 5;
  Dice dice(seed);
  Model model;
  const float lean = dice.spread(0.45F);
  for (int slab = 0; slab < slabs; ++slab) {
    const glm::vec3 root = dice.spread({1.1F, 0, 0.5F});
    const float height = dice.between(1.7F, 2.5F) - 0.7F * std::abs(root.x);
    model.turn({.profile = {{0.62F, -0.5F}, {0.36F, height - 0.3F}, {0, height}},
                .sides = 5,
                .roughness = 0.35F,
                .seed = seed + slab},
               {.position = root, .angles = {0, 0, lean - root.x * 0.2F}}, palette::charcoal);
  }
  return model;
}

Model tuft(int seed, const Material& material) {
  constexpr int blades = 6;
  Dice dice(seed);
  Model model;
  for (int blade = 0; blade < blades; ++blade) {
    const glm::vec3 root = dice.spread({0.2F, 0, 0.1F}) - glm::vec3(0, 0.1F, 0);
    const glm::vec3 tip{root.x * 2.2F + dice.spread(0.12F), dice.between(0.25F, 0.6F), -0.15F};
    const glm::vec3 half_width(0.045F, 0, 0);
    model.triangle({root - half_width, material}, {root + half_width, material}, {tip, material});
  }
  return model;
}

}  // namespace cataclysm::scene
