#include "siege/figures.hpp"

#include <algorithm>
#include <array>

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"
#include "model/limits.hpp"
#include "siege/sources.hpp"

namespace cataclysm::siege {
namespace {

Amount bounded(Amount stat) {
  return std::clamp(stat, -model::max_stat, model::max_stat);
}

/// The one percentage that does what two do, one after the other.
Amount compounded(Amount first, Amount second) {
  const Amount whole = std::max(hundred_percent + first, Amount{});
  return bounded(with_percent(whole, second) - hundred_percent);
}

/// Gathers modifiers by the kind of their source.
class Tally {
 public:
  void add(Source source, const Power& power) {
    Modifiers& sums = sums_[index_of(source)];
    for (std::size_t stat = 0; stat < sums.items.size(); ++stat) {
      sums.items[stat] = bounded(sums.items[stat] + power.modifiers.items[stat]);
    }
  }

  void amplify(Source source, Amount percent) {
    for (Amount& sum : sums_[index_of(source)].items) {
      sum = bounded(with_percent(sum, percent));
    }
  }

  Amount total(Stat stat) const {
    Amount total;
    for (const Modifiers& sums : sums_) {
      if (sums[stat] != Amount{}) {
        total = scales(stat) ? compounded(total, sums[stat]) : bounded(total + sums[stat]);
      }
    }
    return total;
  }

 private:
  std::array<Modifiers, source_count> sums_{};
};

Duration interval_at(Amount shots_a_second) {
  const std::int64_t ticks = divide_rounded(std::int64_t{ticks_per_second} * Amount::scale,
                                            std::max(shots_a_second.raw(), 1));
  return std::max(Duration::from_raw(saturate(ticks)), one_tick);
}

/// Gathers all that acts on one sentry.
class Appraisal {
 public:
  Appraisal(const Rules& rules, const Campaign& campaign, const DeckCard& card)
      : base_(*rules.of(card.kind).sentry), aim_(card.branch ? base_.of(*card.branch).aim : Aim{}) {
    for_each_family_power(rules, campaign, base_.family,
                          [this](Source source, const Power& power) { add(source, power); });
  }

  void add(Source source, const Power& power) {
    tally_.add(source, power);
    for (const Trigger trigger : all_of<Trigger>()) {
      if (!power.effects[trigger].empty()) {
        triggers_ |= bit_of(trigger);
      }
    }
  }

  /// `kin` is how many others of its family stand, and `ley` what the ground adds to its range.
  SentryFigures finish(std::int32_t kin, Amount ley) {
    const Amount levels = tally_.total(Stat::levels);
    tally_.amplify(Source::boon, levels);
    const Amount kinship = tally_.total(Stat::kinship) * kin;
    const Amount critical =
        std::clamp(base_.critical + tally_.total(Stat::critical), {}, hundred_percent);
    return {
        .damage = with_percent(modified(base_.damage, Stat::damage), kinship),
        .interval = interval_at(modified(base_.fire_rate, Stat::fire_rate)),
        .range = std::min(with_percent(modified(base_.range, Stat::range), ley), model::max_length),
        .critical = share_of(Chance::whole(1), critical),
        .pierce = std::max(leaps(Stat::pierce), 0),
        .area = tally_.total(Stat::area),
        .chains = leaps(Stat::chains),
        .patience = tally_.total(Stat::patience),
        .levels = levels,
        .experience = tally_.total(Stat::experience),
        .aim = aim_,
        .triggers = triggers_};
  }

 private:
  template <class T>
  T modified(T base, Stat stat) const {
    return with_percent(base, tally_.total(stat));
  }

  std::int32_t leaps(Stat stat) const {
    return std::clamp(rounded(tally_.total(stat)), -model::max_leaps, model::max_leaps);
  }

