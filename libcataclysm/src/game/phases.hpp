#pragma once

#include "model/world.hpp"

namespace cataclysm::game {

/// The morning of day 1.
State first_state(const Rules& rules, Seed seed);

/// Which defeat `state` has met, if any.
inline Outcome defeat_in(const State& state) {
  if (state.tower.integrity == Points{}) {
    return Outcome::tower;
  }
  if (state.wizard.life == Points{}) {
    return Outcome::life;
  }
  return state.wizard.sanity == Points{} ? Outcome::sanity : Outcome::none;
}

void end_run(const model::World& world, Outcome outcome);

/// From day to night, or from a quiet night to dawn.
void end_day(const model::World& world);

}  // namespace cataclysm::game
