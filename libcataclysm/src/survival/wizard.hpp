#pragma once

#include <algorithm>
#include <optional>

#include "core/arithmetic.hpp"
#include "model/world.hpp"

namespace cataclysm::survival {

/// What each tick brings. None comes in a lull, which lasts as long as the player likes.
inline Mana mana_gain(const Rules& rules, const State& state) {
  if (state.phase == Phase::lull) {
    return {};
  }
  const Rules::Wizard& wizard = rules.wizard;
  const ManaRate rate =
      state.phase == Phase::raid ? wizard.mana_regen_raid : wizard.mana_regen_calm;
  return with_percent(each_tick(rate), state.bonuses.run[Stat::mana_regen]);
}

inline void regain_mana(const model::World& world, Duration time) {
  const Mana gain = summed_over(mana_gain(world.rules, world.state), time);
  Mana& mana = world.state.wizard.mana;
  mana += std::min(gain, world.rules.max.mana - mana);
}

/// The wizard's way along the field while one direction is held.
struct Course {
  Length start;
  Length step;
  Length edge;

  Length after(Duration time) const {
    return std::clamp(start + summed_over(step, time), -edge, edge);
  }
};

Course course_of(const model::World& world, Move move);

/// Runs, jumps and falls for one tick.
void move_wizard(const model::World& world, const Controls& controls);

Bundle potion_effect(const Rules& rules);
std::optional<Refusal> drink_refusal(const Rules& rules, const State& state);
void drink(const model::World& world);

}  // namespace cataclysm::survival
