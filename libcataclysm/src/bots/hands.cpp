#include "cataclysm/hands.hpp"

#include <algorithm>

#include "bots/mistakes.hpp"
#include "core/arithmetic.hpp"

namespace cataclysm {
namespace {

Duration draw_look_gap(const Skill& skill, RandomStream& random) {
  return Duration::from_raw(
      random.between(skill.shortest_look_gap.raw(), skill.longest_look_gap.raw()));
}

/// Tells one phase of a run from the others.
struct Moment {
  std::int32_t stage;
  std::int32_t index;
};

Moment moment_of(const State& state) {
  constexpr auto phases_outside = static_cast<std::int32_t>(Phase::floor);
  constexpr auto phases = static_cast<std::int32_t>(count_of<Phase>);
  const auto phase = static_cast<std::int32_t>(state.phase);
  if (is_inside_tower(state.phase)) {
    return {state.ascent.floor.number, grown(phase, phases, state.ascent.floor.fights)};
  }
  return {state.day, state.campaign.wave.index * phases_outside + phase};
}

}  // namespace

Hands::Hands(Seed seed, const Skill& skill, const Controls& held)
    : seed_(seed),
      skill_(skill),
      timing_(seed, Purpose::bot_timing),
      choices_(seed, Purpose::bot_choices),
      mistakes_(seed, Purpose::bot_mistakes),
      held_(held) {}

// With fresh streams, a difference in one phase does not shift the bot's luck in all that follow.
void Hands::begin_phase(const State& state) {
  phase_ = state.phase;
  const auto [stage, index] = moment_of(state);
  timing_ = RandomStream(seed_, Purpose::bot_timing, stage, index);
  choices_ = RandomStream(seed_, Purpose::bot_choices, stage, index);
  mistakes_ = RandomStream(seed_, Purpose::bot_mistakes, stage, index);
  until_look_ = {};
  pending_.reset();
}

void Hands::stride(Policy& policy, Game& game, Duration longest, Listener* listener) {
  if (game.state().phase != phase_) {
    begin_phase(game.state());
  }
  if (until_look_ <= Duration{} && look(policy, game, listener)) {
    return;
  }
  if (pending_ && until_reaction_ == Duration{}) {
    act_on(*pending_, game, listener);
    pending_.reset();
  }
  const Duration time = std::clamp(holding_time(game.state()), one_tick, longest);
  const Duration played = game.tick_for(time, held_, listener);
  held_.drink = false;
  until_look_ -= played;
  until_reaction_ = reduced(until_reaction_, played);
}

Duration Hands::holding_time(const State& state) const {
  if (held_.drink || state.phase != phase_) {
    return one_tick;
  }
  return pending_ ? until_reaction_ : until_look_;
}

bool Hands::look(Policy& policy, Game& game, Listener* listener) {
  const Observation seen(game, skill_, held_);
  Intent intent = policy.decide(seen, choices_);
  if (skill_.mistake_chance > Chance{} || skill_.aim_error > Ratio{}) {
    bots::add_mistakes(intent, skill_, seen, mistakes_);
  }
  if (game.awaits() != Awaits::decision) {
    until_reaction_ = skill_.reaction_delay;
    until_look_ = std::max(draw_look_gap(skill_, timing_), until_reaction_ + one_tick);
    if (until_reaction_ > Duration{}) {
      pending_ = intent;
    } else {
      act_on(intent, game, listener);
    }
    return false;
  }
  if (intent.command && !game.apply(*intent.command, listener)) {
    return true;
  }
  held_ = intent.controls;
  until_look_ = draw_look_gap(skill_, timing_);
  return false;
}

void Hands::act_on(const Intent& intent, Game& game, Listener* listener) {
  if (intent.command) {
    game.apply(*intent.command, listener);
  }
  held_ = intent.controls;
}

}  // namespace cataclysm
