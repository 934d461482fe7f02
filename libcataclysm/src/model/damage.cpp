#include "model/damage.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"

namespace cataclysm::model {
namespace {

Point centre_of(const World& world, std::size_t row) {
  return body_of(world.rules, world.state, row).centre;
}

}  // namespace

void harm_raider(const World& world, std::size_t row, DamageSource source, Points damage) {
  Raiders& raiders = world.state.raiders;
  raiders.hp[row] = reduced(raiders.hp[row], damage);
  world.emit([&] { return RaiderHit{raiders.id[row], source, damage, centre_of(world, row)}; });
}

void land_strike(const World& world, std::size_t row, StrikeTarget target) {
  State& state = world.state;
  const Points damage = world.rules.of(state.raiders.kind[row]).damage;
  Points absorbed;
  if (target == StrikeTarget::wizard) {
    state.wizard.life = reduced(state.wizard.life, damage);
  } else {
    absorbed = std::min(state.tower.ward, damage);
    state.tower.ward -= absorbed;
    state.tower.integrity = reduced(state.tower.integrity, damage - absorbed);
  }
  world.emit([&] {
    return StrikeLanded{state.raiders.id[row], target, damage, absorbed, centre_of(world, row)};
  });
}

void banish(const World& world, std::size_t row) {
  Raiders& raiders = world.state.raiders;
  world.emit(
      [&] { return RaiderBanished{raiders.id[row], raiders.kind[row], centre_of(world, row)}; });
  world.state.banished = saturating_sum(world.state.banished, 1);
  Raiders::for_each_column(raiders, [&](const char* /*name*/, auto& column) {
    std::copy(column.data() + row + 1, column.data() + raiders.count, column.data() + row);
  });
  --raiders.count;
}

}  // namespace cataclysm::model
