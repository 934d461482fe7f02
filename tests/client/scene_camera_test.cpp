#include <gtest/gtest.h>

#include "scene/camera_rig.hpp"

namespace cataclysm::scene {
namespace {

constexpr glm::ivec2 wide{1280, 720};
constexpr float frame = 1.F / 60;

TEST(CameraRig, FramesThePlayLineAndTheWizard) {
  CameraRig rig;
  rig.follow({}, 0, wide);
  const float feet = rig.camera().to_pixel({0, 0, 0}).y;
  const float hat = rig.camera().to_pixel({0, 2.2F, 0}).y;
  EXPECT_NEAR(feet / wide.y, 0.68, 0.01);
  EXPECT_NEAR((feet - hat) / wide.y, 1.0 / 8, 0.01);
}

TEST(CameraRig, KeepsEvenAVeryFastWizardInView) {
  for (const glm::ivec2& size : {glm::ivec2(800, 600), wide, glm::ivec2(2520, 1080)}) {
    CameraRig rig;
    for (int step = -100; step <= 100; ++step) {
      const glm::vec2 feet(step, 0);
      rig.follow(feet, frame, size);
      const float across = rig.camera().to_pixel({feet, 0}).x / rig.camera().viewport.x;
      EXPECT_NEAR(across, 0.5, 0.4) << step << " at a width of " << size.x;
    }
  }
}

TEST(CameraRig, RisesWithAVeryHighJump) {
  CameraRig rig;
  rig.follow({0, 40}, frame, wide);
  EXPECT_GT(rig.camera().to_pixel({0, 42.2F, 0}).y, 0);
}

TEST(CameraRig, KeepsItsSizeWhileMinimised) {
  CameraRig rig;
  rig.follow({}, frame, wide);
  rig.follow({}, frame, {0, 0});
  EXPECT_EQ(rig.camera().viewport, glm::vec2(wide));
}

TEST(CameraRig, AShakeDiesAway) {
  CameraRig rig;
  rig.shake(1);
  rig.follow({}, frame, wide);
  EXPECT_GT(rig.camera().eye.x, 0.05F);
  rig.follow({}, 2, wide);
  EXPECT_NEAR(rig.camera().eye.x, 0, 1e-4);
}

TEST(CameraRig, HeldItLooksWhereItIsTold) {
  CameraRig rig;
  rig.hold_at(-6);
  rig.follow({20, 0}, 1, {1280, 720});
  EXPECT_FLOAT_EQ(rig.camera().eye.x, -6);
}

}  // namespace
}  // namespace cataclysm::scene
