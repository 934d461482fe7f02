#include "scene/diorama/furniture.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "scene/props.hpp"
#include "scene/siege/part.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Dice;
using render::Material;
using render::Model;
using render::rgb;

constexpr render::Colour firelight = rgb(0xffb050);
constexpr Material wax{palette::cream, palette::ember * 0.3F};
constexpr Material timber{rgb(0x94643c)};

Model scaled(const Model& model, float scale) {
  Model smaller;
  smaller.add(model, {.scale = glm::vec3(scale)});
  return smaller;
}

void add_barrel(Part& part, glm::vec3 at) {
  part.lathe({{0.32F, 0}, {0.42F, 0.3F}, {0.42F, 0.65F}, {0.32F, 0.95F}, {0, 0.9F}}, timber, at, 7);
  for (const float y : {0.24F, 0.62F}) {
    part.lathe({{0.43F, y}, {0.43F, y + 0.09F}}, palette::iron, at, 7);
  }
}

Model stores(Dice& dice) {
  Part part;
  const float side = dice.chance(0.5F) ? 1 : -1;
  add_barrel(part, {-0.45F * side, 0, -0.1F});
  Part crate;
  crate.block({0, 0.36F, 0}, glm::vec3(0.72F), stuff::walnut);
  crate.block({0, 0.36F, 0.37F}, {0.9F, 0.12F, 0.04F}, timber, 0.78F);
  for (const float edge : both_sides) {
    crate.block({edge * 0.32F, 0.37F, 0}, {0.12F, 0.76F, 0.8F}, timber);
  }
  part.model.add(crate.model,
                 {.position = {0.45F * side, 0, 0.1F}, .angles = dice.spread({0, 0.5F, 0})});
  part.model.mottle(0.15F);
  return std::move(part.model);
}

Model bookcase(Dice& dice) {
  constexpr std::array bindings{rgb(0xc04050), rgb(0x4878b8), rgb(0xd0a850), rgb(0x50987c)};
  constexpr float shelf_gap = 0.62F;
  Part part;
  part.block({0, 0.95F, -0.22F}, {1.6F, 1.9F, 0.08F}, {stuff::walnut.albedo * 0.4F});
  for (const float side : both_sides) {
    part.block({side * 0.8F, 1, 0}, {0.12F, 2, 0.56F}, stuff::walnut);
  }
  for (int shelf = 0; shelf <= 3; ++shelf) {
    const float y = 0.06F + shelf_gap * static_cast<float>(shelf);
    part.block({0, y, 0}, {1.6F, 0.08F, 0.5F}, timber);
    for (int book = 0; book < 6 && shelf < 3; ++book) {
      const float height = dice.between(0.34F, 0.5F);
      const render::Colour binding = bindings[static_cast<std::size_t>(dice.whole(0, 3))];
      if (dice.chance(0.8F)) {
        part.block({0.23F * static_cast<float>(book) - 0.58F, y + height / 2, 0.12F},
                   {0.19F, height, 0.26F}, {binding, binding * 0.05F}, dice.spread(0.12F));
      }
    }
  }
  return std::move(part.model);
}

Furnishing candles(Dice& dice) {
  constexpr float tallest = 0.6F;
  Part part;
  part.lathe({{0.42F, 0}, {0, 0.08F}}, wax, {}, 6);
  part.lathe({{0.11F, 0}, {0.1F, tallest}, {0, tallest}}, wax, {}, 5);
  for (const float side : {-0.24F, 0.22F, 0.05F}) {
    const float height = dice.between(0.2F, 0.42F);
    const glm::vec3 foot(side, 0, 0.26F - side * side * 3);
    part.lathe({{0.09F, 0}, {0.08F, height}, {0, height}}, wax, foot, 5);
    part.lathe({{0.05F, height + 0.04F}, {0, height + 0.22F}}, {{}, firelight * 3.F}, foot, 3);
  }
  return {std::move(part.model), Lamp{{0, tallest, 0}, firelight * 0.7F, 0.28F, 3.4F}};
}

Furnishing brazier() {
  Part part;
  part.lathe({{0.4F, 0}, {0.12F, 0.2F}, {0.12F, 0.6F}, {0.55F, 0.95F}, {0.45F, 0.95F}},
             palette::brass, {}, 6);
  part.lathe({{0.46F, 0.9F}, {0, 1}}, {{}, palette::cinder * 1.5F}, {}, 6);
  return {std::move(part.model), Lamp{{0, 0.95F, 0}, firelight, 0.85F, 5}};
}

Model bones(int seed) {
  Part part;
  part.model.add(ribcage(seed), {.position = {0.15F, 0, -0.1F}, .scale = glm::vec3(0.5F)});
  part.ball({-0.55F, 0.3F, 0.3F}, {0.27F, 0.26F, 0.27F}, palette::bone);
  part.block({-0.55F, 0.1F, 0.42F}, {0.28F, 0.2F, 0.26F}, palette::bone);
  for (const float side : both_sides) {
    part.block({-0.55F + side * 0.11F, 0.32F, 0.52F}, glm::vec3(0.12F), stuff::soot);
  }
  return std::move(part.model);
}

