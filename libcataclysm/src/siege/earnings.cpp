#include "siege/earnings.hpp"

#include "core/arithmetic.hpp"

namespace cataclysm::siege {

std::optional<Points> experience_needed(const CampaignRules& rules, std::int32_t level) {
  if (level >= rules.levels.max) {
    return std::nullopt;
  }
  return grown(rules.levels.first, rules.levels.more, level - 1);
}

void earn_experience(const model::World& world, PlinthId plinth, Points experience) {
  Sentry& sentry = *world.state.campaign.of(plinth).sentry;
  sentry.experience =
      saturating_sum(sentry.experience, with_percent(experience, sentry.figures.experience));
  while (const std::optional<Points> needed =
             experience_needed(*world.rules.campaign, sentry.level)) {
    if (sentry.experience < *needed) {
      return;
    }
    sentry.experience -= *needed;
    ++sentry.level;
    world.emit([&] { return SentryLevelled{plinth, sentry.level}; });
  }
  sentry.experience = {};
}

void earn_shards(State& state, Amount shards) {
  Campaign& campaign = state.campaign;
  const Amount held =
      saturating_sum(campaign.shard_part, with_percent(shards, state.bonuses.run[Stat::shards]));
  campaign.shards = saturating_sum(campaign.shards, held.raw() / Amount::scale);
  campaign.shard_part = Amount::from_raw(held.raw() % Amount::scale);
}

}  // namespace cataclysm::siege
