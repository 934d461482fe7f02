#pragma once

#include "model/world.hpp"

namespace cataclysm::siege {

/// Gives the hero's deck, the first shards and all that is granted, and enters the first map.
void begin_campaign(const model::World& world);

/// Sets out the bare plinths of the map for today's act.
void enter_map(const model::World& world);

// Each of these ends what lasts no longer than that.

void close_wave(const model::World& world);
/// After the last wave has been closed, or after a quiet night.
void close_night(const model::World& world);
void close_map(const model::World& world);

/// The sun rises on those that are left.
void drive_off_raiders(const model::World& world);

/// Adds how things stand to the story.
void record_night(State& state);

}  // namespace cataclysm::siege
