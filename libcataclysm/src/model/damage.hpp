#pragma once

#include <cstddef>

#include "model/world.hpp"

// All harm goes through here, so that whatever deals it need know nothing of what else does.

namespace cataclysm::model {

void harm_raider(const World& world, std::size_t row, DamageSource source, Points damage);

/// The raider in `row` hits `target`. Ward shields the tower, but not the wizard.
void land_strike(const World& world, std::size_t row, StrikeTarget target);

/// Raiders with no hit points leave. The others keep their order.
void remove_banished(const World& world);

}  // namespace cataclysm::model
