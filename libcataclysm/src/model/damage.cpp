#include "model/damage.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"

namespace cataclysm::model {
namespace {

Points through_armour(const World& world, std::size_t row, Points damage) {
  const Points armour = world.state.bonuses.of(world.state.raiders.trait[row]).armour;
  if (armour == Points{}) {
    return damage;
  }
  return std::max(damage - armour, share_of(damage, world.rules.campaign->combat.least_damage));
}

/// How much of a strike ward can take.
Points wardable(const State& state, const Strike& strike) {
  if (strike.target == StrikeTarget::tower) {
    return strike.damage;
  }
  return share_of(strike.damage, std::clamp(state.bonuses.run[Stat::shelter], {}, hundred_percent));
}

}  // namespace

bool harm_raider(const World& world, std::size_t row, const Harm& harm) {
  Raiders& raiders = world.state.raiders;
  if (raiders.hp[row] == Points{}) {
    return false;
  }
  const bool seeps = harm.manner == Manner::poison;
  if (!seeps && raiders.shield[row] > 0) {
    --raiders.shield[row];
    world.emit([&] { return HitBlocked{raiders.id[row], centre_of(world, row)}; });
    return false;
  }
  const Points damage = seeps ? harm.damage : through_armour(world, row, harm.damage);
  const Points dealt = std::min(damage, raiders.hp[row]);
  raiders.hp[row] -= dealt;
  world.emit([&] {
    return RaiderHit{raiders.id[row],       harm.source, damage,
                     centre_of(world, row), harm.manner, harm.critical};
  });
  if (world.reactions != nullptr) {
    world.reactions->harmed(world, row, harm, dealt);
  }
  return true;
}

void throw_back(const World& world, std::size_t row, Length distance) {
  Raiders& raiders = world.state.raiders;
  if (!world.rules.of(raiders.kind[row]).steadfast) {
    raiders.x[row] += raiders.x[row] < Length{} ? -distance : distance;
    raiders.windup[row] = {};
  }
}

Points strike_damage(const Rules& rules, const State& state, RaiderKind kind,
                     std::optional<TraitKind> trait) {
  return with_percent(rules.of(kind).damage, state.bonuses.of(trait).damage);
}

Points strike_damage(const World& world, std::size_t row) {
  const Raiders& raiders = world.state.raiders;
  return strike_damage(world.rules, world.state, raiders.kind[row], raiders.trait[row]);
}

void land_strike(const World& world, const Strike& strike) {
  State& state = world.state;
  const Points absorbed = std::min(state.tower.ward, wardable(state, strike));
  state.tower.ward -= absorbed;
  Points& bar = strike.target == StrikeTarget::wizard ? state.wizard.life : state.tower.integrity;
  bar = reduced(bar, strike.damage - absorbed);
  world.emit(
      [&] { return StrikeLanded{strike.id, strike.target, strike.damage, absorbed, strike.from}; });
  if (world.reactions != nullptr) {
    world.reactions->struck(world, strike, absorbed);
  }
}

void banish(const World& world, std::size_t row) {
  Raiders& raiders = world.state.raiders;
  world.emit(
      [&] { return RaiderBanished{raiders.id[row], raiders.kind[row], centre_of(world, row)}; });
  world.state.banished = saturating_sum(world.state.banished, 1);
  const auto close_gap = [&](const char* /*name*/, auto& column) {
    std::copy(column.data() + row + 1, column.data() + raiders.count, column.data() + row);
  };
  // Without a layer that reacts, no raider has a status.
  if (world.reactions != nullptr) {
    world.reactions->banished(world, row);
    Raiders::for_each_status_column(raiders, close_gap);
  }
  Raiders::for_each_common_column(raiders, close_gap);
  Raiders::for_each_derived_column(raiders, close_gap);
  --raiders.count;
}

}  // namespace cataclysm::model
