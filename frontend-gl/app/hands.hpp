#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "app/aim.hpp"
#include "ui/context.hpp"

namespace cataclysm::app {

/// Where the player's devices now stand.
struct Hands {
  /// Where a gamepad or a finger aims. Empty for a mouse, or with nothing to aim at.
  std::optional<glm::vec2> world_aim(const Game& game) const {
    if (device == input::Device::keyboard) {
      return std::nullopt;
    }
    if (finger_aim && camera) {
      return camera->to_plane(*finger_aim * camera->viewport);
    }
    return Aim::by_gamepad(game, stick);
  }

  input::Surroundings surroundings;
  /// The one that was used last.
  input::Device device = input::Device::keyboard;
  /// As a share of the window, so the crosshair starts at its centre.
  glm::vec2 pointer{0.5F, 0.5F};
  /// The pointer is put away: keys have led the climber since, or its finger has lifted.
  bool pointer_rests = false;
  glm::vec2 stick{};
  ui::Thumbs thumbs;
  /// Where a finger touches the field in a raid, as a share of the window.
  std::optional<glm::vec2> finger_aim;
  /// The one that they aim through, from the first tick on.
  std::optional<render::Camera> camera;
};

}  // namespace cataclysm::app
