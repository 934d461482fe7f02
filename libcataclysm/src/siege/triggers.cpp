#include "model/damage.hpp"
#include "siege/effects.hpp"
#include "siege/figures.hpp"
#include "siege/sources.hpp"

namespace cataclysm::siege {
namespace {

DamageSource source_of(const model::World& world, const Cause& cause) {
  if (!cause.plinth) {
    return DamageSource::relics;
  }
  static_assert(index_of(DamageSource::aegis) - index_of(DamageSource::arrow) ==
                index_of(Family::aegis));
  const Campaign& campaign = world.state.campaign;
  const Family family =
      sentry_rules(world.rules, campaign, *campaign.of(*cause.plinth).sentry).family;
  return static_cast<DamageSource>(index_of(DamageSource::arrow) + index_of(family));
}

/// An effect on sentries that the run itself sets off reaches each that its power suits.
void apply_for_run(const model::World& world, const Power& power, const Effect& effect,
                   Occasion occasion) {
  if (!acts_on_sentry(effect.kind)) {
    apply_effect(world, effect, occasion);
    return;
  }
  const Campaign& campaign = world.state.campaign;
  for_each_sentry(campaign, [&](PlinthId plinth, const Sentry& sentry) {
    if (power.suits(sentry_rules(world.rules, campaign, sentry).family)) {
      occasion.cause.plinth = plinth;
      apply_effect(world, effect, occasion);
    }
  });
}

}  // namespace

void deal_blow(const model::World& world, std::size_t row, const Blow& blow, const Cause& cause) {
  const model::Harm harm{source_of(world, cause), blow.damage, blow.manner, blow.critical,
                         cause.plinth};
  if (!model::harm_raider(world, row, harm) || !cause.plinth) {
    return;
  }
  const bool banishes = world.state.raiders.hp[row] == Points{};
  if (blow.manner != Manner::poison) {
    set_off_sentry(world, {Trigger::hit, row, blow.damage, cause});
  }
  if (blow.critical) {
    set_off_sentry(world, {Trigger::critical_hit, row, blow.damage, cause});
  }
  if (banishes) {
    set_off_sentry(world, {Trigger::banish, row, blow.damage, cause});
  }
}

void set_off_sentry(const model::World& world, const Occasion& occasion) {
  const Campaign& campaign = world.state.campaign;
  const Plinth& plinth = campaign.of(*occasion.cause.plinth);
  if ((plinth.sentry->figures.triggers & bit_of(occasion.trigger)) == 0) {
    return;
  }
  const auto apply = [&](Source /*source*/, const Power& power) {
    for (const Effect& effect : power.effects[occasion.trigger]) {
      apply_effect(world, effect, occasion);
    }
  };
  for_each_local_power(world.rules, campaign, plinth, apply);
  if (is_sentry_trigger(occasion.trigger)) {
    for_each_family_power(world.rules, campaign,
                          sentry_rules(world.rules, campaign, *plinth.sentry).family, apply);
  }
}

void set_off_all(const model::World& world, Trigger trigger, std::optional<std::size_t> row,
                 Points damage) {
  const Campaign& campaign = world.state.campaign;
  for_each_run_power(world.rules, campaign, [&](Source /*source*/, const Power& power) {
    for (const Effect& effect : power.effects[trigger]) {
      apply_for_run(world, power, effect, {trigger, row, damage});
    }
  });
  for_each_sentry(campaign, [&](PlinthId plinth, const Sentry& sentry) {
    if (sentry.stunned == Duration{}) {
      set_off_sentry(world, {trigger, row, damage, {plinth}});
    }
  });
}

}  // namespace cataclysm::siege
