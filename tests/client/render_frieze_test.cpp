#include <array>
#include <cmath>
#include <cstddef>
#include <set>

#include <gtest/gtest.h>

#include "render/frieze.hpp"
#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

constexpr int period = 100;

/// One small triangle at each whole x, which faces the viewer.
Model fence() {
  Model model;
  for (int post = period / 2 - 1; post >= -period / 2; --post) {
    const auto x = static_cast<float>(post);
    model.triangle({{x - 0.1F, 0, 0}}, {{x + 0.1F, 0, 0}}, {{x, 1, 0}});
  }
  model.sort_along_x();
  return model;
}

/// The posts that are drawn for a camera which sees 10.5 to each side of `x`.
std::multiset<long> posts_around(float x, float margin = 0) {
  const Model model = fence();
  const Camera camera{.eye = {x, 0, 10.5F}, .target = {x, 0, 0}, .vertical_fov = full_turn / 4};
  std::multiset<long> posts;
  for (const Frieze::Stretch& stretch : Frieze(model, period).in_view(camera, margin)) {
    for (std::size_t index = stretch.first; index < stretch.first + stretch.count; ++index) {
      posts.insert(std::lround(model.centre_of(index).x + stretch.shift));
    }
  }
  return posts;
}

std::multiset<long> each_from(long first, long last) {
  std::multiset<long> numbers;
  for (long number = first; number <= last; ++number) {
    numbers.insert(number);
  }
  return numbers;
}

TEST(Frieze, GivesWhatIsInViewAndNoMore) {
  EXPECT_EQ(posts_around(3), each_from(-7, 13));
}

TEST(Frieze, RepeatsWithoutASeamFarFromTheOrigin) {
  EXPECT_EQ(posts_around(-250), each_from(-260, -240));
}

TEST(Frieze, FillsAViewThatIsWiderThanItsPeriod) {
  EXPECT_EQ(posts_around(0, 120), each_from(-130, 130));
}

TEST(Model, DropsOnlyTheFacesThatNoEyeCanSee) {
  Model cube;
  cube.box({{40, 0, 0}}, {});
  const std::array<glm::vec3, 2> eyes{{{-5, 5, 10}, {0, 5, 10}}};
  cube.drop_unseen(eyes);
  ASSERT_EQ(cube.triangle_count(), 6);
  for (const Vertex& corner : cube.vertices()) {
    EXPECT_NEAR(-corner.normal.x + corner.normal.y + corner.normal.z, 1, 1e-5);
  }
}

}  // namespace
}  // namespace cataclysm::render
