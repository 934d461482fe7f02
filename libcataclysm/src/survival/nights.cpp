#include "survival/nights.hpp"

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/random.hpp"

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"
#include "model/limits.hpp"
#include "model/resources.hpp"

namespace cataclysm::survival {
namespace {

RaidKind draw_event(const Rules::Raid& raid, RandomStream& random) {
  BoundedVector<Weight, model::max_kinds> weights;
  for (const Rules::RaidEvent& event : raid.events) {
    weights.push_back(event.weight);
  }
  return static_cast<RaidKind>(random.pick({weights.begin(), weights.size()}));
}

// Dust is drawn first: herbs take no draw when their range is one number, which would shift it.
Bundle draw_gifts(const Rules::Gifts& gifts, const State& state) {
  RandomStream random(state.seed, Purpose::dawn_gifts, state.day);
  const std::int32_t dust = random.happens(gifts.dust_chance) ? 1 : 0;
  const std::int32_t herbs = random.between(gifts.herbs_min, gifts.herbs_max);
  return {.mana = gifts.mana, .herbs = herbs, .dust = dust, .stone = gifts.stone};
}

}  // namespace

Points raid_sanity_loss(const Rules& rules, std::int32_t day) {
  return grown(rules.raid.sanity_loss, rules.raid.sanity_loss_per_day, day);
}

std::optional<RaidKind> draw_night(const Rules& rules, const State& state, bool may_be_quiet) {
  RandomStream random(state.seed, Purpose::night, state.day);
  if (!random.happens(rules.night.raid_chance) && may_be_quiet) {
    return std::nullopt;
  }
  return draw_event(rules.raid, random);
}

void begin_raid(const model::World& world, RaidKind kind) {
  State& state = world.state;
  state.phase = Phase::raid;
  state.actions = 0;
  state.raid.kind = kind;
  state.wizard.sanity = reduced(state.wizard.sanity, raid_sanity_loss(world.rules, state.day));
  world.emit([kind] { return NightFell{kind}; });
}

void begin_quiet_night(const model::World& world) {
  world.state.phase = Phase::quiet;
  world.state.actions = world.rules.night.quiet_actions;
  model::receive(world, {.sanity = world.rules.night.quiet_sanity});
  world.emit([] { return NightFell{}; });
}

void clear_the_air(State& state) {
  state.magic.bolts.clear();
  state.hexes.clear();
}

void bring_dawn(const model::World& world) {
  State& state = world.state;
  const Rules::Dawn& dawn = world.rules.dawn;
  const Bundle gifts =
      draw_gifts(state.phase == Phase::quiet ? dawn.after_quiet : dawn.after_raid, state);
  model::receive(world, gifts);

  state.phase = Phase::day;
  state.day = saturating_sum(state.day, 1);
  state.actions = model::day_actions(world.rules, state.bonuses);
  state.raid = {};
  clear_the_air(state);
  state.magic.cooldowns = {};
  world.emit([&] { return Dawned{state.day, gifts}; });
}

}  // namespace cataclysm::survival
