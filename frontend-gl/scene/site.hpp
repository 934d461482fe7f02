#pragma once

#include <vector>

#include "cataclysm/game.hpp"

#include "scene/stretch.hpp"

namespace cataclysm::scene {

struct Look;

/// Where a game is being played: all that the land's meshes depend on.
struct Site {
  const Look* look = nullptr;
  std::vector<Stretch> terrain;

  bool operator==(const Site&) const = default;
};

Site site_of(const Game& game);

}  // namespace cataclysm::scene
