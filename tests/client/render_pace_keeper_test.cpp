#include <gtest/gtest.h>

#include "render/pace_keeper.hpp"

namespace cataclysm::render {
namespace {

void run_at(PaceKeeper& keeper, int frames_per_second, int seconds) {
  for (int frame = 0; frame < frames_per_second * seconds; ++frame) {
    keeper.note_frame(1 / static_cast<float>(frames_per_second));
  }
}

TEST(PaceKeeper, IsContentWithThirtyFramesASecond) {
  PaceKeeper keeper;
  run_at(keeper, 30, 10);
  EXPECT_FALSE(keeper.must_hurry());
}

TEST(PaceKeeper, ForgivesOneStall) {
  PaceKeeper keeper;
  run_at(keeper, 40, 2);
  keeper.note_frame(5);
  EXPECT_FALSE(keeper.must_hurry());
}

TEST(PaceKeeper, HurriesUntilThereHasLongBeenTimeToSpare) {
  PaceKeeper keeper;
  run_at(keeper, 24, 1);
  EXPECT_TRUE(keeper.must_hurry());
  run_at(keeper, 40, 10);
  EXPECT_TRUE(keeper.must_hurry());
  run_at(keeper, 60, 2);
  EXPECT_TRUE(keeper.must_hurry());
  run_at(keeper, 60, 2);
  EXPECT_FALSE(keeper.must_hurry());
}

}  // namespace
}  // namespace cataclysm::render
