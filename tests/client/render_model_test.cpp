#include <array>
#include <cmath>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "render/colour.hpp"
#include "render/dice.hpp"
#include "render/model.hpp"

namespace cataclysm::render {
namespace {

void expect_faces_outward(const Model& model, glm::vec3 inside) {
  ASSERT_FALSE(model.vertices().empty());
  for (const Vertex& vertex : model.vertices()) {
    EXPECT_NEAR(glm::length(vertex.normal), 1, 1e-4);
    EXPECT_GT(glm::dot(vertex.normal, vertex.position - inside), 0);
  }
}

TEST(Model, APosedBoxFacesOutward) {
  Model box;
  box.box({}, {});
  Model model;
  model.add(box, {.position = {3, 4, 5}, .scale = {1, 2, 3}, .angles = {0.4F, 2, 1}});
  EXPECT_EQ(model.vertices().size(), 36);
  expect_faces_outward(model, {3, 4, 5});
}

TEST(Model, ATurnedShapeClosesWithoutEmptyTriangles) {
  Model model;
  model.turn({.profile = {{0, -1}, {1, 0}, {0, 1}}, .sides = 4}, {}, {});
  EXPECT_EQ(model.vertices().size(), 8 * 3);
  expect_faces_outward(model, {});
}

TEST(Model, APointedLimbEndsAtItsTip) {
  const glm::vec3 tip(-2, 3, 4);
  Model model;
  model.limb({1, 1, 1}, tip, {0.2F, 0}, {});
  EXPECT_NEAR(glm::distance(model.vertices().back().position, tip), 0, 1e-4);
}

TEST(Model, BakingLightsOnlyWhatIsInReach) {
  Model model;
  model.box({}, {.albedo = Colour(1)});
  model.box({.position = {20, 0, 0}}, {.albedo = Colour(1)});
  model.bake(std::array{PointLight{{0, 2, 0}, 5, {1, 0, 0}}});
  EXPECT_GT(model.vertices().front().material.emission.r, 0);
  EXPECT_EQ(model.vertices().front().material.emission.g, 0);
  EXPECT_EQ(model.vertices().back().material.emission, Colour(0));
}

TEST(Colour, FollowsTheSrgbCurve) {
  const Colour colour = rgb(0xff8000);
  EXPECT_NEAR(colour.r, 1, 0.002);
  EXPECT_NEAR(colour.g, std::pow((128.0 / 255 + 0.055) / 1.055, 2.4), 0.002);
  EXPECT_EQ(colour.b, 0);
}

TEST(Dice, EachSeedRepeatsItsOwnDraws) {
  EXPECT_EQ(Dice(1, 2).unit(), Dice(1, 2).unit());
  EXPECT_NE(Dice(1, 2).unit(), Dice(2, 1).unit());
}

TEST(Dice, FirstDrawsOfNeighbouringSeedsAreEvenlySpread) {
  std::array<int, 4> counts{};
  for (int seed = 0; seed < 4000; ++seed) {
    ++counts.at(static_cast<std::size_t>(Dice(seed).whole(0, 3)));
  }
  for (const int count : counts) {
    EXPECT_NEAR(count, 1000, 100);
  }
}

TEST(Noise, RepeatsAtItsPeriod) {
  EXPECT_NEAR(cloud_noise({0.3F, 1.7F}, 8, 5, 3), cloud_noise({-7.7F, 9.7F}, 8, 5, 3), 1e-4);
}

}  // namespace
}  // namespace cataclysm::render
