#pragma once

#include <cstddef>

#include <glm/vec3.hpp>

#include "cataclysm/game.hpp"

namespace cataclysm::scene {

/// The rules let raiders stand on one spot, where they would hide each other. This is how far from
/// that spot the raider of `row` is shown. It is zero for one alone and for the first to arrive.
glm::vec3 place_in_crowd(const Game& game, std::size_t row);

}  // namespace cataclysm::scene
