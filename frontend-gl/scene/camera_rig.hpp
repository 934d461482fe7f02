#pragma once

#include <array>
#include <optional>

#include <glm/vec2.hpp>

#include "render/camera.hpp"

namespace cataclysm::scene {

/// Looks at the play plane from the side, and drifts after the wizard.
class CameraRig {
 public:
  CameraRig();

  /// Jumps straight to the wizard at first and whenever the size changes. A framebuffer with no
  /// area keeps the size that it had before.
  void follow(glm::vec2 wizard_feet, float seconds, glm::ivec2 framebuffer_size);
  /// From the next `follow`, looks at `x` wherever the wizard is.
  void hold_at(float x) { held_x_ = x; }
  /// `strength` runs from 0 to 1. Shakes do not add up: the strongest wins.
  void shake(float strength);

  const render::Camera& camera() const { return camera_; }

 private:
  glm::vec2 shake_offset() const;

  render::Camera camera_;
  float x_ = 0;
  std::optional<float> held_x_;
  bool placed_ = false;
  float shake_ = 0;
  float shake_phase_ = 0;
};

/// The corners of the space from which something no further than `z` may be seen, with x measured
/// from that thing.
std::array<glm::vec3, 4> extreme_eyes(float z);

}  // namespace cataclysm::scene
