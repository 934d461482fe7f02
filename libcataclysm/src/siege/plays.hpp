#pragma once

#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

/// Why it is not a turn for cards, with nothing to choose first.
std::optional<Refusal> turn_refusal(const State& state);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, PlayCard play);
void carry_out(const model::World& world, PlayCard play);

}  // namespace cataclysm::siege
