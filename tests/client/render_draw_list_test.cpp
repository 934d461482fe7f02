#include <cmath>
#include <cstddef>
#include <vector>

#include <gtest/gtest.h>

#include "render/draw_list.hpp"
#include "render/motion.hpp"
#include "render/particles.hpp"

namespace cataclysm::render {
namespace {

constexpr ParticleStyle spark{.young = {Colour(1)}, .lifetime = 1, .speed = 5, .light_reach = 2};

DrawList drawn(const Particles& particles) {
  DrawList list;
  particles.draw(list);
  return list;
}

TEST(Particles, GlowAndGiveLightUntilTheyDie) {
  Particles particles;
  particles.emit(spark, {}, 3);
  particles.advance(0.5F);
  EXPECT_EQ(drawn(particles).behind.quads().size(), 3);
  EXPECT_EQ(drawn(particles).lights.size(), 3);
  particles.advance(0.5F);
  EXPECT_TRUE(drawn(particles).behind.quads().empty());
}

TEST(Particles, TheNewestReplaceTheOldest) {
  Particles particles;
  particles.emit(spark, {}, Particles::capacity);
  particles.emit(spark, {100, 0, 0});
  const DrawList list = drawn(particles);
  ASSERT_EQ(list.lights.size(), Particles::capacity);
  EXPECT_EQ(list.lights.back().position.x, 100);
}

TEST(Particles, PathsDoNotDependOnTheFrameRate) {
  Particles slow;
  slow.emit(spark, {});
  Particles fast = slow;
  slow.advance(0.5F);
  for (int frame = 0; frame < 64; ++frame) {
    fast.advance(0.5F / 64);
  }
  EXPECT_EQ(drawn(slow).lights.at(0).position, drawn(fast).lights.at(0).position);
}

TEST(Lights, TheNearestOfEqualsAreKept) {
  std::vector<PointLight> lights;
  for (const float x : {40.F, 1.F, -30.F, 2.F}) {
    lights.push_back({{x, 0, 0}, 5, Colour(1)});
  }
  keep_strongest(lights, 2, {});
  ASSERT_EQ(lights.size(), 2);
  EXPECT_EQ(lights[0].position.x + lights[1].position.x, 3);
  EXPECT_EQ(lights[0].colour, Colour(1));
}

TEST(Lights, OneAboutToBeDroppedIsAlreadyDark) {
  std::vector<PointLight> lights{{{5, 0, 0}, 5, Colour(1)}, {{-5.01F, 0, 0}, 5, Colour(1)}};
  keep_strongest(lights, 1, {});
  EXPECT_LT(lights.at(0).colour.r, 0.01F);
}

TEST(Glows, AnArcHasNoGaps) {
  GlowLayer layer;
  layer.arc({}, {2, 0, 0}, {0, 2, 0}, full_turn, 0.1F, {});
  const auto quads = layer.quads();
  ASSERT_GT(quads.size(), 16);
  for (std::size_t index = 1; index < quads.size(); ++index) {
    EXPECT_EQ(quads[index][0].position, quads[index - 1][1].position);
    EXPECT_EQ(quads[index][3].position, quads[index - 1][2].position);
  }
}

TEST(Glows, AStreakOfNoLengthStaysFinite) {
  GlowLayer layer;
  layer.streak(GlowShape::band, {1, 1, 0}, {1, 1, 0}, 0.5F, {});
  EXPECT_TRUE(std::isfinite(layer.quads()[0][0].position.y));
}

TEST(Sprites, StandUprightWithThePicturesTopAtTheTop) {
  SpriteLayer layer;
  layer.begin({.eye = {0, 10, 10}});
  layer.sprite({.region = {{0, 0}, {1, 1}}, .anchor = {5, 0, 0}, .low = {-1, 0}, .high = {1, 2}});
  const QuadVertex top_left = layer.quads()[0][3];
  EXPECT_EQ(top_left.position, glm::vec3(4, 2, 0));
  EXPECT_EQ(top_left.uv, glm::vec2(0, 0));
}

TEST(DrawList, GroupsCopiesByMeshAndEmptiesEachFrame) {
  DrawList list;
  list.place(2, {});
  list.place(0, {});
  list.place(2, {});
  EXPECT_EQ(list.instances.at(2).size(), 2);
  list.begin({});
  EXPECT_TRUE(list.instances.at(2).empty());
}

}  // namespace
}  // namespace cataclysm::render
