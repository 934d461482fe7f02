#include "scene/workbench_model.hpp"

#include <cmath>

#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::Model;
using render::Vertex;

constexpr float table_height = 1.05F;
constexpr float table_x = -1.2F;

void add_cauldron(Model& model) {
  model.turn({.profile = {{0, -1.05F},
                          {0.5F, -0.98F},
                          {0.78F, -0.62F},
                          {0.74F, -0.28F},
                          {0.58F, -0.08F},
                          {0.72F, -0.04F},
                          {0.72F, 0.06F},
                          {0.56F, 0.06F}},
              .sides = 10},
             {cauldron_mouth}, palette::iron);
  model.turn({.profile = {{0.6F, 0.04F}, {0.35F, 0.13F}, {0, 0.15F}}, .sides = 10},
             {cauldron_mouth}, {{}, palette::brew * 1.3F});
  const glm::vec3 hearth(cauldron_mouth.x, 0, cauldron_mouth.z);
  for (const float side : {-1.F, 1.F}) {
    model.limb(hearth + glm::vec3(side * 0.72F, 0, 0.3F),
               hearth + glm::vec3(side * 0.5F, 0.7F, 0.2F), {0.07F, 0.14F}, palette::iron);
    model.limb(hearth + glm::vec3(side * 0.55F, 0.05F, 0.8F),
               hearth + glm::vec3(-side * 0.2F, 0.2F, 0), {0.12F, 0.1F}, palette::wood);
  }
  model.limb(cauldron_mouth, cauldron_mouth + glm::vec3(0.65F, 0.85F, -0.2F), {0.05F, 0.05F},
             palette::wood);
}

void add_table(Model& model) {
  model.box({{table_x, table_height, 0}, {2.9F, 0.15F, 1.1F}}, palette::wood);
  model.box({{table_x, 0.35F, 0}, {2.4F, 0.08F, 0.8F}}, palette::wood);
  for (const float x : {-1.2F, 1.2F}) {
    for (const float z : {-0.4F, 0.4F}) {
      model.box({{table_x + x, table_height / 2, z}, {0.16F, table_height, 0.16F}}, palette::wood);
    }
  }
  float y = 0.46F;
  for (const render::Colour& binding : {palette::cloth.albedo, palette::frost, palette::gold}) {
    model.box({{table_x + 0.5F, y, 0.2F}, {0.65F, 0.13F, 0.45F}, {0, y * 9, 0}}, {binding * 0.5F});
    y += 0.14F;
  }
  model.turn({.profile = {{0.36F, 0}, {0.45F, 0.45F}, {0.36F, 0.9F}, {0, 0.9F}}, .sides = 8},
             {{table_x - 2.05F, 0, 0.4F}}, palette::wood);
  for (const float hoop : {0.18F, 0.66F}) {
    model.turn({.profile = {{0.44F, hoop}, {0.44F, hoop + 0.08F}}, .sides = 8},
               {{table_x - 2.05F, 0, 0.4F}}, palette::iron);
  }
}

void add_spellbook(Model& model) {
  Model book;
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 opening(0, -side * 0.25F, 0);
    book.box({{side * 0.27F, 0, 0}, {0.56F, 0.76F, 0.05F}, opening}, palette::cloth);
    book.box({{side * 0.235F, 0, 0.05F}, {0.46F, 0.66F, 0.07F}, opening},
             {palette::cream * 0.5F, palette::gold * 0.3F});
    for (const float line : {-0.2F, -0.07F, 0.06F, 0.19F}) {
      book.box({{side * 0.23F, line, 0.1F}, {0.28F, 0.04F, 0.01F}, opening},
               {{}, palette::arcane * 0.25F});
    }
  }
  model.add(book, {.position = spellbook_spine, .angles = {-0.55F, 0, 0}});
}

void add_flasks(Model& model) {
  float x = table_x - 1.15F;
  for (const render::Colour& liquid : {palette::blood, palette::frost, palette::brew}) {
    const float height = 1 + 0.25F * std::sin(x * 9);
    model.turn({.profile = {{0.1F, 0}, {0.17F, 0.15F}, {0.05F, 0.3F}, {0.06F, 0.46F}}},
               {{x, table_height + 0.07F, 0.1F}, {1, height, 1}}, {{}, liquid * 1.3F},
               {palette::cream * 0.4F});
    x += 0.42F;
  }
}

void add_awning(Model& model) {
  constexpr render::Colour canvas = render::rgb(0x685c94);
  constexpr int stripes = 7;
  constexpr float half_width = 1.85F;
  constexpr float eaves = 3;
  for (const float side : {-1.F, 1.F}) {
    const float x = table_x + side * (half_width - 0.15F);
    model.limb({x, 0, 0.7F}, {x, eaves + 0.2F, 0.8F}, {0.09F, 0.07F}, palette::wood);
    model.limb({x, 0, -0.8F}, {x, eaves + 0.9F, -0.8F}, {0.09F, 0.07F}, palette::wood);
  }
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const render::Colour dye = canvas * (stripe % 2 == 0 ? 1 : 0.7F);
    const float rag = 0.3F + 0.16F * std::sin(static_cast<float>(stripe) * 2.4F);
    const auto point = [&](float across, float y, float z) {
      const float share = 2 * (static_cast<float>(stripe) + across) / stripes - 1;
      const float sag = 0.2F * (1 - share * share);
      return Vertex{{table_x + share * half_width, eaves + y - sag, z}, {dye}};
    };
    model.quad(point(0, 0.1F, 0.9F), point(1, 0.1F, 0.9F), point(1, 0.75F, -0.8F),
               point(0, 0.75F, -0.8F));
    model.quad(point(0, -0.08F, 0.92F), point(1, -0.08F, 0.92F), point(1, 0.1F, 0.9F),
               point(0, 0.1F, 0.9F));
    model.triangle(point(0, -0.08F, 0.92F), point(rag, -rag, 0.92F), point(1, -0.08F, 0.92F));
  }
  model.limb(bench_lamp, {bench_lamp.x, eaves - 0.1F, bench_lamp.z}, {0.025F, 0.025F},
             palette::iron);
  model.turn({.profile = {{0, -0.2F}, {0.13F, -0.15F}, {0.15F, 0.1F}}}, {bench_lamp},
             {{}, palette::ember * 3.F});
  model.turn({.profile = {{0.21F, 0.1F}, {0, 0.28F}}}, {bench_lamp}, palette::iron);
}

}  // namespace

Model workbench_model() {
  Model model;
  add_cauldron(model);
  add_table(model);
  add_flasks(model);
  model.mottle(0.12F);
  add_spellbook(model);
  add_awning(model);
  return model;
}

}  // namespace cataclysm::scene
