#include "siege/sentries.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "siege/effects.hpp"
#include "siege/figures.hpp"
#include "siege/lottery.hpp"
#include "siege/plinths.hpp"
#include "siege/targets.hpp"

namespace cataclysm::siege {
namespace {

/// A sentry that sees no target looks again after this.
constexpr Duration glance = Duration::from_raw(5);
/// A shot whose target is gone hits another that stands this near to where it fell.
constexpr Length stray_reach = Length::whole(1);

bool spares_fliers(const model::World& world, PlinthId plinth) {
  const Campaign& campaign = world.state.campaign;
  return sentry_rules(world.rules, campaign, *campaign.of(plinth).sentry).spares_fliers;
}

/// A piercing shot passes on into the raiders nearest to its target.
void hit(const model::World& world, const Shot& shot, std::size_t target) {
  const std::int32_t pierce = world.state.campaign.of(shot.plinth).sentry->figures.pierce;
  const Search search{world.state.raiders.x[target], world.rules.campaign->combat.pierce_reach,
                      spares_fliers(world, shot.plinth)};
  Rows passed;
  std::optional<std::size_t> row = target;
  for (std::int32_t pierced = 0; row; ++pierced) {
    deal_blow(world, *row, {shot.damage, Manner::direct, shot.critical}, {shot.plinth});
    passed.set(*row);
    row = pierced < pierce ? nearest_raider(world, search, passed) : std::nullopt;
  }
}

void land(const model::World& world, const Shot& shot) {
  const Raiders& raiders = world.state.raiders;
  std::optional<std::size_t> row = raiders.row_of(shot.target);
  if (!row || raiders.hp[*row] == Points{}) {
    const Length x = row ? raiders.x[*row] : shot.to.x;
    row = nearest_raider(world, {x, stray_reach, spares_fliers(world, shot.plinth)});
  }
  if (row) {
    hit(world, shot, *row);
  }
}

Duration flight_over(Length distance, Speed speed) {
  const std::int64_t ticks = divide_rounded(distance.raw(), each_tick(speed).raw());
  return std::max(Duration::from_raw(saturate(ticks)), one_tick);
}

void fire(const model::World& world, PlinthId plinth, Sentry& sentry, std::size_t row) {
  Campaign& campaign = world.state.campaign;
  const bool critical = rolls(world.state, sentry.figures.critical);
  const Points damage = damage_now(sentry);
  Shot shot{.plinth = plinth,
            .target = world.state.raiders.id[row],
            .to = model::centre_of(world, row),
            .damage = critical ? saturating_sum(damage, damage) : damage,
            .critical = critical};
  sentry.reload = interval_now(sentry);
  sentry.held = {};
  world.emit([&] {
    return SentryFired{plinth, campaign.of(sentry.card).kind, shot.target, shot.to, critical};
  });
  set_off_sentry(world, {Trigger::fire, row, shot.damage, {plinth}});

  const CampaignRules::Sentry& kind = sentry_rules(world.rules, campaign, sentry);
  if (kind.pulses) {
    return;
  }
  if (kind.shot_speed == Speed{}) {
    hit(world, shot, row);
    return;
  }
  shot.flight = flight_over(abs(shot.to.x - campaign.of(plinth).x), kind.shot_speed);
  shot.left = shot.flight;
  campaign.shots.push_back(shot);
}

[[gnu::noinline]] void fire_at_will(const model::World& world, PlinthId plinth, Sentry& sentry) {
  const Campaign& campaign = world.state.campaign;
  const std::optional<std::size_t> row = target_of(world, campaign.of(plinth));
  if (row && !campaign.shots.full()) {
    fire(world, plinth, sentry, *row);
  } else {
    sentry.reload = glance;
  }
}

}  // namespace

void sentries_act(const model::World& world) {
  const Duration longest_hold = world.rules.campaign->combat.longest_hold;
  for_each_sentry(world.state.campaign, [&](PlinthId plinth, Sentry& sentry) {
    sentry.hasted = reduced(sentry.hasted, one_tick);
    if (sentry.stunned > Duration{}) {
      sentry.stunned -= one_tick;
      return;
    }
    sentry.held = std::min(sentry.held + one_tick, longest_hold);
    sentry.reload = reduced(sentry.reload, one_tick);
    if (sentry.reload == Duration{}) {
      fire_at_will(world, plinth, sentry);
    }
  });
}

void fly_shots(const model::World& world) {
  auto& shots = world.state.campaign.shots;
  for (std::size_t index = 0; index < shots.size();) {
    shots[index].left -= one_tick;
    if (shots[index].left > Duration{}) {
      ++index;
    } else {
      land(world, shots[index]);
      shots.erase(index);
    }
  }
}

void stun_sentries(const model::World& world, Span where, Duration time) {
  Campaign& campaign = world.state.campaign;
  for_each_sentry(campaign, [&](PlinthId plinth, Sentry& sentry) {
    if (where.holds(campaign.of(plinth).x) && time > sentry.stunned) {
      sentry.stunned = time;
      world.emit([&] { return SentryStunned{plinth, time}; });
    }
  });
}

}  // namespace cataclysm::siege
