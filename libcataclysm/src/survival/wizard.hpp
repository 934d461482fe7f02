#pragma once

#include <algorithm>
#include <optional>

#include "core/arithmetic.hpp"
#include "model/world.hpp"

namespace cataclysm::survival {

/// None comes in a lull, which lasts as long as the player likes.
inline void regain_mana(const model::World& world) {
  State& state = world.state;
  if (state.phase == Phase::lull) {
    return;
  }
  const Rules::Wizard& rules = world.rules.wizard;
  const ManaRate rate = state.phase == Phase::raid ? rules.mana_regen_raid : rules.mana_regen_calm;
  const Mana gain = with_percent(each_tick(rate), state.bonuses.run[Stat::mana_regen]);
  state.wizard.mana += std::min(gain, world.rules.max.mana - state.wizard.mana);
}

/// Runs, jumps and falls for one tick.
void move_wizard(const model::World& world, const Controls& controls);

Bundle potion_effect(const Rules& rules);
std::optional<Refusal> drink_refusal(const Rules& rules, const State& state);
void drink(const model::World& world);

}  // namespace cataclysm::survival
