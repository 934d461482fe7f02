#include "cataclysm/bot.hpp"

#include <stdexcept>

#include "core/arithmetic.hpp"

namespace cataclysm {
namespace {

/// Returns whether the phase ended within the budget.
bool play_phase(Game& game, Bot& bot, const Budget& budget, Listener* listener) {
  const State& state = game.state();
  const Phase phase = state.phase;
  const std::int64_t first_tick = state.tick;
  const std::int32_t floor = state.ascent.floor.number;
  const auto goes_on = [&, inside = is_inside_tower(phase)] {
    return inside ? is_inside_tower(state.phase) && state.ascent.floor.number == floor
                  : state.phase == phase;
  };
  for (std::int64_t commands = 0; goes_on();) {
    const std::int64_t tick = state.tick;
    const std::int64_t ticks_left = budget.ticks_in_phase - (tick - first_tick);
    if (ticks_left <= 0 || commands >= budget.commands_in_phase) {
      return false;
    }
    bot.stride(game, Duration::from_raw(saturate(ticks_left)), listener);
    commands += state.tick == tick ? 1 : 0;
  }
  return true;
}

std::unique_ptr<Policy> copy_of(const SharedPolicy& policy) {
  if (!policy) {
    throw std::invalid_argument("a bot needs a policy");
  }
  return policy->clone();
}

}  // namespace

Bot::Bot(const SharedPolicy& policy, Seed seed, const Skill& skill)
    : policy_(copy_of(policy)), hands_(seed, skill) {}

Outcome play(Game& game, Bot& bot, const Budget& budget, Listener* listener) {
  while (game.awaits() != Awaits::nothing) {
    if (game.stages_passed() >= budget.days || !play_phase(game, bot, budget, listener)) {
      return Outcome::stalled;
    }
  }
  return game.state().outcome;
}

}  // namespace cataclysm
