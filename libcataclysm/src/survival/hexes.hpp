#pragma once

#include <cstddef>

#include "model/world.hpp"

namespace cataclysm::survival {

/// The raider in `row`, which hexes, ends its wind-up. If the air is full, it winds up again.
void throw_hex(const model::World& world, std::size_t row);

/// Each hex sweeps its whole path for the tick, so none can skip over the wizard.
void fly_hexes(const model::World& world);

}  // namespace cataclysm::survival
