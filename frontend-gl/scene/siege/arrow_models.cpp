#include "scene/siege/sentry_models.hpp"

namespace cataclysm::scene::models {
namespace {

using render::Material;
using render::rgb;
using stuff::gilt;
using stuff::glowing;
using stuff::oak;
using stuff::steel;
using stuff::walnut;

constexpr Material forest{rgb(0x4cb450)};
constexpr Material russet{rgb(0xd8843c)};
constexpr Material scarlet{rgb(0xf04038)};
constexpr Material midnight{rgb(0x5068c0)};
constexpr Material sea{rgb(0x30a8a8)};
constexpr float string_radius = 0.022F;

/// Along x, with its tip at the origin.
Part arrow(float length, float girth, const Material& head, const Material& feathers) {
  Part part;
  part.rod({-length, 0, 0}, {-girth * 4, 0, 0}, {girth, girth}, stuff::twine);
  part.crystal({-girth * 9, 0, 0}, {}, girth * 3.6F, 0.2F, head);
  for (const float side : both_sides) {
    part.rod({girth * 6 - length, 0, 0}, {-girth - length, side * girth * 4, 0},
             {girth * 2.4F, girth}, feathers);
  }
  return part;
}

void nock(SentryModel& sentry, float tip, float tilt = 0) {
  sentry.cocked.model.add(sentry.missile.model,
                          {.position = {tip, tip * tilt, 0}, .angles = {0, 0, tilt}});
}

/// A recurved bow that is held at `grip`, with its string drawn back to `draw`.
void add_bow(SentryModel& sentry, float grip, float half_span, float draw, float girth,
             const Material& material) {
  for (const float side : both_sides) {
    const float span = half_span * side;
    const glm::vec2 tip(grip - half_span * 0.42F, span * 0.92F);
    sentry.arm.chain(
        {{grip, 0}, {grip - 0.03F, span * 0.35F}, {grip - half_span * 0.2F, span * 0.7F}, tip},
        {girth, girth * 0.6F}, material);
    sentry.arm.rod({tip, 0}, {tip.x + 0.12F, span * 1.14F, 0}, {girth * 0.9F, 0}, gilt);
    sentry.cocked.rod({tip, 0}, {draw, 0, 0}, glm::vec2(string_radius), stuff::twine);
    sentry.loosed.rod({tip, 0}, {tip.x, 0, 0}, glm::vec2(string_radius), stuff::twine);
  }
}

/// A cloaked figure with no head yet. Its shoulders are the pivot.
SentryModel bowman(const Material& cloak, render::Colour glow) {
  SentryModel sentry{.weapon = Weapon::arrow, .glow = glow, .pivot = {0, 1.45F}, .reach = 1.1F};
  const Material lining{cloak.albedo * 0.5F};
  Part& body = sentry.turret;
  for (const float side : both_sides) {
    body.rod({side * 0.36F, 0, side * 0.12F}, {side * 0.1F, 0.8F, side * 0.1F}, {0.13F, 0.19F},
             walnut);
    body.block({side * 0.36F + 0.07F, 0.08F, side * 0.12F}, {0.36F, 0.16F, 0.22F}, walnut);
    sentry.arm.chain({{0, 0}, {0.4F, -0.06F}, {0.76F, 0}}, {0.13F, 0.09F}, oak, side * 0.07F);
    sentry.cocked.chain({{0.05F, -0.02F}, {-0.52F, 0.06F}}, {0.12F, 0.1F}, oak, side * 0.3F);
  }
  body.lathe({{0.4F, 0.58F}, {0.26F, 0.95F}, {0.33F, 1.4F}}, oak, {}, 6);
  body.lathe({{0.32F, 0.88F}, {0.3F, 1.02F}}, gilt, {}, 6);
  body.lathe({{0.5F, 1.18F}, {0.4F, 1.5F}, {0, 1.68F}}, cloak, {}, 6);
  body.plate({{-0.1F, 1.55F}, {-0.62F, 1.15F}, {-1.1F, 0.3F}, {-0.2F, 0.62F}}, 0.4F, cloak);
  body.plate({{-0.2F, 1}, {-0.8F, 0.45F}, {-0.62F, 0.12F}, {-0.15F, 0.6F}}, 0.3F, lining);
  body.rod({-0.3F, 1.2F, 0}, {-0.62F, 1.8F, 0}, {0.12F, 0.16F}, walnut);
  body.crystal({-0.55F, 1.7F, 0}, {-0.82F, 2.1F, 0}, 0.15F, 0.6F, stuff::twine);
  sentry.missile = arrow(1.25F, 0.032F, glowing(glow, 1.2F), cloak);
  return sentry;
}

void add_face(Part& body, render::Colour eyes) {
  body.ball({0.16F, 1.84F, 0}, {0.26F, 0.22F, 0.27F}, stuff::soot);
  for (const float side : both_sides) {
    body.block({0.33F, 1.86F, side * 0.17F}, {0.13F, 0.06F, 0.1F}, glowing(eyes, 3));
  }
}

void add_hood(Part& body, const Material& cloak) {
  body.ball({-0.04F, 1.88F, 0}, {0.36F, 0.36F, 0.33F}, cloak);
  body.rod({-0.1F, 2, 0}, {-0.55F, 2.32F, 0}, {0.26F, 0}, cloak);
  body.rod({0, 2.08F, 0}, {0.52F, 2.02F, 0}, {0.22F, 0.03F}, cloak);
}

/// A stock on a trestle, with no bow yet.
SentryModel engine(const Material& timber, const Material& trim, render::Colour glow) {
  SentryModel sentry{.weapon = Weapon::bolt, .glow = glow, .pivot = {0, 1.25F}, .reach = 1.3F};
  sentry.base.lathe({{0.74F, 0}, {0.7F, 0.16F}, {0, 0.16F}}, walnut);
  for (const float side : both_sides) {
    sentry.turret.chain({{-0.55F, 0.1F}, {0, 1.2F}}, {0.14F, 0.12F}, timber, side * 0.2F);
    sentry.turret.chain({{0.45F, 0.1F}, {0, 1.2F}}, {0.14F, 0.12F}, timber, side * 0.2F);
    sentry.arm.ball({0, -0.1F, side * 0.26F}, glm::vec3(0.14F), gilt);
    sentry.arm.wheel({-0.95F, -0.14F, side * 0.19F}, 0.2F, 0.33F, gilt);
  }
  sentry.turret.block({-0.05F, 0.5F, 0}, {0.85F, 0.13F, 0.5F}, walnut);
  sentry.arm.block({-0.1F, -0.15F, 0}, {2, 0.22F, 0.28F}, timber);
  sentry.arm.block({0.66F, -0.05F, 0}, {0.3F, 0.5F, 0.38F}, trim);
  return sentry;
}

}  // namespace

SentryModel archer() {
  SentryModel sentry = bowman(forest, rgb(0xc8f890));
  add_hood(sentry.turret, forest);
  add_face(sentry.turret, palette::gold);
  add_bow(sentry, 0.8F, 0.9F, -0.05F, 0.085F, {rgb(0xf0d0a0)});
  nock(sentry, 1.22F);
  return sentry;
}

SentryModel ranger() {
  SentryModel sentry = bowman(russet, palette::gold);
  add_face(sentry.turret, palette::brew);
  sentry.turret.lathe({{0, 1.97F}, {0.66F, 1.97F}, {0.3F, 2.1F}, {0.2F, 2.36F}, {0, 2.42F}}, forest,
                      {0.08F, 0, 0});
  sentry.turret.crystal({0, 2.1F, 0}, {-0.85F, 2.62F, 0}, 0.17F, 0.6F, scarlet);
  add_bow(sentry, 0.8F, 0.6F, -0.05F, 0.095F, scarlet);
  for (const float tilt : {-0.3F, 0.F, 0.3F}) {
    nock(sentry, 1.25F, tilt);
  }
  return sentry;
}

SentryModel sniper() {
  SentryModel sentry = bowman(midnight, palette::blood + palette::ember * 0.2F);
  add_hood(sentry.turret, midnight);
  add_face(sentry.turret, palette::blood);
  sentry.reach = 1.6F;
  sentry.arm.block({0.5F, -0.02F, 0}, {1.7F, 0.15F, 0.2F}, steel);
  sentry.arm.barrel({{0.08F, 0.35F}, {0.09F, 0.8F}, {0.17F, 0.9F}, {0.17F, 1.05F}}, gilt,
                    {0, 0.32F, 0}, 6);
  sentry.arm.ball({1.05F, 0.32F, 0}, glm::vec3(0.14F), glowing(palette::blood, 3));
  sentry.arm.block({0.7F, 0.15F, 0}, {0.1F, 0.3F, 0.1F}, gilt);
  sentry.turret.chain({{0.72F, 0}, {0.85F, 1.3F}}, {0.05F, 0.05F}, steel);
  add_bow(sentry, 1.36F, 0.48F, 0.6F, 0.07F, steel);
  nock(sentry, 1.7F);
  return sentry;
}

SentryModel ballista() {
  SentryModel sentry = engine(oak, forest, palette::gold);
  add_bow(sentry, 0.72F, 1.05F, -0.75F, 0.15F, oak);
  sentry.missile = arrow(2.1F, 0.065F, glowing(palette::gold, 0.7F), forest);
  nock(sentry, 1.42F);
  return sentry;
}

SentryModel harpoon() {
  SentryModel sentry = engine(stuff::gunmetal, sea, palette::witchfire);
  add_bow(sentry, 0.6F, 0.68F, -0.7F, 0.18F, sea);
  sentry.missile = arrow(2.2F, 0.07F, steel, sea);
  for (const float side : both_sides) {
    sentry.missile.chain({{-0.65F, 0}, {-0.55F, side * 0.36F}, {-1, side * 0.56F}}, {0.11F, 0},
                         steel);
    sentry.turret.wheel({-0.3F, 0.55F, side * 0.36F}, 0.42F, 0.4F, sea);
  }
  sentry.turret.ball({-0.3F, 0.55F, 0}, {0.37F, 0.37F, 0.4F}, stuff::twine);
  sentry.cocked.chain({{0.8F, 0}, {0.85F, -0.5F}, {0.55F, -0.85F}, {0, -0.8F}}, {0.04F, 0.04F},
                      stuff::twine, 0.05F);
  nock(sentry, 1.6F);
  return sentry;
}

SentryModel patient() {
  const Material ivory{palette::cream * 0.85F};
  SentryModel sentry = engine(ivory, gilt, palette::ember);
  add_bow(sentry, 0.8F, 1.1F, -0.75F, 0.13F, gilt);
  add_bow(sentry, 0.4F, 0.72F, -0.75F, 0.11F, ivory);
  sentry.missile = arrow(2.1F, 0.07F, glowing(palette::ember, 1.6F), gilt);
  nock(sentry, 1.46F);
  const glm::vec3 hourglass(-0.62F, 0.72F, 0);
  sentry.arm.lathe({{0.27F, -0.42F}, {0.24F, -0.25F}, {0.04F, 0}, {0.24F, 0.25F}, {0.27F, 0.42F}},
                   glowing(palette::ember, 0.9F), hourglass, 6);
  for (const float end : both_sides) {
    sentry.arm.block(hourglass + glm::vec3(0, end * 0.46F, 0), {0.68F, 0.11F, 0.6F}, gilt);
  }
  sentry.arm.block({-0.62F, 0.1F, 0}, {0.16F, 0.3F, 0.2F}, gilt);
  return sentry;
}

}  // namespace cataclysm::scene::models
