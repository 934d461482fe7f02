#pragma once

#include <cstddef>

#include "model/world.hpp"

// All harm goes through here, so that whatever deals it need know nothing of what else does.

namespace cataclysm::model {

void harm_raider(const World& world, std::size_t row, DamageSource source, Points damage);

/// The raider in `row` hits `target`. Ward shields the tower, but not the wizard.
void land_strike(const World& world, std::size_t row, StrikeTarget target);

/// The raider in `row` leaves. The others keep their order.
void banish(const World& world, std::size_t row);

/// Banishes those with no hit points.
inline void remove_banished(const World& world) {
  const Raiders& raiders = world.state.raiders;
  for (std::size_t row = 0; row < raiders.size();) {
    if (raiders.hp[row] == Points{}) [[unlikely]] {
      banish(world, row);
    } else {
      ++row;
    }
  }
}

}  // namespace cataclysm::model
