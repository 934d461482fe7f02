#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "cataclysm/game.hpp"

#include "scene/camera_rig.hpp"

namespace cataclysm::app {

/// Where the player aims in the world. It follows the wizard with a camera of its own, which moves
/// by ticks and never shakes, so that neither the frame rate nor a setting changes the game.
class Aim {
 public:
  /// Call it once before each tick. `pointer` is a share of the window.
  Point by_pointer(const Game& game, glm::vec2 pointer, glm::ivec2 framebuffer_size);
  /// Along `stick` or, while that is zero, at the nearest raider. Empty with neither.
  static std::optional<glm::vec2> by_gamepad(const Game& game, glm::vec2 stick);
  /// To the nearest hundredth of a unit, which is finer than a pixel and keeps recordings short.
  static Point rounded(glm::vec2 world);

  const render::Camera& camera() const { return rig_.camera(); }

 private:
  scene::CameraRig rig_;
};

}  // namespace cataclysm::app
