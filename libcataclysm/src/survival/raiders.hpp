#pragma once

#include "model/world.hpp"

namespace cataclysm::survival {

/// Each raider chooses its goal, then winds up, strikes or walks. None depends on another.
void raiders_act(const model::World& world);

}  // namespace cataclysm::survival
