#include <cmath>

#include "render/motion.hpp"
#include "scene/siege/sentry_models.hpp"

// The arcane and aegis families.

namespace cataclysm::scene::models {
namespace {

using render::full_turn;
using render::Material;
using render::rgb;
using stuff::copper;
using stuff::gilt;
using stuff::glowing;
using stuff::marble;

constexpr render::Colour ice = rgb(0x90dcff);
constexpr render::Colour water = rgb(0x40a0ff);
constexpr Material amethyst{rgb(0x8050d8), palette::arcane * 0.12F};
constexpr Material slate{rgb(0x8880b0)};
/// Dark, so that a hero shows against a wall of it.
constexpr Material granite{rgb(0x66709c)};
constexpr Material briar{rgb(0x4c9858)};

/// One of `count` places round an upright axis.
glm::vec3 round_about(int place, int count, float radius, float height) {
  const float angle = full_turn * static_cast<float>(place) / static_cast<float>(count);
  return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

void add_splinters(Part& orbit, int count, float radius, const Material& material) {
  for (int place = 0; place < count; ++place) {
    const glm::vec3 at =
        round_about(place, count, radius, 0.45F * static_cast<float>(place % 3 - 1));
    orbit.crystal(at - glm::vec3(0, 0.28F, 0), at + glm::vec3(0, 0.24F, 0), 0.16F, 0.6F, material);
  }
}

void add_eye(Part& heart, float z, render::Colour iris) {
  heart.plate(
      {{-0.36F, 0}, {-0.14F, -0.17F}, {0.14F, -0.17F}, {0.36F, 0}, {0.14F, 0.17F}, {-0.14F, 0.17F}},
      0.1F, glowing(palette::cream, 0.9F), z);
  heart.ball({0, 0, z + 0.05F}, {0.16F, 0.16F, 0.06F}, {{}, iris * 1.2F});
  heart.block({0, 0, z + 0.11F}, {0.06F, 0.22F, 0.03F}, stuff::soot);
}

void add_disc(Part& part, float height, float radius, const Material& material) {
  part.lathe({{0.15F, -0.08F}, {radius, -0.07F}, {radius, 0.06F}, {0.15F, 0.1F}}, material,
             {0, height, 0});
}

SentryModel conductor(float height, render::Colour glow) {
  SentryModel sentry{.weapon = Weapon::spark, .glow = glow, .pivot = {0, height}};
  sentry.base.lathe({{0.72F, 0}, {0.5F, 0.36F}, {0, 0.36F}}, slate);
  return sentry;
}

void add_basin(Part& part, float height, float radius) {
  const glm::vec3 at(0, height, 0);
  part.lathe({{0.16F, -radius * 0.55F}, {radius * 0.75F, -radius * 0.36F}, {radius, -0.06F}},
             marble, at);
  part.lathe({{radius * 1.04F, -0.08F}, {radius * 1.04F, 0.04F}, {radius * 0.88F, 0.04F}}, gilt,
             at);
  part.lathe({{radius * 0.88F, 0.03F}, {0, 0.12F}}, glowing(water, 1.2F), at);
}

SentryModel fountain(float height) {
  SentryModel sentry{.glow = water, .pivot = {0, height}};
  sentry.base.lathe({{0.6F, 0}, {0.5F, 0.14F}, {0.2F, 0.3F}, {0.16F, 0.8F}}, marble);
  return sentry;
}

void add_drop(Part& part, glm::vec3 at, float size) {
  Part drop;
  drop.lathe({{0, -0.9F}, {0.65F, -0.65F}, {0.85F, -0.1F}, {0.45F, 0.7F}, {0, 1.5F}},
             glowing(water, 1.5F), {}, 6);
  drop.model.mottle(0.45F);
  part.model.add(drop.model, {at, glm::vec3(size)});
}

void add_spouts(Part& part, float radius, float top, float bottom) {
  for (const float side : both_sides) {
    part.chain({{side * radius * 0.6F, top + 0.05F},
                {side * (radius + 0.06F), top - 0.04F},
                {side * (radius + 0.2F), top - 0.35F},
                {side * (radius + 0.22F), bottom}},
               {0.11F, 0.06F}, glowing(water, 1.1F), radius * 0.45F);
  }
}

}  // namespace

SentryModel obelisk() {
  SentryModel sentry{.weapon = Weapon::ray, .glow = palette::arcane, .pivot = {0, 1.4F}};
  sentry.heart.lathe({{0, -1.25F}, {0.68F, -0.9F}, {0.46F, 0.62F}}, amethyst, {}, 4);
  sentry.heart.lathe({{0.5F, 0.68F}, {0, 1.2F}}, glowing(palette::arcane, 1.1F), {}, 4);
  sentry.heart.lathe({{0.72F, -0.95F}, {0.7F, -0.78F}, {0, -0.78F}}, gilt, {}, 4);
  sentry.heart.lathe({{0.54F, 0.55F}, {0.54F, 0.69F}, {0, 0.69F}}, gilt, {}, 4);
  add_eye(sentry.heart, 0.38F, palette::magenta);
  add_splinters(sentry.orbit, 3, 0.9F, glowing(palette::arcane, 0.6F));
  return sentry;
}

SentryModel glacier() {
  SentryModel sentry{.weapon = Weapon::ray, .glow = ice, .pivot = {0, 1.4F}};
  sentry.heart.crystal({0, -1.5F, 0}, {0, 1.25F, 0}, 0.62F, 0.62F, glowing(ice, 0.35F));
  add_eye(sentry.heart, 0.42F, water);
  for (const float side : both_sides) {
    sentry.base.crystal({side * 0.3F, -0.2F, 0}, {side * 0.95F, 1.55F, -0.1F}, 0.34F, 0.62F,
                        glowing(water, 0.3F));
    sentry.base.crystal({side * 0.3F, -0.1F, 0.4F}, {side * 1.05F, 0.7F, 0.5F}, 0.22F, 0.55F,
                        glowing(ice, 0.3F));
  }
  add_splinters(sentry.orbit, 2, 1, glowing(ice, 0.8F));
  return sentry;
}

SentryModel leech() {
  const Material garnet{rgb(0xb02850), palette::blood * 0.08F};
  SentryModel sentry{.weapon = Weapon::ray, .glow = rgb(0xff3870), .pivot = {0, 1.65F}};
  sentry.heart.lathe({{0, -1.05F}, {0.72F, 0.35F}, {0, 0.7F}}, garnet, {}, 4);
  sentry.heart.lathe({{0.72F, 0.26F}, {0.78F, 0.38F}, {0, 0.42F}}, gilt, {}, 4);
  add_eye(sentry.heart, 0.42F, palette::blood);
  for (const float side : both_sides) {
    sentry.heart.chain({{side * 0.4F, 0.3F},
                        {side * 0.85F, 0.15F},
                        {side * 0.88F, -0.45F},
                        {side * 0.55F, -1.05F}},
                       {0.2F, 0}, stuff::twine);
    sentry.heart.chain({{side * 0.3F, 0.4F}, {side * 0.55F, 0.72F}, {side * 0.45F, 1}}, {0.15F, 0},
                       garnet);
  }
  add_drop(sentry.base, {0, 0.24F, 0}, 0.26F);
  return sentry;
}

SentryModel coil() {
  SentryModel sentry = conductor(2.12F, colour_of(EffectKind::lightning));
  sentry.base.lathe({{0.3F, 0.36F}, {0.14F, 1.75F}}, copper, {}, 6);
  add_disc(sentry.base, 0.75F, 0.66F, gilt);
  add_disc(sentry.base, 1.12F, 0.52F, gilt);
  add_disc(sentry.base, 1.46F, 0.38F, gilt);
  sentry.base.hoop({0, 2.12F, 0}, {0.42F, {0.11F, 0.2F}, full_turn * 0.42F, full_turn * 1.08F, 7},
                   gilt);
  sentry.orbit.ball({}, glm::vec3(0.25F), glowing(sentry.glow, 2));
  return sentry;
}

SentryModel capacitor() {
  SentryModel sentry = conductor(2.15F, rgb(0xffe060));
  sentry.base.lathe({{0.56F, 0.4F}, {0.56F, 1.5F}}, glowing(palette::arcane, 0.7F));
  add_disc(sentry.base, 0.42F, 0.72F, copper);
  add_disc(sentry.base, 1.52F, 0.72F, copper);
  sentry.base.chain({{0.14F, 1.38F}, {-0.14F, 0.95F}, {0.14F, 1}, {-0.12F, 0.55F}}, {0.1F, 0.04F},
                    glowing(sentry.glow, 2), 0.56F);
  for (const float side : both_sides) {
    sentry.base.chain({{side * 0.62F, 0.4F}, {side * 0.62F, 1.55F}}, {0.09F, 0.09F}, gilt, 0.2F);
    sentry.base.chain({{side * 0.35F, 1.55F}, {side * 0.75F, 1.9F}, {side * 0.62F, 2.25F}},
                      {0.12F, 0.07F}, copper);
    sentry.base.ball({side * 0.6F, 2.3F, 0}, glm::vec3(0.19F), stuff::steel);
  }
  sentry.orbit.crystal({0, -0.32F, 0}, {0, 0.32F, 0}, 0.24F, 0.5F, glowing(sentry.glow, 2));
  return sentry;
}

SentryModel tempest() {
  const Material underside{rgb(0x4848a0), ice * 0.25F};
  const Material top{rgb(0xb0b0e0)};
  SentryModel sentry = conductor(1.85F, ice);
  sentry.base.lathe({{0.22F, 0.36F}, {0.08F, 1.2F}, {0, 1.65F}}, stuff::steel, {}, 6);
  add_disc(sentry.base, 0.7F, 0.42F, copper);
  for (const float side : both_sides) {
    sentry.base.chain({{0, 0.85F}, {side * 0.55F, 1}, {side * 0.42F, 1.25F}, {side * 0.68F, 1.6F}},
                      {0.1F, 0.02F}, glowing(ice, 1));
  }
  constexpr int puffs = 5;
  for (int puff = 0; puff < puffs; ++puff) {
    sentry.orbit.model.add(maps::clump(puff, underside, top),
                           {round_about(puff, puffs, 0.62F, 0.26F), {0.5F, 0.36F, 0.5F}});
  }
  sentry.orbit.model.add(maps::clump(puffs, top, top), {{0, 0.45F, 0}, {0.6F, 0.45F, 0.6F}});
  return sentry;
}

SentryModel font() {
  SentryModel sentry = fountain(1.8F);
  add_basin(sentry.base, 1.1F, 0.74F);
  add_spouts(sentry.base, 0.5F, 1.1F, 0);
  for (const float side : both_sides) {
    for (const float feather : {0.F, 1.F, 2.F}) {
      sentry.base.crystal({side * 0.6F, 1.05F, -0.1F},
                          {side * (0.95F + feather * 0.13F), 2.1F - feather * 0.33F, -0.1F}, 0.15F,
                          0.5F, marble);
    }
  }
  add_drop(sentry.orbit, {}, 0.42F);
  return sentry;
}

SentryModel lens() {
  SentryModel sentry = fountain(1.75F);
  sentry.glow = palette::pale_arcane;
  add_basin(sentry.base, 0.7F, 0.55F);
  sentry.heart.hoop({}, {.radius = 0.68F, .section = {0.14F, 0.2F}, .segments = 12}, gilt);
  Part glass;
  glass.ball({}, {0.62F, 0.62F, 0.2F}, glowing(ice, 0.55F));
  glass.model.mottle(0.6F);
  sentry.heart.model.add(glass.model, {});
  for (const float side : both_sides) {
    sentry.heart.rod({side * 0.7F, 0, 0}, {side * 1.12F, 0, 0}, {0.16F, 0}, gilt);
    sentry.heart.rod({side * 0.5F, 0.5F, 0}, {side * 0.76F, 0.76F, 0}, {0.12F, 0}, gilt);
  }
  return sentry;
}

SentryModel wellspring() {
  SentryModel sentry = fountain(2.2F);
  sentry.base.lathe({{0.16F, 0.6F}, {0.11F, 1.8F}}, marble);
  add_basin(sentry.base, 0.55F, 0.95F);
  add_basin(sentry.base, 1.25F, 0.62F);
  add_basin(sentry.base, 1.8F, 0.36F);
  add_spouts(sentry.base, 0.5F, 1.25F, 0.55F);
  add_spouts(sentry.base, 0.26F, 1.8F, 1.25F);
  add_drop(sentry.orbit, {}, 0.27F);
  for (int place = 0; place < 3; ++place) {
    add_drop(sentry.orbit, round_about(place, 3, 0.7F, -0.15F), 0.13F);
  }
  return sentry;
}

SentryModel pylon() {
  SentryModel sentry{.glow = palette::witchfire, .pivot = {0, 1.55F}};
  sentry.base.lathe({{0.66F, 0}, {0.48F, 0.34F}, {0, 0.34F}}, gilt);
  for (const float side : both_sides) {
    sentry.base.chain({{side * 0.3F, 0.25F},
                       {side * 0.72F, 0.65F},
                       {side * 0.86F, 1.2F},
                       {side * 0.76F, 1.7F},
                       {side * 0.52F, 2.1F}},
                      {0.3F, 0}, marble);
  }
  sentry.orbit.crystal({0, -0.9F, 0}, {0, 0.95F, 0}, 0.46F, 0.52F, glowing(sentry.glow, 0.9F));
  return sentry;
}

SentryModel bastion() {
  SentryModel sentry{.glow = palette::frost, .pivot = {0, 2.1F}};
  sentry.base.lathe({{0.8F, 0}, {0.64F, 1.15F}, {0.86F, 1.3F}, {0.86F, 1.5F}, {0, 1.5F}}, granite);
  constexpr int merlons = 6;
  for (int merlon = 0; merlon < merlons; ++merlon) {
    sentry.base.block(round_about(merlon, merlons, 0.68F, 1.64F), {0.32F, 0.32F, 0.3F}, granite);
  }
  sentry.base.model.mottle(0.15F);
  sentry.base.plate({{-0.46F, 1.15F}, {-0.42F, 0.5F}, {0, 0.1F}, {0.42F, 0.5F}, {0.46F, 1.15F}},
                    0.1F, gilt, 0.76F);
  sentry.base.plate({{-0.34F, 1.05F}, {-0.31F, 0.55F}, {0, 0.26F}, {0.31F, 0.55F}, {0.34F, 1.05F}},
                    0.1F, glowing(water, 0.6F), 0.8F);
  sentry.orbit.crystal({0, -0.5F, 0}, {0, 0.52F, 0}, 0.36F, 0.5F, glowing(palette::witchfire, 1));
  return sentry;
}

SentryModel thorn() {
  SentryModel sentry{.glow = rgb(0xff5078), .pivot = {0, 1.45F}};
  sentry.base.lathe({{0.66F, 0}, {0.4F, 0.34F}, {0, 0.4F}}, stuff::walnut);
  for (const float side : both_sides) {
    const Part::Points stem{{side * -0.3F, 0.2F},  {side * 0.5F, 0.6F},  {side * 0.8F, 1.15F},
                            {side * 0.72F, 1.75F}, {side * 0.36F, 2.2F}, {side * -0.1F, 2.35F}};
    sentry.base.chain(stem, {0.22F, 0.05F}, briar, side * 0.1F);
    for (const glm::vec2 knot : stem) {
      const glm::vec2 tip = knot + (knot - sentry.pivot) * 0.5F + glm::vec2(0, 0.2F);
      sentry.base.rod({knot, side * 0.1F}, {tip, side * 0.1F}, {0.13F, 0}, stuff::twine);
    }
  }
  sentry.orbit.crystal({0, -0.62F, 0}, {0, 0.6F, 0}, 0.42F, 0.55F, glowing(sentry.glow, 0.9F));
  return sentry;
}

}  // namespace cataclysm::scene::models
