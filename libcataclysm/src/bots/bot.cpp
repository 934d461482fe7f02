#include "cataclysm/bot.hpp"

namespace cataclysm {
namespace {

/// Returns whether the phase ended within the budget.
bool play_phase(Game& game, Bot& bot, const Budget& budget, Listener* listener) {
  const State& state = game.state();
  const Phase phase = state.phase;
  const std::int64_t first_tick = state.tick;
  for (std::int64_t steps = 0; state.phase == phase; ++steps) {
    const std::int64_t ticks = state.tick - first_tick;
    if (ticks >= budget.ticks_in_phase || steps - ticks >= budget.commands_in_phase) {
      return false;
    }
    bot.step(game, listener);
  }
  return true;
}

}  // namespace

Bot::Bot(const SharedPolicy& policy, Seed seed, const Skill& skill)
    : policy_(policy->clone()),
      seed_(seed),
      skill_(skill),
      timing_(seed, Purpose::bot_timing),
      choices_(seed, Purpose::bot_choices) {}

void Bot::step(Game& game, Listener* listener) {
  if (game.state().phase != phase_) {
    begin_phase(game.state());
  }
  if (ticks_until_look_ == 0 && look(game, listener)) {
    return;
  }
  game.tick(held_, listener);
  held_.drink = false;
  --ticks_until_look_;
}

// With fresh streams, a difference in one phase does not shift the bot's luck in all that follow.
void Bot::begin_phase(const State& state) {
  phase_ = state.phase;
  const auto index = static_cast<std::int32_t>(phase_);
  timing_ = RandomStream(seed_, Purpose::bot_timing, state.day, index);
  choices_ = RandomStream(seed_, Purpose::bot_choices, state.day, index);
  ticks_until_look_ = 0;
}

bool Bot::look(Game& game, Listener* listener) {
  const bool awaited = game.awaits() == Awaits::decision;
  const Intent intent = policy_->decide(Observation(game), choices_);
  if (intent.command && !game.apply(*intent.command, listener) && awaited) {
    return true;
  }
  held_ = intent.controls;
  ticks_until_look_ =
      timing_.between(skill_.shortest_look_gap.raw(), skill_.longest_look_gap.raw());
  return false;
}

Outcome play(Game& game, Bot& bot, const Budget& budget, Listener* listener) {
  while (game.awaits() != Awaits::nothing) {
    if (game.state().days_survived() >= budget.days || !play_phase(game, bot, budget, listener)) {
      return Outcome::stalled;
    }
  }
  return game.state().outcome;
}

}  // namespace cataclysm
