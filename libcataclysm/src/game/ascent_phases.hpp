#pragma once

#include "model/world.hpp"

namespace cataclysm::game {

/// The phase that follows from how the climber stands.
Phase phase_of(const Ascent& ascent);

/// Enters that phase, which may end the run, or Campaign's climb.
void settle_climb(const model::World& world);

/// One tick of a floor.
void play_floor(const model::World& world, Heading held);

}  // namespace cataclysm::game
