#pragma once

#include <string>
#include <vector>

#include "cataclysm/game.hpp"

namespace cataclysm::fuzz {

struct Scene {
  /// Such as "campaign-dusk".
  std::string name;
  Game game;
};

/// Moments of every mode, which between them have every phase and most of what a state can hold.
const std::vector<Scene>& scenes();

const Game& scene(std::string_view name);

}  // namespace cataclysm::fuzz
