#pragma once

#include "model/world.hpp"

namespace cataclysm::siege {

/// Ten times a second: poison, regeneration and slowing run their course, and each raider's pace
/// follows the ground.
void run_statuses(const model::World& world);

}  // namespace cataclysm::siege
