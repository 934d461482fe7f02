#include "scene/tower_models.hpp"

#include <array>
#include <cmath>

#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::Material;
using render::Model;
using render::Vertex;

constexpr float door_half_width = 0.62F;
constexpr float door_springing = 1.75F;
constexpr float door_z = model_foot_radius + 0.05F;

void add_door(Model& model) {
  constexpr int planks = 5;
  constexpr float plank_width = 2 * door_half_width / planks;
  const float height = door_springing + door_half_width;
  // Firelight from inside shows between the planks.
  model.box({{0, height / 2, door_z - 0.3F}, {2 * door_half_width, height, 0.5F}},
            {{}, palette::ember * 1.2F});
  for (int plank = 0; plank < planks; ++plank) {
    const float x = (static_cast<float>(plank) + 0.5F) * plank_width - door_half_width;
    const float shade = plank % 2 == 0 ? 0.42F : 0.3F;
    model.box({{x, door_springing / 2, door_z}, {plank_width, door_springing, 0.08F}},
              {palette::wood.albedo * shade});
  }
  for (const float y : {0.65F, 1.4F, door_springing}) {
    model.box({{0, y, door_z + 0.04F}, {2 * door_half_width, 0.1F, 0.08F}}, palette::iron);
  }
  for (const float x : {-0.45F, 0.F, 0.45F}) {
    model.limb({0, door_springing, door_z}, {x, height, door_z}, {0.05F, 0.05F}, palette::iron);
  }
}

void add_door_frame(Model& model) {
  constexpr int arch_stones = 7;
  constexpr int jamb_stones = 4;
  constexpr float radius = door_half_width + 0.2F;
  for (int stone = 0; stone < arch_stones; ++stone) {
    const float angle = render::full_turn / 2 * (static_cast<float>(stone) + 0.5F) / arch_stones;
    const float length = stone == arch_stones / 2 ? 0.68F : 0.46F;
    model.box({{radius * std::cos(angle), door_springing + radius * std::sin(angle), door_z - 0.2F},
               {length, 0.38F, stone % 2 == 0 ? 0.8F : 0.86F},
               {0, 0, angle}},
              {palette::stone.albedo * (stone % 2 == 0 ? 0.6F : 0.9F)});
  }
  for (int stone = 0; stone < jamb_stones; ++stone) {
    const float y = door_springing * (static_cast<float>(stone) + 0.5F) / jamb_stones;
    for (const float x : {-radius, radius}) {
      model.box({{x, y, door_z - 0.2F}, {stone % 2 == 0 ? 0.52F : 0.42F, 0.41F, 0.82F}},
                {palette::stone.albedo * (stone % 2 == 0 ? 0.8F : 0.55F)});
    }
  }
}

void add_brazier(Model& model, glm::vec3 mouth) {
  model.turn({.profile = {{0, -0.35F}, {0.2F, -0.22F}, {0.27F, 0}}}, {mouth}, palette::iron);
  model.turn({.profile = {{0.25F, -0.02F}, {0, 0.08F}}}, {mouth}, {{}, palette::cinder * 3.F});
  model.limb({mouth.x * 0.85F, mouth.y - 0.9F, mouth.z - 0.5F}, mouth - glm::vec3(0, 0.3F, 0),
             {0.06F, 0.06F}, palette::iron);
}

std::array<Vertex, 4> block_outline(glm::vec2 half, float z, float shade) {
  const Material material{render::Colour(shade), palette::ember};
  return {{{{-half.x, -half.y, z}, material},
           {{half.x, -half.y, z}, material},
           {{half.x, half.y, z}, material},
           {{-half.x, half.y, z}, material}}};
}

std::array<Vertex, 4> block_joint() {
  return block_outline({0.5F, 0.5F}, 0.38F, 0.3F);
}

}  // namespace

Model block_face_model() {
  const auto face = block_outline({0.44F, 0.39F}, 0.5F, 1);
  Model model;
  model.wall(block_joint(), face);
  model.quad(face[0], face[1], face[2], face[3]);
  return model;
}

Model block_model() {
  const auto back = block_outline({0.5F, 0.5F}, -0.5F, 0.55F);
  Model model = block_face_model();
  model.wall(back, block_joint());
  model.quad(back[3], back[2], back[1], back[0]);
  return model;
}

Model foundation_model() {
  constexpr float foot = model_foot_radius;
  Model model;
  model.turn({.profile = {{foot + 0.55F, -0.2F},
                          {foot + 0.5F, 0.14F},
                          {foot + 0.25F, 0.15F},
                          {foot + 0.2F, 0.32F},
                          {0, 0.34F}},
              .sides = 14,
              .roughness = 0.006F},
             {}, palette::ash);
  model.mottle(0.15F);
  return model;
}

Model gate_model() {
  Model model;
  add_door(model);
  add_door_frame(model);
  add_brazier(model, brazier_mouth);
  add_brazier(model, brazier_mouth * glm::vec3(-1, 1, 1));
  return model;
}

Model banner_model() {
  constexpr int folds = 4;
  constexpr float half_width = 0.42F;
  constexpr std::array<float, folds + 1> lengths{2.3F, 1.95F, 1.7F, 2.05F, 2.5F};
  const auto edge = [&](std::size_t fold, float drop) {
    const float x = half_width * (2 * static_cast<float>(fold) / folds - 1);
    const float z = fold % 2 == 0 ? 0 : 0.07F;
    return Vertex{{x, -lengths.at(fold) * drop, z},
                  {palette::cloth.albedo, palette::cloth.albedo * 0.03F}};
  };
  Model model;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    model.quad(edge(fold, 1), edge(fold + 1, 1), edge(fold + 1, 0), edge(fold, 0));
  }
  model.box({{0, 0, 0.05F}, {1.15F, 0.09F, 0.12F}}, palette::brass);
  model.box({{0, -0.8F, 0.08F}, {0.38F, 0.38F, 0.02F}, {0, 0, render::full_turn / 8}},
            palette::brass);
  model.box({{0, -0.8F, 0.1F}, {0.2F, 0.2F, 0.02F}, {0, 0, render::full_turn / 8}}, palette::cloth);
  return model;
}

Model heart_model() {
  Model model;
  model.turn({.profile = {{0, -1}, {0.42F, -0.1F}, {0.36F, 0.3F}, {0, 1}}}, {},
             {palette::arcane, palette::arcane * 0.9F},
             {palette::arcane, palette::pale_arcane * 2.2F});
  model.mottle(0.7F);
  return model;
}

}  // namespace cataclysm::scene
