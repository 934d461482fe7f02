#include "siege/waves.hpp"

#include <algorithm>
#include <limits>

#include "cataclysm/random.hpp"

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/limits.hpp"
#include "model/spawning.hpp"
#include "siege/bosses.hpp"
#include "siege/effects.hpp"
#include "siege/lottery.hpp"
#include "siege/muster.hpp"
#include "siege/sources.hpp"

namespace cataclysm::siege {
namespace {

Side draw_side(RandomStream& random) {
  return random.between(0, 1) == 0 ? Side::left : Side::right;
}

std::optional<TraitKind> draw_trait(const Rules& rules, const State& state, RandomStream& random) {
  if (!random.happens(night_of(rules, state).trait_chance)) {
    return std::nullopt;
  }
  const std::int32_t act = rules.campaign->act_of(state.day);
  Lottery<TraitKind> traits(rules, [act](TraitKind /*kind*/, const CampaignRules::Trait& trait) {
    return trait.first_act <= act ? trait.weight : Weight{};
  });
  return traits.draw(random);
}

/// How many of a group's raiders make up `threat`.
std::int32_t count_for(const Rules& rules, const WaveGroup& group, Amount threat) {
  const Amount more = group.trait ? rules.of(*group.trait).threat : Amount{};
  const Amount each = with_percent(rules.of(group.kind).threat, more);
  return std::clamp(saturate(divide_rounded(threat.raw(), each.raw())), 1, model::max_count);
}

bool is_last_wave(const Rules& rules, const State& state, std::int32_t index) {
  return index + 1 == night_of(rules, state).waves;
}

/// The group of the raider that has `place` in the order of entry.
const WaveGroup& group_at(const Wave& wave, std::int32_t place) {
  for (const WaveGroup& group : wave.groups) {
    place -= group.count;
    if (place < 0) {
      return group;
    }
  }
  return wave.groups.back();
}

std::size_t enter(const model::World& world, const WaveGroup& group) {
  const Length spawn_x = world.rules.field.spawn_x;
  return muster(world, {group.kind, group.side == Side::left ? -spawn_x : spawn_x,
                        hit_points(world.rules, world.state, group), group.trait});
}

void admit_next(const model::World& world) {
  State& state = world.state;
  const Wave wave = wave_of(world.rules, state, state.campaign.wave.index);
  const std::int32_t place = state.raid.entered - (wave.boss ? 1 : 0);
  if (wave.boss && place < 0) {
    begin_boss_fight(world, enter(world, {world.rules.of(*wave.boss).raider, wave.boss_side}));
  } else {
    enter(world, group_at(wave, place));
  }
  const std::int32_t raiders = state.raid.entered + state.raid.waiting;
  const Duration gap = Duration::from_raw(world.rules.campaign->waves.entry_time.raw() / raiders);
  model::count_entry(state.raid, gap);
}

}  // namespace

Points hit_points(const Rules& rules, const State& state, const WaveGroup& group) {
  Points hp = model::full_hp(rules.of(group.kind), state.day);
  if (group.kind != rules.of(rules.of(state.campaign.map).boss).raider) {
    hp = with_percent(hp, night_of(rules, state).toughness);
  }
  hp = with_percent(hp, state.bonuses.run[Stat::raider_hp]);
  if (group.trait) {
    hp = with_percent(hp, rules.of(*group.trait).power.modifiers[Stat::raider_hp]);
  }
  return std::max(hp, Points::whole(1));
}

const CampaignRules::Night& night_of(const Rules& rules, const State& state) {
  const std::vector<CampaignRules::Night>& nights = rules.of(state.campaign.map).nights;
  const auto night = static_cast<std::size_t>(rules.campaign->night_in_act(state.day));
  return nights[std::min(night, nights.size()) - 1];
}

// The night's event leads each wave, and the map's own raiders follow.
Wave wave_of(const Rules& rules, const State& state, std::int32_t index) {
  const CampaignRules::Map& map = rules.of(state.campaign.map);
  const CampaignRules::Night& night = night_of(rules, state);
  const Amount threat = with_percent(night.threat, rules.campaign->waves.growth * index);
  RandomStream random(state.omen, Purpose::waves, state.day, index);
  Wave wave;
  for (std::int32_t place = 0; place < night.groups; ++place) {
    WaveGroup group;
    group.kind =
        static_cast<RaiderKind>(random.pick(place == 0 ? rules.of(state.raid.kind).mix : map.mix));
    group.side = draw_side(random);
    group.trait = draw_trait(rules, state, random);
    group.count = count_for(rules, group, Amount::from_raw(threat.raw() / night.groups));
    wave.groups.push_back(group);
  }
  if (rules.campaign->is_boss_night(state.day) && is_last_wave(rules, state, index)) {
    wave.boss = map.boss;
    wave.boss_side = draw_side(random);
  }
  return wave;
}

bool forecast_is_hidden(const Rules& rules, const Campaign& campaign) {
  bool hidden = false;
  for_each_run_power(rules, campaign, [&](Source /*source*/, const Power& power) {
    hidden = hidden || power.hides_forecast;
  });
  return hidden;
}

void read_omen(State& state) {
  RandomStream random(state.seed, Purpose::forecast, state.day);
  state.omen = static_cast<Seed>(random.between(1, std::numeric_limits<std::int32_t>::max()));
}

void begin_wave(const model::World& world) {
  State& state = world.state;
  const CampaignRules::Waves& rules = world.rules.campaign->waves;
  WaveProgress& progress = state.campaign.wave;
  const Wave wave = wave_of(world.rules, state, progress.index);
  const Duration sunrise = wave.boss ? rules.boss_sunrise : rules.sunrise;
  progress.elapsed = {};
  progress.time_left = is_last_wave(world.rules, state, progress.index) ? sunrise : rules.time;
  state.raid = {.kind = state.raid.kind,
                .waiting = wave.raiders(),
                .next_entry = world.rules.raid.first_spawn};
  world.emit([&] { return WaveBegan{progress.index + 1, night_of(world.rules, state).waves}; });
  set_off_all(world, Trigger::wave);
}

void send_wave(const model::World& world) {
  State& state = world.state;
  WaveProgress& progress = state.campaign.wave;
  progress.elapsed = saturating_sum(progress.elapsed, one_tick);
  if (state.raid.waiting == 0) {
    progress.time_left = reduced(progress.time_left, one_tick);
  } else if (model::entry_is_due(state)) {
    admit_next(world);
  }
}

bool wave_is_over(const State& state) {
  return model::raid_is_beaten(state) ||
         (state.raid.waiting == 0 && state.campaign.wave.time_left == Duration{});
}

}  // namespace cataclysm::siege
