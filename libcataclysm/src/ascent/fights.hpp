#pragma once

#include <cstddef>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::ascent {

/// Among the floor's monsters. It is their count if there is no such foe.
std::size_t place_of_foe(const Ascent& ascent);

/// Begins a fight with the first monster within reach, if there is one.
void meet_monsters(const model::World& world);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Hit order);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Flee order);

/// In a fight, each of these plays a round.
void carry_out(const model::World& world, Hit order);
void carry_out(const model::World& world, Flee order);
void carry_out(const model::World& world, UseItem order);

}  // namespace cataclysm::ascent
