#pragma once

#include <cstdint>

#include "model/world.hpp"

namespace cataclysm::ascent {

/// Depends on nothing but its arguments.
Floor make_floor(const AscentRules& rules, Seed seed, std::int32_t number);

/// A new climber, below the first floor.
void begin_ascent(const AscentRules& rules, Ascent& ascent);
/// Puts the climber on the floor whose number is next, which is made afresh.
void enter_floor(const model::World& world);
/// Makes the floor above the next one. Nothing of it is known until it is entered.
void pass_floor(Ascent& ascent);
/// Scores the ladder, and enters the floor above.
void climb_ladder(const model::World& world);
/// Ends any fight, and restores all HP.
void rest(const AscentRules& rules, Ascent& ascent);

/// Counts a tick on the floor, and brings a monster when the climber has stayed too long.
void linger(const model::World& world);

/// Draws afresh, from the seed, which finds are monsters and where hidden ones lie.
void redraw_secrets(State& state);

}  // namespace cataclysm::ascent
