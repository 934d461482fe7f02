#pragma once

#include <cstddef>
#include <optional>

#include "core/arithmetic.hpp"
#include "model/world.hpp"

namespace cataclysm::model {

struct Entrant {
  RaiderKind kind{};
  Length x;
  Points hp;
  std::optional<TraitKind> trait;
};

/// Puts a raider on the field, which has room, and returns its row.
std::size_t enter_raider(const World& world, const Entrant& entrant);

inline void count_down_to_entry(Raid& raid, Duration time) {
  if (raid.waiting > 0) {
    raid.next_entry = reduced(raid.next_entry, time);
  }
}

/// Counts down to the next entry. Returns whether its time has come and the field has room.
inline bool entry_is_due(State& state) {
  Raid& raid = state.raid;
  count_down_to_entry(raid, one_tick);
  return raid.waiting > 0 && raid.next_entry == Duration{} && !state.raiders.full();
}

/// How much of `time` surely passes before a raider enters.
inline Duration time_without_entry(const Raid& raid, Duration time) {
  return raid.waiting > 0 ? std::min(reduced(raid.next_entry, one_tick), time) : time;
}

/// One of those waiting has entered, and the next follows after `gap`.
inline void count_entry(Raid& raid, Duration gap) {
  ++raid.entered;
  --raid.waiting;
  raid.next_entry = gap;
}

/// Sets a Classic night's raiders waiting.
void schedule_raid(const World& world, RaidKind kind);

/// Brings on the next of them. The field has room.
void admit_raider(const World& world);

inline bool raid_is_beaten(const State& state) {
  return state.raid.waiting == 0 && state.raiders.empty();
}

}  // namespace cataclysm::model
