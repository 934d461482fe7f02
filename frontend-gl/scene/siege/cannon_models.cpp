#include "scene/siege/sentry_models.hpp"

namespace cataclysm::scene::models {
namespace {

using render::Material;
using render::rgb;
using stuff::gilt;
using stuff::glowing;
using stuff::gunmetal;
using stuff::oak;
using stuff::soot;
using stuff::walnut;

constexpr Material dragon_red{rgb(0xd83c2c)};
constexpr Material black_iron{rgb(0x50506c)};
constexpr Material sandstone{rgb(0xb09c80)};
constexpr Material lava = glowing(palette::ember, 2.2F);

void add_band(Part& part, float x, float radius, const Material& material, glm::vec3 at = {}) {
  part.barrel({{radius - 0.1F, x - 0.07F},
               {radius, x - 0.07F},
               {radius, x + 0.07F},
               {radius - 0.1F, x + 0.07F}},
              material, at);
}

/// A thick lip at `x`, with the bore inside it.
void add_mouth(Part& part, float x, float radius, const Material& lip, const Material& bore,
               glm::vec3 at = {}) {
  part.barrel({{radius * 0.75F, x - 0.24F}, {radius, x - 0.16F}, {radius, x}, {radius * 0.68F, x}},
              lip, at);
  part.barrel({{radius * 0.68F, x}, {0, x - 0.05F}}, bore, at);
}

/// A wheeled carriage with no barrel yet.
SentryModel carriage(const Material& wheels, render::Colour glow) {
  SentryModel sentry{.weapon = Weapon::ball, .glow = glow, .pivot = {-0.05F, 1.25F}, .reach = 1.3F};
  sentry.turret.plate({{-0.95F, 0}, {0.25F, 0.35F}, {0.25F, 1.1F}, {-0.3F, 1.1F}, {-0.95F, 0.22F}},
                      0.6F, walnut);
  for (const float side : both_sides) {
    sentry.turret.wheel({0, 0.62F, side * 0.48F}, 0.54F, 0.52F, wheels);
  }
  sentry.missile.ball({}, glm::vec3(0.26F), gunmetal);
  return sentry;
}

/// A squat bed with no barrel yet.
SentryModel bed(const Material& body, const Material& straps, render::Colour glow) {
  SentryModel sentry{
      .weapon = Weapon::shell, .glow = glow, .pivot = {-0.15F, 0.95F}, .reach = 1.1F};
  sentry.turret.plate({{-0.85F, 0}, {0.8F, 0}, {0.68F, 0.5F}, {-0.7F, 0.5F}}, 1.15F, body);
  for (const float side : both_sides) {
    sentry.turret.block({side * 0.5F, 0.27F, 0}, {0.13F, 0.54F, 1.2F}, straps);
    sentry.turret.plate({{-0.55F, 0.5F}, {0.3F, 0.5F}, {-0.15F, 1}}, 0.12F, body, side * 0.55F);
    sentry.turret.wheel({-0.15F, 0.8F, side * 0.68F}, 0.2F, 0.33F, gilt);
  }
  sentry.missile.ball({}, glm::vec3(0.34F), gunmetal);
  add_band(sentry.missile, 0, 0.37F, glowing(glow, 2));
  return sentry;
}

}  // namespace

SentryModel cannon() {
  SentryModel sentry = carriage(oak, palette::ember);
  sentry.arm.barrel({{0, -0.92F}, {0.32F, -0.8F}, {0.44F, -0.5F}, {0.3F, 1.15F}}, gunmetal);
  sentry.arm.ball({-1, 0, 0}, glm::vec3(0.16F), gilt);
  add_band(sentry.arm, -0.45F, 0.48F, gilt);
  add_band(sentry.arm, 0.4F, 0.41F, gilt);
  add_mouth(sentry.arm, 1.3F, 0.43F, gilt, soot);
  return sentry;
}

SentryModel firebrand() {
  SentryModel sentry = carriage(black_iron, palette::cinder + palette::ember * 0.4F);
  Part& dragon = sentry.arm;
  dragon.barrel({{0, -0.85F}, {0.44F, -0.45F}, {0.28F, 0.45F}, {0.4F, 0.75F}, {0, 0.8F}},
                dragon_red);
  dragon.plate({{0.55F, 0.05F}, {1.45F, 0.26F}, {1.38F, 0.46F}, {0.6F, 0.44F}}, 0.56F, dragon_red);
  dragon.plate({{0.55F, -0.38F}, {1.28F, -0.46F}, {1.3F, -0.32F}, {0.6F, -0.08F}}, 0.5F,
               dragon_red);
  dragon.ball({0.92F, -0.04F, 0}, {0.34F, 0.22F, 0.22F}, lava);
  dragon.chain({{-0.7F, 0}, {-1.1F, 0.15F}, {-1.2F, 0.55F}, {-0.98F, 0.85F}}, {0.2F, 0},
               dragon_red);
  for (const float x : {-0.5F, -0.15F, 0.2F}) {
    dragon.rod({x, 0.25F, 0}, {x - 0.2F, 0.8F, 0}, {0.2F, 0}, gilt);
  }
  for (const float side : both_sides) {
    dragon.chain({{0.72F, 0.38F}, {0.5F, 0.75F}, {0.2F, 1.02F}}, {0.11F, 0}, stuff::twine,
                 side * 0.2F);
    dragon.block({0.88F, 0.32F, side * 0.27F}, {0.2F, 0.09F, 0.08F}, glowing(palette::gold, 3),
                 -0.3F);
    dragon.rod({1.3F, 0.26F, side * 0.2F}, {1.32F, 0, side * 0.2F}, {0.07F, 0}, stuff::twine);
  }
  sentry.missile = {};
  sentry.missile.ball({}, glm::vec3(0.26F), lava);
  return sentry;
}

SentryModel grapeshot() {
  SentryModel sentry = carriage(dragon_red, palette::gold);
  sentry.missile = {};
  sentry.reach = 1.1F;
  sentry.arm.ball({-0.4F, 0.15F, 0}, {0.5F, 0.52F, 0.42F}, gunmetal);
  for (const float spread : {-1.F, 0.F, 1.F}) {
    Part horn;
    horn.barrel({{0.2F, 0}, {0.15F, 1.05F}, {0.24F, 1.4F}}, stuff::copper, {}, 6);
    add_mouth(horn, 1.5F, 0.29F, gilt, soot);
    sentry.arm.model.add(horn.model, {.position = {-0.35F, 0.2F + spread * 0.18F, 0},
                                      .angles = {0, 0, spread * 0.3F}});
    sentry.missile.ball({spread * spread * -0.3F, spread * 0.3F, 0}, glm::vec3(0.16F),
                        stuff::steel);
  }
  return sentry;
}

SentryModel mortar() {
  SentryModel sentry = bed(oak, gunmetal, palette::ember);
  sentry.arm.barrel({{0, -0.55F}, {0.42F, -0.42F}, {0.58F, -0.05F}, {0.6F, 1}}, gunmetal);
  add_band(sentry.arm, 0.2F, 0.64F, stuff::copper);
  add_mouth(sentry.arm, 1.15F, 0.74F, gilt, glowing(palette::cinder, 0.5F));
  return sentry;
}

SentryModel bombard() {
  SentryModel sentry = bed(black_iron, gilt, palette::blood);
  sentry.reach = 1.7F;
  sentry.arm.barrel({{0, -0.6F}, {0.5F, -0.42F}, {0.58F, 0.3F}, {0.42F, 0.45F}, {0.4F, 1.6F}},
                    black_iron);
  add_band(sentry.arm, 0.25F, 0.64F, dragon_red);
  for (const float x : {0.75F, 1.15F}) {
    add_band(sentry.arm, x, 0.48F, dragon_red);
  }
  add_mouth(sentry.arm, 1.78F, 0.54F, stuff::steel, glowing(palette::blood, 0.6F));
  sentry.missile = {};
  sentry.missile.barrel({{0, -0.9F}, {0.3F, -0.9F}, {0.3F, -0.3F}, {0, 0.2F}}, dragon_red);
  add_band(sentry.missile, -0.6F, 0.34F, lava);
  return sentry;
}

SentryModel earthshaker() {
  SentryModel sentry = bed(sandstone, walnut, palette::gold);
  sentry.reach = 0.8F;
  sentry.arm.barrel({{0, -0.5F}, {0.5F, -0.3F}, {0.62F, 0.2F}, {0.9F, 0.7F}}, sandstone, {}, 6);
  add_band(sentry.arm, 0.15F, 0.66F, lava);
  add_mouth(sentry.arm, 0.85F, 0.98F, black_iron, lava);
  for (const float side : both_sides) {
    sentry.base.rod({side * 0.95F, 1, 0}, {side * 0.85F, -0.2F, 0}, {0.17F, 0.05F}, stuff::steel);
    sentry.base.block({side * 0.97F, 1.1F, 0}, {0.46F, 0.32F, 0.46F}, sandstone, side * -0.1F);
  }
  sentry.missile = {};
  sentry.missile.model.add(maps::clump(3, lava, sandstone), {{}, glm::vec3(0.5F)});
  sentry.cocked.model.add(maps::clump(3, sandstone, sandstone), {{0.95F, 0, 0}, glm::vec3(0.52F)});
  return sentry;
}

}  // namespace cataclysm::scene::models
