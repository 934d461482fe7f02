#include "siege/muster.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/bonuses.hpp"
#include "model/limits.hpp"

namespace cataclysm::siege {
namespace {

Amount mire_under(const CampaignRules::Map& map, Length x) {
  Amount percent;
  for (const CampaignRules::Terrain& terrain : map.terrain) {
    if (terrain.kind == TerrainKind::mire && terrain.holds(x)) {
      percent = std::max(percent, terrain.percent);
    }
  }
  return percent;
}

Speed speed_of(const model::World& world, std::size_t row) {
  const Campaign& campaign = world.state.campaign;
  const Raiders& raiders = world.state.raiders;
  if (campaign.boss.warning > Duration{} && campaign.boss.id == raiders.id[row]) {
    return {};
  }
  const Rules::Raider& kind = world.rules.of(raiders.kind[row]);
  Speed speed = with_percent(kind.speed, world.state.bonuses.of(raiders.trait[row]).speed);
  speed = with_percent(speed, -raiders.slow[row]);
  if (!kind.flies()) {
    speed = with_percent(speed, -mire_under(world.rules.of(campaign.map), raiders.x[row]));
  }
  return std::clamp(speed, share_of(kind.speed, world.rules.campaign->combat.least_speed),
                    model::max_raider_speed);
}

}  // namespace

std::size_t muster(const model::World& world, const model::Entrant& entrant) {
  const std::size_t row = model::enter_raider(world, entrant);
  Raiders& raiders = world.state.raiders;
  const Amount shield =
      entrant.trait ? world.rules.of(*entrant.trait).power.modifiers[Stat::shield] : Amount{};
  raiders.max_hp[row] = entrant.hp;
  raiders.shield[row] = model::count_with(world.state.bonuses, Stat::shield, rounded(shield));
  update_pace(world, row);
  return row;
}

void update_pace(const model::World& world, std::size_t row) {
  Raiders& raiders = world.state.raiders;
  raiders.pace[row] = speed_of(world, row) - world.rules.of(raiders.kind[row]).speed;
  model::derive_raider(world.rules, raiders, row);
}

}  // namespace cataclysm::siege
