#pragma once

#include <optional>

#include "model/world.hpp"

namespace cataclysm::ascent {

/// Moves the climber for a tick, picking up what lies in the way. A held heading overrides the
/// goal. Returns whether the ladder was reached.
bool walk(const model::World& world, Heading held);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, WalkTo order);
void carry_out(const model::World& world, WalkTo order);

void gain_xp(const model::World& world, std::int32_t xp);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Train order);
void carry_out(const model::World& world, Train order);

}  // namespace cataclysm::ascent
