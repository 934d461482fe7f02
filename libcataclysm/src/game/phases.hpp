#pragma once

#include "model/world.hpp"
#include "siege/reactions.hpp"

namespace cataclysm::game {

/// A world in which the layers of these rules hear of harm.
inline model::World world_of(const Rules& rules, State& state, Listener* listener) {
  return {rules, state, listener, rules.campaign ? &siege::reactions() : nullptr};
}

/// The first morning, or the first floor.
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

/// Returns whether the run has ended.
inline bool end_if_defeated(const model::World& world) {
  const Outcome defeat = defeat_in(world.state);
  if (defeat == Outcome::none) [[likely]] {
    return false;
  }
  end_run(world, defeat);
  return true;
}

/// From day to night, or from a quiet night to dawn.
void end_day(const model::World& world);

/// A boss's night never is.
inline bool may_be_quiet(const Rules& rules, const State& state) {
  return !rules.campaign || !rules.campaign->is_boss_night(state.day);
}

}  // namespace cataclysm::game
