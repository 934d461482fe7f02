#pragma once

#include "cataclysm/random.hpp"

#include "model/world.hpp"

namespace cataclysm::ascent {

inline bool is_in_sight(const Monster& monster) {
  return monster.activity != Activity::hidden && monster.activity != Activity::disguised &&
         monster.activity != Activity::sunk;
}

inline bool can_be_met(const Monster& monster) {
  return monster.dazed == Duration{} && monster.activity != Activity::sunk &&
         monster.activity != Activity::sprouting;
}

/// Sets what a new monster is doing, as its gait says.
void take_first_pose(const AscentRules& rules, const Floor& floor, Monster& monster,
                     RandomStream& random);

/// Ends the hiding or the disguise of one that the climber has walked into.
void unmask(const model::World& world, Monster& monster);

/// Moves each for a tick.
void monsters_move(const model::World& world);

}  // namespace cataclysm::ascent
