#pragma once

#include <cstddef>

#include "model/spawning.hpp"
#include "model/world.hpp"

namespace cataclysm::siege {

/// Puts a raider on the field, which has room, with all that its trait and the run give it.
/// `entrant.hp` is final.
std::size_t muster(const model::World& world, const model::Entrant& entrant);

/// Sets a raider's pace from its trait, its slowing, the ground and, for a boss, its warning.
void update_pace(const model::World& world, std::size_t row);

}  // namespace cataclysm::siege