  const CampaignRules::Sentry& base_;
  Aim aim_;
  Tally tally_;
  std::uint8_t triggers_ = 0;
};

Amount ley_under(const CampaignRules::Map& map, Length x) {
  Amount percent;
  for (const CampaignRules::Terrain& terrain : map.terrain) {
    if (terrain.kind == TerrainKind::ley_line && terrain.holds(x)) {
      percent = std::max(percent, terrain.percent);
    }
  }
  return percent;
}

void derive_sentries(const Rules& rules, Campaign& campaign) {
  EnumArray<Family, std::int32_t> standing;
  for_each_sentry(campaign, [&](PlinthId /*id*/, const Sentry& sentry) {
    ++standing[sentry_rules(rules, campaign, sentry).family];
  });
  for_each_sentry(campaign, [&](PlinthId id, Sentry& sentry) {
    const Plinth& plinth = campaign.of(id);
    Appraisal appraisal(rules, campaign, campaign.of(sentry.card));
    for_each_local_power(rules, campaign, plinth,
                         [&](Source source, const Power& power) { appraisal.add(source, power); });
    const std::int32_t kin = standing[sentry_rules(rules, campaign, sentry).family] - 1;
    sentry.figures = appraisal.finish(kin, ley_under(rules.of(campaign.map), plinth.x));
  });
}

RaiderBonuses raider_bonuses(const Modifiers& run, const Modifiers& trait) {
  const auto sum = [&](Stat stat) { return std::max(run[stat] + trait[stat], Amount{}); };
  return {.speed = compounded(run[Stat::raider_speed], trait[Stat::raider_speed]),
          .damage = compounded(run[Stat::raider_damage], trait[Stat::raider_damage]),
          .regeneration = sum(Stat::regeneration),
          .armour = converted<Points>(sum(Stat::armour))};
}

/// What the points spent inside the tower are worth outside it.
Power power_of_training(const CampaignRules::Climb& climb, const Climber& climber) {
  const auto earned = [&climber](Amount each, Talent talent) {
    return bounded(grown(Amount{}, each, climber.trained[talent]));
  };
  Power power;
  power.modifiers[Stat::max_life] = earned(converted<Amount>(climb.life_per_body), Talent::body);
  power.modifiers[Stat::spell_damage] = earned(climb.spell_damage_per_mind, Talent::mind);
  return power;
}

Bonuses bonuses_of(const Rules& rules, const Campaign& campaign, const Climber& climber) {
  Tally tally;
  if (rules.campaign->climb) {
    tally.add(Source::training, power_of_training(*rules.campaign->climb, climber));
  }
  const auto add = [&tally](Source source, const Power& power) { tally.add(source, power); };
  for_each_run_power(rules, campaign, add);
  for_each_sentry(campaign, [&](PlinthId /*id*/, const Sentry& sentry) {
    for_each_own_power(rules, campaign, sentry, add);
  });
  for (const ActiveAura& aura : campaign.auras) {
    add(Source::aura, rules.of(aura.kind).power);
  }

  Bonuses bonuses;
  for (const Stat stat : all_of<Stat>()) {
    bonuses.run[stat] = is_sentry_stat(stat) ? Amount{} : tally.total(stat);
  }
  bonuses.of(std::nullopt) = raider_bonuses(bonuses.run, {});
  for (std::size_t index = 0; index < rules.campaign->traits.size(); ++index) {
    const auto trait = static_cast<TraitKind>(index);
    bonuses.of(trait) = raider_bonuses(bonuses.run, rules.of(trait).power.modifiers);
  }
  return bonuses;
}

bool needs_a_hit(Stat stat) {
  return stat == Stat::pierce || stat == Stat::area || stat == Stat::chains;
}

bool needs_a_hit(Trigger trigger) {
  return is_sentry_trigger(trigger) && trigger != Trigger::fire;
}

}  // namespace

void derive_figures(const Rules& rules, State& state) {
  state.bonuses = bonuses_of(rules, state.campaign, state.ascent.climber);
  derive_sentries(rules, state.campaign);
}

void refresh(const model::World& world) {
  State& state = world.state;
  derive_figures(world.rules, state);
  const Rules::Max max = model::max_of(world.rules, state.bonuses);
  state.wizard.life = std::min(state.wizard.life, max.life);
  state.tower.integrity = std::min(state.tower.integrity, max.tower);
}

SentryFigures figures_of(const Rules& rules, const Campaign& campaign, const DeckCard& card) {
  Appraisal appraisal(rules, campaign, card);
  const Family family = rules.of(card.kind).sentry->family;
  for_each_card_power(rules, card, [&](Source source, const Power& power) {
    if (power.suits(family)) {
      appraisal.add(source, power);
    }
  });
  return appraisal.finish(0, {});
}

Points damage_now(const Sentry& sentry) {
  const Amount patience = times(sentry.figures.patience, converted<Amount>(sentry.held));
  return with_percent(with_percent(sentry.figures.damage, sentry.growth), patience);
}

Duration interval_now(const Sentry& sentry) {
  if (sentry.hasted == Duration{}) {
    return sentry.figures.interval;
  }
  const std::int64_t slower = std::int64_t{sentry.figures.interval.raw()} * hundred_percent.raw();
  const std::int64_t ticks = divide_rounded(slower, (hundred_percent + sentry.haste).raw());
  return std::max(Duration::from_raw(saturate(ticks)), one_tick);
}

bool is_of_use(const Power& power, const CampaignRules::Sentry& sentry) {
  bool useful = false;
  for (const Stat stat : all_of<Stat>()) {
    const bool idle = power.modifiers[stat] == Amount{} || (sentry.pulses && needs_a_hit(stat));
    useful = useful || !idle;
  }
  for (const Trigger trigger : all_of<Trigger>()) {
    const bool idle = power.effects[trigger].empty() || (sentry.pulses && needs_a_hit(trigger));
    useful = useful || !idle;
  }
  return useful && power.suits(sentry.family);
}

}  // namespace cataclysm::siege
