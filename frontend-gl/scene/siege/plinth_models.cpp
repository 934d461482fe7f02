#include "scene/siege/plinth_models.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"
#include "scene/siege/part.hpp"
#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

using render::Material;
using render::Model;

constexpr float top_radius = view::plinth_radius;
constexpr float top_height = view::plinth_height;
constexpr int plinth_sides = 8;
constexpr Material white{render::Colour(1)};

Model outlined(const Model& model) {
  Part part{model};
  part.outline();
  return part.model;
}

void add_cap(Model& model, const Material& under, const Material& top) {
  model.turn({.profile = {{top_radius * 0.74F, top_height - 0.32F},
                          {top_radius, top_height - 0.17F},
                          {top_radius, top_height - 0.04F},
                          {top_radius * 0.94F, top_height},
                          {0, top_height}},
              .sides = plinth_sides},
             {}, under, top);
}

Model build_plinth() {
  Model model;
  // Its footing reaches down to the bed of a mire.
  model.turn({.profile = {{top_radius * 1.08F, -0.6F},
                          {top_radius * 1.05F, 0.14F},
                          {top_radius * 0.92F, 0.18F},
                          {top_radius * 0.9F, 0.3F},
                          {top_radius * 0.76F, 0.4F}},
              .sides = plinth_sides,
              .roughness = 0.015F},
             {}, palette::dark_stone, palette::stone);
  model.turn({.profile = {{top_radius * 0.76F, 0.4F}, {top_radius * 0.74F, top_height - 0.32F}},
              .sides = plinth_sides},
             {}, palette::ash, palette::dark_stone);
  add_cap(model, palette::stone, {palette::stone.albedo * 1.3F});
  model.mottle(0.1F);
  return outlined(model);
}

Model build_conjured_cap() {
  const Material spectral{palette::witchfire * 0.15F, palette::witchfire * 1.1F};
  const Material deep{palette::arcane * 0.1F, palette::frost * 0.6F};
  Model model;
  add_cap(model, deep, spectral);
  model.turn({.profile = {{0, top_height - 0.75F}, {top_radius * 0.74F, top_height - 0.32F}},
              .sides = plinth_sides},
             {}, deep);
  model.mottle(0.3F);
  return model;
}

Model build_drape() {
  Model model;
  model.add(maps::slab({{-0.42F, 0}, {-0.42F, -0.62F}, {0, -0.92F}, {0.42F, -0.62F}, {0.42F, 0}},
                       0.03F, white),
            {{0, top_height - 0.15F, top_radius * 0.93F}});
  return model;
}

// A gold rim, then horns at its sides, and then longer ones behind them.
Model build_rank(int rank) {
  const Material gold{palette::gold, palette::gold * 0.2F};
  Model model;
  model.turn({.profile = {{top_radius * 1.04F, top_height - 0.18F},
                          {top_radius * 1.04F, top_height - 0.02F},
                          {top_radius * 0.9F, top_height + 0.01F}},
              .sides = plinth_sides},
             {}, gold);
  for (int pair = 1; pair < rank; ++pair) {
    const auto drop = static_cast<float>(pair - 1) * 0.36F;
    for (const float side : {-1.F, 1.F}) {
      const glm::vec3 root(side * top_radius * 0.7F, top_height - 0.3F - drop, 0.3F);
      const glm::vec3 bend = root + glm::vec3(side * 0.45F, 0.1F, 0);
      model.limb(root, bend, {0.16F, 0.13F}, gold);
      model.limb(bend, bend + glm::vec3(side * 0.18F, 0.42F, 0), {0.13F, 0}, gold);
    }
  }
  return outlined(model);
}

Model build_gem() {
  Model model;
  model.turn({.profile = {{0, -0.5F}, {0.36F, 0}, {0, 0.5F}}, .sides = 4}, {}, white);
  return outlined(model);
}

}  // namespace

const Model& plinth_model() {
  static const Model model = build_plinth();
  return model;
}

const Model& conjured_cap_model() {
  static const Model model = build_conjured_cap();
  return model;
}

const Model& drape_model() {
  static const Model model = build_drape();
  return model;
}

const Model& rank_model(int rank) {
  static const std::array models{build_rank(1), build_rank(2), build_rank(3)};
  return models.at(std::min(static_cast<std::size_t>(rank), models.size()) - 1);
}

const Model& gem_model() {
  static const Model model = build_gem();
  return model;
}

}  // namespace cataclysm::scene
