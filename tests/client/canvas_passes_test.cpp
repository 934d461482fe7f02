#include <array>
#include <cstddef>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "canvas/passes.hpp"
#include "canvas/shape_parts.hpp"
#include "render/dice.hpp"

namespace cataclysm::canvas {
namespace {

Quad quad(QuadKind kind, glm::vec2 centre, glm::vec2 half_size) {
  return {.centre = centre,
          .half_size = half_size,
          .region = {-half_size, half_size},
          .kind = static_cast<float>(kind)};
}

bool overlap(const Quad& a, const Quad& b) {
  const glm::vec2 gap = glm::abs(a.centre - b.centre) - a.half_size - b.half_size;
  return gap.x < 0 && gap.y < 0;
}

float area_of(const ShapeParts& parts) {
  float area = 0;
  for (const glm::vec4& region : parts.regions()) {
    area += (region.z - region.x) * (region.w - region.y);
  }
  return area;
}

TEST(Passes, GiveEachLayerOfAPanelTheCheapestShader) {
  Passes passes;
  for (const float x : {0.F, 500.F}) {
    passes.add(quad(QuadKind::box, {x, 0}, {200, 100}));
    passes.add(quad(QuadKind::picture, {x - 50, 0}, {10, 10}));
    passes.add(quad(QuadKind::glyph, {x, 0}, {5, 5}));
  }
  for (std::size_t pass = 0; pass < Passes::shader_count; ++pass) {
    EXPECT_EQ(passes.quads(pass).size(), 2);
  }
  passes.clear();
  EXPECT_TRUE(passes.quads(0).empty());
}

TEST(Passes, KeepTheOrderOfAllThatOverlapAndUseAShaderThatCanDrawEach) {
  constexpr int count = 300;
  constexpr std::array kinds{QuadKind::box, QuadKind::glyph, QuadKind::picture};
  render::Dice dice(1);
  Passes passes;
  for (int index = 0; index < count; ++index) {
    Quad next = quad(kinds.at(static_cast<std::size_t>(dice.whole(0, 2))),
                     {dice.spread(400), dice.spread(400)}, {dice.between(2, 50), 20});
    next.strength = static_cast<float>(index);
    passes.add(next);
  }

  std::vector<Quad> drawn;
  for (std::size_t pass = 0; pass < Passes::count; ++pass) {
    for (const Quad& next : passes.quads(pass)) {
      EXPECT_TRUE(!next.is(QuadKind::glyph) || Passes::shader_of(pass) != QuadShader::boxes);
      EXPECT_TRUE(!next.is(QuadKind::picture) || Passes::shader_of(pass) == QuadShader::everything);
      for (const Quad& earlier : drawn) {
        ASSERT_TRUE(earlier.strength < next.strength || !overlap(earlier, next));
      }
      drawn.push_back(next);
    }
  }
  EXPECT_EQ(drawn.size(), count);
}

TEST(ShapeParts, TakeInTheSoftEdgeOfAFilledShape) {
  EXPECT_EQ(area_of(ShapeParts({.half_size = {100, 50}, .blur = 9})), 220 * 120);
}

TEST(ShapeParts, LeaveOutTheHollowOfABorder) {
  EXPECT_EQ(area_of(ShapeParts({.half_size = {100, 50}, .stroke = 1})), 202 * 102 - 196 * 96);
}

TEST(ShapeParts, KeepTheWholeBandOfARing) {
  const ShapeParts ring({.half_size = {100, 100}, .radius = 100, .stroke = 4});
  const glm::vec4 right = ring.regions().back();
  EXPECT_LT(glm::length(glm::vec2(right.x, right.w)), 96);
}

}  // namespace
}  // namespace cataclysm::canvas
