#include "survival/bolts.hpp"

#include <cstddef>
#include <optional>

#include "core/geometry.hpp"
#include "model/bodies.hpp"
#include "model/crowd.hpp"
#include "model/damage.hpp"
#include "survival/spells.hpp"

namespace cataclysm::survival {
namespace {

/// The living raider that a bolt on `path` touches first. In a tie, the one that entered first.
std::optional<std::size_t> first_touched(const model::World& world, const Segment& path) {
  const Raiders& raiders = world.state.raiders;
  std::optional<std::size_t> first;
  Length nearest;
  const Length reach = path.length + world.rules.spells.ember_bolt.radius;
  for (const std::size_t row : model::crowd.could_reach(raiders, path.start.x, reach, {})) {
    if (raiders.hp[row] == Points{}) {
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

/// How far a bolt goes in a tick.
Point drift_of(const model::World& world, const Bolt& bolt) {
  Segment flight = flight_of(world, bolt);
  flight.start = {};
  return flight.end();
}

void glide(const model::World& world, Bolt& bolt, Duration time) {
  const Point drift = drift_of(world, bolt);
  bolt.position.x += summed_over(drift.x, time);
  bolt.position.y += summed_over(drift.y, time);
  bolt.lifetime -= time;
}

/// Returns whether the bolt ends in this tick.
bool lands(const model::World& world, const Bolt& bolt) {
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

/// How much of `time` the bolt surely spends beside, above or below the raider in `row`.
Duration time_clear_of(const model::World& world, const Bolt& bolt, Point drift, std::size_t row,
                       Duration time) {
  // Rounding moves the exact test's path by less than this.
  constexpr Length rounding = Length::from_raw(Length::scale / 100);
  const Raiders& raiders = world.state.raiders;
  const Rules::Raider& kind = world.rules.of(raiders.kind[row]);
  const Length touching = kind.radius + world.rules.spells.ember_bolt.radius + rounding;
  const Length across = raiders.x[row] - bolt.position.x;
  const Length up = kind.height - bolt.position.y;
  const Length closing = (across < Length{} ? -drift.x : drift.x) + raiders.step[row];
  const Length rising = up < Length{} ? -drift.y : drift.y;
  return std::max(time_within(abs(across) - touching, closing, time),
                  time_within(abs(up) - kind.hover - touching, rising, time));
}

Duration time_in_open_air(const model::World& world, const Bolt& bolt, Duration time) {
  const Point drift = drift_of(world, bolt);
  time = time_within(bolt.position.y, -drift.y, std::min(time, bolt.lifetime - one_tick));
  const Length reach =
      summed_over(flight_of(world, bolt).length, time) + world.rules.spells.ember_bolt.radius;
  for (const std::size_t row :
       model::crowd.could_reach(world.state.raiders, bolt.position.x, reach, time)) {
    time = time_clear_of(world, bolt, drift, row, time);
  }
  return time;
}

}  // namespace

void fly_bolts(const model::World& world) {
  auto& bolts = world.state.magic.bolts;
  for (std::size_t index = 0; index < bolts.size();) {
    if (lands(world, bolts[index])) {
      bolts.erase(index);
    } else {
      glide(world, bolts[index], one_tick);
      ++index;
    }
  }
}

Duration time_without_landing(const model::World& world, Duration time) {
  for (const Bolt& bolt : world.state.magic.bolts) {
    time = time_in_open_air(world, bolt, time);
  }
  return time;
}

void glide_bolts(const model::World& world, Duration time) {
  for (Bolt& bolt : world.state.magic.bolts) {
    glide(world, bolt, time);
  }
}

}  // namespace cataclysm::survival
