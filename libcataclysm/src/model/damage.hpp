#pragma once

#include <cstddef>

#include "model/world.hpp"

// All harm goes through here, so that whatever deals it need know nothing of what else does.

namespace cataclysm::model {

/// Returns whether it landed: a shield may take it, or the raider have no hit points left.
bool harm_raider(const World& world, std::size_t row, const Harm& harm);

/// Throws the raider away from the tower and breaks its wind-up, unless it is steadfast.
void throw_back(const World& world, std::size_t row, Length distance);

/// What the raider in `row` strikes for.
Points strike_damage(const World& world, std::size_t row);
Points strike_damage(const Rules& rules, const State& state, RaiderKind kind,
                     std::optional<TraitKind> trait);

/// Ward shields the tower, and the wizard only as far as the wizard has shelter.
void land_strike(const World& world, const Strike& strike);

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
