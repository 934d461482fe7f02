#pragma once

#include "model/world.hpp"

namespace cataclysm::survival {

/// Each bolt sweeps its whole path for the tick, so none can skip over a raider.
void fly_bolts(const model::World& world);

}  // namespace cataclysm::survival
