#pragma once

#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

/// Each makes the next offer of its kind, and returns whether there was one to make.
bool offer_boons(const model::World& world);
bool offer_spoils(const model::World& world);
/// Declining it is worth `lore`.
bool offer_ladder_cards(const model::World& world, std::int32_t lore);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Choose choice);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Decline none);
void carry_out(const model::World& world, Choose choice);
void carry_out(const model::World& world, Decline none);

}  // namespace cataclysm::siege
