#pragma once

#include "core/arithmetic.hpp"
#include "model/world.hpp"

namespace cataclysm::model {

/// Sets tonight's raiders waiting.
void schedule_raid(const World& world, RaidKind kind);

/// Brings on the next of those waiting. The field has room.
void admit_raider(const World& world);

/// Lets the next raider in when its time has come and the field has room.
inline void spawn(const World& world) {
  Raid& raid = world.state.raid;
  if (raid.waiting == 0) {
    return;
  }
  raid.next_entry = reduced(raid.next_entry, one_tick);
  if (raid.next_entry == Duration{} && !world.state.raiders.full()) {
    admit_raider(world);
  }
}

inline bool raid_is_beaten(const State& state) {
  return state.raid.waiting == 0 && state.raiders.empty();
}

}  // namespace cataclysm::model
