#pragma once

#include <algorithm>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::survival {

inline void regain_mana(const model::World& world) {
  const Rules::Wizard& rules = world.rules.wizard;
  const bool in_raid = world.state.phase == Phase::raid;
  const Mana gain = each_tick(in_raid ? rules.mana_regen_raid : rules.mana_regen_calm);
  Mana& mana = world.state.wizard.mana;
  mana = std::min(mana + gain, world.rules.max.mana);
}

/// Runs, jumps and falls for one tick.
void move_wizard(const model::World& world, const Controls& controls);

Bundle potion_effect(const Rules& rules);
std::optional<Refusal> drink_refusal(const Rules& rules, const State& state);
void drink(const model::World& world);

}  // namespace cataclysm::survival
