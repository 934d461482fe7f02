#pragma once

#include "model/world.hpp"

namespace cataclysm::survival {

/// Each bolt sweeps its whole path for the tick, so none can skip over a raider.
void fly_bolts(const model::World& world);

/// How much of `time` surely passes before a bolt ends.
Duration time_without_landing(const model::World& world, Duration time);

/// Flies the bolts for a time in which none ends.
void glide_bolts(const model::World& world, Duration time);

}  // namespace cataclysm::survival
