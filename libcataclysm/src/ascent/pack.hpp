#pragma once

#include <optional>

#include "model/world.hpp"

namespace cataclysm::ascent {

/// As many as fit.
void pack_granted_items(const AscentRules& rules, Climber& climber);

/// Takes the floor's item if the climber is on it and has a place for it.
void pick_up_in_passing(const model::World& world);

/// An order by looks alone: row by row, and then by kind.
bool lies_before(const Loot& a, const Loot& b);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, UseItem order);
/// Takes no turn: in a fight it is part of a round.
void use(const model::World& world, ItemKind kind);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, DropItem order);
void carry_out(const model::World& world, DropItem order);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, TakeItem order);
void carry_out(const model::World& world, TakeItem order);

/// Takes out all that scores and makes no room, and says how many that was.
std::int32_t give_up_ingots(const AscentRules& rules, Climber& climber);

}  // namespace cataclysm::ascent
