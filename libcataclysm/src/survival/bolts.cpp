#include "survival/bolts.hpp"

#include <cstddef>
#include <optional>

#include "core/geometry.hpp"
#include "model/bodies.hpp"
#include "model/damage.hpp"
#include "survival/spells.hpp"

namespace cataclysm::survival {
namespace {

/// Whether the raider in `row` is near enough on x to be worth the exact test.
bool may_touch(const model::World& world, const Segment& path, std::size_t row) {
  const Raiders& raiders = world.state.raiders;
  const Length reach = path.length + world.rules.spells.ember_bolt.radius;
  return abs(raiders.x[row] - path.start.x) <= reach + world.rules.of(raiders.kind[row]).radius;
}

bool is_near_anyone(const model::World& world, const Segment& path) {
  for (std::size_t row = 0; row < world.state.raiders.size(); ++row) {
    if (may_touch(world, path, row)) {
      return true;
    }
  }
  return false;
}

/// The living raider that a bolt on `path` touches first. In a tie, the one that entered first.
std::optional<std::size_t> first_touched(const model::World& world, const Segment& path) {
  const Raiders& raiders = world.state.raiders;
  std::optional<std::size_t> first;
  Length nearest;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    if (!may_touch(world, path, row) || raiders.hp[row] == Points{}) {
      continue;
    }
    Circle touching = model::body_of(world.rules, world.state, row);
    touching.radius += world.rules.spells.ember_bolt.radius;
    const std::optional<Length> distance = first_touch(path, touching);
    if (distance && (!first || *distance < nearest)) {
      first = row;
      nearest = *distance;
    }
  }
  return first;
}

Segment flight_of(const model::World& world, const Bolt& bolt) {
  return {bolt.position, bolt.direction, each_tick(world.rules.spells.ember_bolt.speed)};
}

/// Returns whether the bolt ends in this tick. Out of line, as most bolts are in open air.
[[gnu::noinline]] bool lands(const model::World& world, const Bolt& bolt) {
  const Segment flight = flight_of(world, bolt);
  const Segment path = above_ground(flight);
  if (const std::optional<std::size_t> row = first_touched(world, path)) {
    const Points damage = spell_damage(world.rules, world.state, Spell::ember_bolt);
    model::harm_raider(world, *row, {DamageSource::ember_bolt, damage});
    return true;
  }
  const bool in_ground = flight.end().y < Length{};
  if (in_ground || bolt.lifetime == one_tick) {
    world.emit([&] { return BoltSpent{path.end(), in_ground}; });
    return true;
  }
  return false;
}

/// Returns whether the bolt flies on.
bool fly(const model::World& world, Bolt& bolt) {
  const Segment flight = flight_of(world, bolt);
  const Point end = flight.end();
  const bool may_land =
      end.y < Length{} || bolt.lifetime == one_tick || is_near_anyone(world, flight);
  if (may_land && lands(world, bolt)) {
    return false;
  }
  bolt.position = end;
  bolt.lifetime -= one_tick;
  return true;
}

}  // namespace

void fly_bolts(const model::World& world) {
  auto& bolts = world.state.magic.bolts;
  for (std::size_t index = 0; index < bolts.size();) {
    if (fly(world, bolts[index])) {
      ++index;
    } else {
      bolts.erase(index);
    }
  }
}

}  // namespace cataclysm::survival