Model weeds(const Style& style, int seed) {
  Model model;
  for (int clump = 0; clump < 3; ++clump) {
    model.add(tuft(seed + clump, {style.stain * 1.8F}),
              {Dice(seed, clump).spread({0.5F, 0, 0.3F}), {1.9F, 1.9F, 1}});
  }
  return model;
}

}  // namespace

Furnishing make_prop(Prop prop, const Style& style, int seed) {
  Dice dice(seed);
  switch (prop) {
    case Prop::crystals:
      return {scaled(crystal_cluster(seed, style.glow), 0.95F),
              Lamp{{0, 1, 0.3F}, style.glow, 0, 5}};
    case Prop::toadstools:
      return {scaled(toadstools(seed, style.glow), 1.7F),
              Lamp{{0, 0.8F, 0.2F}, style.glow * 0.5F, 0, 3.5F}};
    case Prop::weeds:
      return {weeds(style, seed), {}};
    case Prop::column:
      return {scaled(broken_column(seed), 0.85F), {}};
    case Prop::stores:
      return {stores(dice), {}};
    case Prop::bookcase:
      return {bookcase(dice), {}};
    case Prop::candles:
      return candles(dice);
    case Prop::bones:
      return {bones(seed), {}};
    case Prop::graves:
      return {scaled(graves(seed), 0.8F), {}};
    case Prop::brazier:
      break;
  }
  return brazier();
}

Furnishing sconce() {
  constexpr glm::vec3 cup{0, 0.95F, 0.24F};
  Part part;
  part.block({0, 0.65F, 0}, {0.2F, 0.5F, 0.08F}, palette::charcoal);
  part.rod({0, 0.5F, 0}, cup, {0.05F, 0.07F}, palette::charcoal);
  part.lathe({{0.06F, -0.14F}, {0.19F, 0.06F}, {0, 0.04F}}, palette::iron, cup, 5);
  return {std::move(part.model), Lamp{cup, firelight, 0.55F, 4.6F}};
}

Model banner(const Style& style, float length) {
  const Material cloth{style.cloth, style.cloth * 0.08F};
  Part part;
  part.plate(
      {{-0.38F, 0}, {-0.38F, 0.3F - length}, {0, -length}, {0.38F, 0.3F - length}, {0.38F, 0}},
      0.04F, cloth, 0.05F);
  part.block({0, -length * 0.42F, 0.08F}, {0.26F, 0.26F, 0.03F}, stuff::gilt, 0.785F);
  part.block({0, 0, 0.07F}, {1, 0.08F, 0.08F}, stuff::gilt);
  return std::move(part.model);
}

Model ladder_model() {
  constexpr int rungs = 7;
  constexpr float half_width = 0.46F;
  const auto lit = [](float share) {
    return Material{stuff::walnut.albedo * 0.6F, palette::ember * (0.04F + 0.5F * share * share)};
  };
  const auto along = [](float x, float share) {
    return glm::vec3(x, ladder_height * share, 0.3F - 0.9F * share);
  };
  Part part;
  for (int rung = 0; rung < rungs; ++rung) {
    const float from = static_cast<float>(rung) / rungs;
    const float to = from + 1.F / rungs;
    const float between = (from + to) / 2;
    for (const float side : {-half_width, half_width}) {
      part.rod(along(side, from), along(side, to), glm::vec2(0.12F), lit(from));
    }
    part.rod(along(-half_width, between), along(half_width, between), glm::vec2(0.085F), lit(from));
  }
  return std::move(part.model);
}

Model hatchway_model() {
  constexpr float edge = trapdoor_side / 2 + 0.08F;
  Part part;
  part.block({0, 0.02F, 0}, {trapdoor_side, 0.06F, trapdoor_side}, {{}, palette::arcane * 0.03F});
  for (const float side : both_sides) {
    part.block({side * edge, 0.04F, 0}, {0.16F, 0.14F, edge * 2 + 0.16F}, palette::dark_stone);
    part.block({0, 0.04F, side * edge}, {edge * 2, 0.13F, 0.16F}, palette::dark_stone);
  }
  return std::move(part.model);
}

Model trapdoor_model() {
  constexpr int planks = 4;
  constexpr float width = trapdoor_side / planks;
  Part part;
  for (int plank = 0; plank < planks; ++plank) {
    part.block({(static_cast<float>(plank) - 1.5F) * width, 0, trapdoor_side / 2},
               {width - 0.04F, 0.08F, trapdoor_side},
               {timber.albedo * Dice(plank).between(0.55F, 0.9F)});
  }
  for (const float along : {0.22F, 0.78F}) {
    part.block({0, 0, trapdoor_side * along}, {trapdoor_side, 0.11F, 0.13F}, palette::iron);
  }
  return std::move(part.model);
}

Model loose_block() {
  Model model;
  model.box({.scale = {1.3F, 0.7F, 0.9F}}, {render::Colour(1)});
  model.mottle(0.12F);
  return model;
}

}  // namespace cataclysm::scene::diorama
