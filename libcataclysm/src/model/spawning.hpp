#pragma once

#include "model/world.hpp"

namespace cataclysm::model {

/// Sets tonight's raiders waiting.
void schedule_raid(const World& world, RaidKind kind);

/// Lets the next raider in when its time has come and the field has room.
void spawn(const World& world);

inline bool raid_is_beaten(const State& state) {
  return state.raid.waiting == 0 && state.raiders.empty();
}

}  // namespace cataclysm::model
