#pragma once

#include <optional>

#include "model/world.hpp"

// Campaign's Climb: day → floor … → day, with a ladder's offer or a fall's price on the way back.

namespace cataclysm::game {

std::optional<Refusal> climb_refusal(const Rules& rules, const State& state);
void begin_climb(const model::World& world);

void end_climb_at_ladder(const model::World& world);
void end_climb_in_fall(const model::World& world);

}  // namespace cataclysm::game
