#pragma once

#include <array>
#include <optional>

#include <glm/vec2.hpp>

#include "cataclysm/game.hpp"

#include "render/camera.hpp"

namespace cataclysm::scene {

/// What the camera should show. The defaults are Classic's.
struct Framing {
  /// Of the play plane, at the least: eight wizards.
  float height = 17.6F;
  /// How far down the screen the ground line lies.
  float play_line = 0.68F;
  /// If set, the camera leaves the wizard and shows this stretch of the play plane.
  std::optional<Span> overview;
};

/// Campaign shows more of the field than Classic, and all of its plinths between waves.
Framing framing_of(const Game& game);

/// Looks at the play plane from the side, and drifts after the wizard.
class CameraRig {
 public:
  CameraRig();

  /// From the next `follow`, it eases toward `framing`.
  void frame(const Framing& framing) { framing_ = framing; }
  /// Jumps straight to the wizard at first and whenever the size changes. A framebuffer with no
  /// area keeps the size that it had before.
  void follow(glm::vec2 wizard_feet, float seconds, glm::ivec2 framebuffer_size);
  /// From the next `follow`, looks at `x` wherever the wizard is.
  void hold_at(float x) { held_x_ = x; }
  /// `strength` runs from 0 to 1. Shakes do not add up: the strongest wins.
  void shake(float strength);

  const render::Camera& camera() const { return camera_; }

 private:
  void zoom(float share);
  glm::vec2 shake_offset() const;

  render::Camera camera_;
  Framing framing_;
  float height_ = framing_.height;
  float play_line_ = framing_.play_line;
  /// From 0 while it follows the wizard to 1 in an overview, which has this middle.
  float detachment_ = 0;
  float overview_x_ = 0;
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
