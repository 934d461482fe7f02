#include "game/campaign_phases.hpp"

#include <cstdint>
#include <utility>

#include "game/phases.hpp"
#include "model/bonuses.hpp"
#include "model/resources.hpp"
#include "siege/calendar.hpp"
#include "siege/offers.hpp"
#include "siege/piles.hpp"
#include "siege/plays.hpp"
#include "siege/shop.hpp"
#include "siege/waves.hpp"
#include "survival/nights.hpp"

namespace cataclysm::game {
namespace {

constexpr auto relics_for_banishing = static_cast<std::int32_t>(Offer::max_options);
constexpr std::int32_t relics_for_outlasting = 1;

void rest(const model::World& world, CampaignRules::Rest gain) {
  model::receive(world, {.life = gain.life, .tower = gain.tower});
}

void begin_day(const model::World& world) {
  world.state.phase = Phase::day;
  world.state.actions = model::day_actions(world.rules, world.state.bonuses);
}

void begin_dusk(const model::World& world, RaidKind kind) {
  survival::begin_raid(world, kind);
  if (end_if_defeated(world)) {
    return;
  }
  world.state.phase = Phase::dusk;
  siege::read_omen(world.state);
  siege::deal_dusk(world);
}

void begin_lull(const model::World& world) {
  State& state = world.state;
  state.phase = Phase::lull;
  ++state.campaign.wave.index;
  model::receive(world, {.mana = world.rules.campaign->waves.lull_mana});
  world.emit([&] { return LullBegan{static_cast<std::int32_t>(state.raiders.size())}; });
  siege::deal_lull(world);
  siege::offer_boons(world);
}

void pass_night(const model::World& world) {
  siege::record_night(world.state);
  siege::close_night(world);
  rest(world, world.rules.campaign->dawn.each_night);
  survival::bring_dawn(world);
}

Spoils spoils_for(BossFate boss) {
  if (boss == BossFate::absent) {
    return {.card = true};
  }
  const bool banished = boss == BossFate::banished;
  return {.card = true,
          .relics = banished ? relics_for_banishing : relics_for_outlasting,
          .shop = true};
}

// The last dawn brings nothing, so that the ending shows the field as it was won.
void win(const model::World& world) {
  State& state = world.state;
  ++state.day;
  end_run(world, state.campaign.story.shaken ? Outcome::narrow_win : Outcome::dominant_win);
}

void end_raid(const model::World& world) {
  State& state = world.state;
  if (!state.raiders.empty()) {
    siege::drive_off_raiders(world);
  }
  if (state.day == world.rules.campaign->nights()) {
    win(world);
    return;
  }
  state.campaign.spoils = spoils_for(state.campaign.boss.fate);
  pass_night(world);
  if (state.campaign.spoils.shop) {
    siege::close_map(world);
  }
  state.phase = Phase::dawn;
  state.actions = 0;
  after_offer(world);
}

bool is_shaken(const Rules& rules, const State& state) {
  const Rules::Max max = model::max_of(rules, state.bonuses);
  return state.tower.integrity * 2 < max.tower || state.wizard.life * 2 < max.life;
}

}  // namespace

void end_campaign_day(const model::World& world) {
  const State& state = world.state;
  if (state.phase == Phase::quiet) {
    pass_night(world);
    return;
  }

  if (const std::optional<RaidKind> raid =
          survival::draw_night(world.rules, state, may_be_quiet(world.rules, state))) {
    begin_dusk(world, *raid);
  } else {
    survival::begin_quiet_night(world);
  }
}

void settle_wave(const model::World& world) {
  State& state = world.state;
  state.campaign.story.shaken = state.campaign.story.shaken || is_shaken(world.rules, state);
  if (end_if_defeated(world) || !siege::wave_is_over(state)) {
    return;
  }
  survival::clear_the_air(state);
  siege::close_wave(world);
  if (state.campaign.wave.index + 1 < siege::night_of(world.rules, state).waves) {
    begin_lull(world);
  } else {
    end_raid(world);
  }
}

void after_offer(const model::World& world) {
  State& state = world.state;
  // A level that is gained by day waits for the next lull or dawn.
  if (state.phase == Phase::day) {
    return;
  }
  if (siege::offer_boons(world) || state.phase != Phase::dawn || siege::offer_spoils(world)) {
    return;
  }
  if (std::exchange(state.campaign.spoils.shop, false)) {
    state.phase = Phase::shop;
    siege::stock_shop(world);
  } else {
    begin_day(world);
  }
}

std::optional<Refusal> proceed_refusal(const State& state) {
  return state.phase == Phase::shop ? std::nullopt : siege::turn_refusal(state);
}

void proceed(const model::World& world) {
  if (world.state.phase == Phase::shop) {
    siege::enter_map(world);
    rest(world, world.rules.campaign->dawn.new_map);
    begin_day(world);
    return;
  }
  world.state.phase = Phase::raid;
  world.state.campaign.plays = 0;
  siege::begin_wave(world);
}

}  // namespace cataclysm::game
