#pragma once

#include <cstddef>

#include "model/world.hpp"

namespace cataclysm::siege {

/// The map's boss has entered as the raider in `row`.
void begin_boss_fight(const model::World& world, std::size_t row);

/// The boss, if one is on the field, counts down to its warning or to its attack.
void boss_acts(const model::World& world);

}  // namespace cataclysm::siege
