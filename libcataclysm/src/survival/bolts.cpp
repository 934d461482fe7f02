#include "survival/bolts.hpp"

#include <cstddef>
#include <optional>

#include "core/geometry.hpp"
#include "model/bodies.hpp"
#include "model/damage.hpp"
#include "survival/spells.hpp"

namespace cataclysm::survival {
namespace {

/// The living raider that a bolt on `path` touches first. In a tie, the one that entered first.
std::optional<std::size_t> first_touched(const model::World& world, const Segment& path) {
  const Raiders& raiders = world.state.raiders;
  const Length bolt_radius = world.rules.spells.ember_bolt.radius;
  std::optional<std::size_t> first;
  Length nearest;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Length touching = world.rules.of(raiders.kind[row]).radius + bolt_radius;
    const bool too_far = abs(raiders.x[row] - path.start.x) > path.length + touching;
    if (too_far || raiders.hp[row] == Points{}) {
      continue;
    }
    const Point centre = model::body_of(world.rules, world.state, row).centre;
    const std::optional<Length> distance = first_touch(path, {centre, touching});
    if (distance && (!first || *distance < nearest)) {
      first = row;
      nearest = *distance;
    }
  }
  return first;
}

/// Returns whether the bolt flies on.
bool fly(const model::World& world, Bolt& bolt) {
  const Segment flight{bolt.position, bolt.direction,
                       each_tick(world.rules.spells.ember_bolt.speed)};
  const Point end = flight.end();
  const bool in_ground = end.y < Length{};
  const Segment path = in_ground ? above_ground(flight) : flight;
  if (const std::optional<std::size_t> row = first_touched(world, path)) {
    const Points damage = spell_damage(world.rules, world.state, Spell::ember_bolt);
    model::harm_raider(world, *row, DamageSource::ember_bolt, damage);
    return false;
  }

  bolt.position = end;
  bolt.lifetime -= one_tick;
  if (in_ground || bolt.lifetime == Duration{}) {
    world.emit([&] { return BoltSpent{path.end(), in_ground}; });
    return false;
  }
  return true;
}

}  // namespace

void fly_bolts(const model::World& world) {
  auto& bolts = world.state.magic.bolts;
  std::size_t flying = 0;
  for (Bolt bolt : bolts) {
    if (fly(world, bolt)) {
      bolts[flying++] = bolt;
    }
  }
  bolts.resize(flying);
}

}  // namespace cataclysm::survival
