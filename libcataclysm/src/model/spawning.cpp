#include "model/spawning.hpp"

#include <algorithm>
#include <cstdint>

#include "cataclysm/random.hpp"

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"

namespace cataclysm::model {
namespace {

Duration spawn_gap(const Rules::Raid& raid, std::int32_t day) {
  return std::max(raid.spawn_gap_min, grown(raid.spawn_gap, raid.spawn_gap_per_day, day));
}

}  // namespace

std::size_t enter_raider(const World& world, const Entrant& entrant) {
  State& state = world.state;
  state.last_raider = static_cast<RaiderId>(static_cast<std::uint32_t>(state.last_raider) + 1);
  Raiders& raiders = state.raiders;
  const std::size_t row = raiders.size();
  raiders.resize(row + 1);
  raiders.id[row] = state.last_raider;
  raiders.kind[row] = entrant.kind;
  raiders.entered_at[row] = state.tick;
  raiders.x[row] = entrant.x;
  raiders.hp[row] = entrant.hp;
  raiders.trait[row] = entrant.trait;
  derive_raider(world.rules, raiders, row);
  world.emit([&] {
    return RaiderEntered{state.last_raider, entrant.kind, entrant.hp, entrant.x, entrant.trait};
  });
  return row;
}

// Each raider has a stream of its own, so the schedule need store no engine.
void admit_raider(const World& world) {
  State& state = world.state;
  RandomStream random(state.seed, Purpose::spawns, state.day, state.raid.entered);
  const bool from_left = random.between(0, 1) == 0;
  const auto kind = static_cast<RaiderKind>(random.pick(world.rules.of(state.raid.kind).mix));
  const Length x = from_left ? -world.rules.field.spawn_x : world.rules.field.spawn_x;
  enter_raider(world, {kind, x, full_hp(world.rules.of(kind), state.day)});
  count_entry(state.raid, spawn_gap(world.rules.raid, state.day));
}

void schedule_raid(const World& world, RaidKind kind) {
  const Rules::Raid& raid = world.rules.raid;
  const std::int32_t base = raid.raiders + world.rules.of(kind).extra;
  world.state.raid = {.kind = kind,
                      .waiting = grown(base, raid.raiders_per_day, world.state.day),
                      .next_entry = raid.first_spawn};
}

}  // namespace cataclysm::model
