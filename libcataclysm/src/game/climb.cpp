#include "game/climb.hpp"

#include <algorithm>
#include <cstdint>

#include "ascent/floors.hpp"
#include "ascent/pack.hpp"
#include "core/arithmetic.hpp"
#include "model/resources.hpp"
#include "siege/earnings.hpp"
#include "siege/offers.hpp"
#include "survival/work.hpp"

namespace cataclysm::game {
namespace {

Bundle price_of_climb(const Rules& rules) {
  return {.sanity = rules.campaign->climb->sanity};
}

/// A fall never ends the run.
Points after_fall(Points held, Points loss) {
  return std::max(held - loss, std::min(held, Points::whole(1)));
}

}  // namespace

std::optional<Refusal> climb_refusal(const Rules& rules, const State& state) {
  if (!rules.campaign || !rules.campaign->climb || state.phase != Phase::day) {
    return Refusal::not_now;
  }
  if (rules.campaign->climb->banned) {
    return Refusal::banned;
  }
  if (state.campaign.climbed_on == state.day) {
    return Refusal::climbed_today;
  }
  if (state.actions == 0) {
    return Refusal::no_actions;
  }
  return model::shortage(state, price_of_climb(rules));
}

void begin_climb(const model::World& world) {
  State& state = world.state;
  --state.actions;
  model::pay(state, price_of_climb(world.rules));
  state.campaign.climbed_on = state.day;
  state.phase = Phase::floor;
  world.emit([&] { return ClimbBegan{state.ascent.floor.number}; });
  ascent::enter_floor(world);
}

void end_climb_at_ladder(const model::World& world) {
  State& state = world.state;
  const CampaignRules::Climb& climb = *world.rules.campaign->climb;
  const std::int32_t floor = state.ascent.floor.number;
  const std::int32_t shards_before = state.campaign.shards;
  const std::int32_t ingots = ascent::give_up_ingots(*world.rules.ascent, state.ascent.climber);
  for (std::int32_t ingot = 0; ingot < ingots; ++ingot) {
    siege::earn_shards(state, Amount::whole(climb.shards));
  }
  ascent::pass_floor(state.ascent);
  ascent::rest(*world.rules.ascent, state.ascent);
  state.phase = Phase::day;
  world.emit(
      [&] { return ClimbEnded{.floor = floor, .shards = state.campaign.shards - shards_before}; });
  if (!siege::offer_ladder_cards(world, climb.lore)) {
    survival::gain_lore(world, climb.lore);
  }
}

void end_climb_in_fall(const model::World& world) {
  State& state = world.state;
  const CampaignRules::Climb& climb = *world.rules.campaign->climb;
  state.ascent.climber.pack.clear();
  ascent::rest(*world.rules.ascent, state.ascent);
  state.wizard.life = after_fall(state.wizard.life, climb.fall_life);
  state.wizard.sanity = after_fall(state.wizard.sanity, climb.fall_sanity);
  state.campaign.story.falls = saturating_sum(state.campaign.story.falls, 1);
  state.phase = Phase::day;
  world.emit([&] { return ClimbEnded{.floor = state.ascent.floor.number, .fell = true}; });
}

}  // namespace cataclysm::game
