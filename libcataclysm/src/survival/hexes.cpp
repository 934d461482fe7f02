#include "survival/hexes.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "cataclysm/random.hpp"

#include "model/bodies.hpp"
#include "model/damage.hpp"

namespace cataclysm::survival {
namespace {

bool meets_wizard(const model::World& world, const Hex& hex, Length from) {
  const Point feet = world.state.wizard.position;
  const Length radius = world.rules.wizard.radius;
  const bool aloft = feet.y >= world.rules.of(hex.kind).hex->clearance;
  return aloft == hex.high && std::min(from, hex.x) - radius <= feet.x &&
         feet.x <= std::max(from, hex.x) + radius;
}

/// Returns what the hex strikes in this tick, if anything.
std::optional<StrikeTarget> fly(const model::World& world, Hex& hex) {
  const Length from = hex.x;
  const Length step = each_tick(world.rules.of(hex.kind).hex->speed);
  hex.x -= std::clamp(hex.x, -step, step);
  if (meets_wizard(world, hex, from)) {
    return StrikeTarget::wizard;
  }
  if (abs(hex.x) <= world.rules.field.tower_radius) {
    return StrikeTarget::tower;
  }
  return std::nullopt;
}

}  // namespace

void throw_hex(const model::World& world, std::size_t row) {
  State& state = world.state;
  if (state.hexes.full()) {
    return;
  }
  Raiders& raiders = state.raiders;
  const std::int64_t age = state.tick - raiders.entered_at[row];
  const std::int64_t moment = age + static_cast<std::uint32_t>(raiders.id[row]);
  RandomStream random(state.seed, Purpose::hexes, state.day, saturate(moment));
  const bool high = random.between(0, 1) == 1;
  state.hexes.push_back(
      {raiders.id[row], raiders.kind[row], raiders.x[row], high, model::strike_damage(world, row)});
  raiders.recovery[row] = world.rules.of(raiders.kind[row]).hex->recovery;
  world.emit([&] { return HexThrown{raiders.id[row], model::centre_of(world, row), high}; });
}

void fly_hexes(const model::World& world) {
  auto& hexes = world.state.hexes;
  for (std::size_t index = 0; index < hexes.size();) {
    Hex& hex = hexes[index];
    if (const std::optional<StrikeTarget> target = fly(world, hex)) {
      model::land_strike(world, {hex.thrower, *target, hex.damage, {hex.x, {}}});
      hexes.erase(index);
    } else {
      ++index;
    }
  }
}

}  // namespace cataclysm::survival
