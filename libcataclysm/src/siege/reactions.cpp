#include "siege/reactions.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "siege/earnings.hpp"
#include "siege/effects.hpp"
#include "siege/lottery.hpp"
#include "siege/muster.hpp"
#include "siege/plinths.hpp"
#include "siege/sentries.hpp"

namespace cataclysm::siege {
namespace {

/// Between the raiders that another splits into.
constexpr Length litter_gap = Length::from_raw(Length::scale * 7 / 10);

void harmed(const model::World& world, std::size_t row, const model::Harm& harm, Points dealt) {
  Campaign& campaign = world.state.campaign;
  std::int32_t& total = campaign.story.damage[harm.source];
  total = saturating_sum(total, rounded(dealt));
  if (harm.plinth) {
    earn_experience(world, *harm.plinth, dealt);
  }
  if (!is_spell(harm.source)) {
    return;
  }
  const bool aimed = harm.source != DamageSource::moon_ward;
  if (aimed && campaign.boss.warning > Duration{} &&
      world.state.raiders.id[row] == campaign.boss.id) {
    campaign.boss.hits = saturating_sum(campaign.boss.hits, 1);
  }
  set_off_all(world, Trigger::spell_hit, row, harm.damage);
}

/// Each sentry's ward takes its share of what all the ward took.
void credit_ward(const model::World& world, Points absorbed) {
  const CampaignRules& rules = *world.rules.campaign;
  Campaign& campaign = world.state.campaign;
  const Points before = world.state.tower.ward + absorbed;
  for_each_sentry(campaign, [&](PlinthId plinth, Sentry& sentry) {
    const std::int64_t product = std::int64_t{absorbed.raw()} * std::min(sentry.ward, before).raw();
    const Points share = Points::from_raw(saturate(divide_rounded(product, before.raw())));
    sentry.ward -= share;
    earn_experience(world, plinth, times(share, rules.levels.per_ward));
  });
  campaign.story.absorbed = saturating_sum(campaign.story.absorbed, rounded(absorbed));
  earn_shards(world.state, times(converted<Amount>(absorbed), rules.shards.per_ward));
}

void struck(const model::World& world, const model::Strike& strike, Points absorbed) {
  if (absorbed > Points{}) {
    credit_ward(world, absorbed);
  }
  if (strike.target == StrikeTarget::tower) {
    set_off_all(world, Trigger::struck, world.state.raiders.row_of(strike.id), strike.damage);
  }
}

/// The young have no trait. They line up behind where it fell, as far as the field has room.
void split(const model::World& world, std::size_t row, const Effect& effect) {
  const Raiders& raiders = world.state.raiders;
  const Points hp = std::max(share_of(raiders.max_hp[row], effect.percent), Points::whole(1));
  const Length edge = world.rules.field.spawn_x;
  const Length step = raiders.x[row] < Length{} ? -litter_gap : litter_gap;
  for (std::int32_t young = 0; young < effect.count && !raiders.full(); ++young) {
    muster(world, {raiders.kind[row], std::clamp(raiders.x[row] + step * young, -edge, edge), hp});
  }
}

void set_off_trait(const model::World& world, std::size_t row, TraitKind trait) {
  for (const Effect& effect : world.rules.of(trait).power.effects[Trigger::banish]) {
    if (!rolls(world.state, effect.chance)) {
      continue;
    }
    const Point at = model::centre_of(world, row);
    world.emit([&] { return EffectActed{effect.kind, std::nullopt, at, at, effect.distance}; });
    if (effect.kind == EffectKind::split) {
      split(world, row, effect);
    } else {
      stun_sentries(world, {at.x - effect.distance, at.x + effect.distance}, effect.duration);
    }
  }
}

void banished(const model::World& world, std::size_t row) {
  Campaign& campaign = world.state.campaign;
  const Raiders& raiders = world.state.raiders;
  earn_shards(world.state, times(world.rules.of(raiders.kind[row]).threat,
                                 world.rules.campaign->shards.per_threat));
  for (Shot& shot : campaign.shots) {
    if (shot.target == raiders.id[row]) {
      shot.to = model::centre_of(world, row);
    }
  }
  if (campaign.boss.fate == BossFate::fighting && campaign.boss.id == raiders.id[row]) {
    campaign.boss = {.fate = BossFate::banished};
    campaign.story.bosses_banished = saturating_sum(campaign.story.bosses_banished, 1);
  }
  if (const std::optional<TraitKind> trait = raiders.trait[row]) {
    set_off_trait(world, row, *trait);
  }
}

}  // namespace

const model::Reactions& reactions() {
  static constexpr model::Reactions all{harmed, struck, banished};
  return all;
}

}  // namespace cataclysm::siege
