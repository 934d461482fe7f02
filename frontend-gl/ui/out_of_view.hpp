#pragma once

#include <array>

#include "cataclysm/game.hpp"

#include "render/camera.hpp"

namespace cataclysm::ui {

/// What lies beyond one side of the window.
struct Beyond {
  /// -1 for the left, 1 for the right.
  float side = 0;
  int raiders = 0;
  /// How far the nearest of them is from coming into view, in world units.
  float nearest = 0;
  bool tower = false;
};

/// The left side, then the right.
std::array<Beyond, 2> out_of_view(const Game& game, const render::Camera& camera);

/// Whether a raider is winding up against the tower, or recovering from a blow to it.
bool tower_is_beset(const Game& game);

}  // namespace cataclysm::ui
