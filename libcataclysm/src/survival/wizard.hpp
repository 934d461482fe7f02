#pragma once

#include <optional>

#include "model/world.hpp"

namespace cataclysm::survival {

void regain_mana(const model::World& world);

/// Runs, jumps and falls for one tick.
void move_wizard(const model::World& world, const Controls& controls);

Bundle potion_effect(const Rules& rules);
std::optional<Refusal> drink_refusal(const Rules& rules, const State& state);
void drink(const model::World& world);

}  // namespace cataclysm::survival
