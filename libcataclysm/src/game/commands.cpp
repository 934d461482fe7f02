#include <algorithm>
#include <variant>

#include "cataclysm/game.hpp"
#include "cataclysm/overloaded.hpp"

#include "ascent/climber.hpp"
#include "ascent/fights.hpp"
#include "ascent/pack.hpp"
#include "game/ascent_phases.hpp"
#include "game/campaign_phases.hpp"
#include "game/phases.hpp"
#include "model/bonuses.hpp"
#include "siege/offers.hpp"
#include "siege/plays.hpp"
#include "siege/shop.hpp"
#include "survival/spells.hpp"
#include "survival/wizard.hpp"
#include "survival/work.hpp"

namespace cataclysm {
namespace {

/// More actions come only with the next day, but fewer hold at once.
void wear(const model::World& world, Wear order) {
  siege::carry_out(world, order);
  State& state = world.state;
  state.actions = std::min(state.actions, model::day_actions(world.rules, state.bonuses));
}

template <class Answer>
void answer_offer(const model::World& world, Answer answer) {
  siege::carry_out(world, answer);
  game::after_offer(world);
}

void carry_out(const model::World& world, const Command& command) {
  const Overloaded action{
      [&](DoWork order) { survival::do_work(world, order.work); },
      [&](EndDay) { game::end_day(world); },
      [&](ChooseSpell choice) { survival::choose_spell(world, choice.spell); },
      [&](CycleSpell) {
        survival::choose_spell(world, survival::next_spell(world.rules, world.state));
      },
      [&](Proceed) { game::proceed(world); },
      [&](Choose choice) { answer_offer(world, choice); },
      [&](Decline none) { answer_offer(world, none); },
      [&](Wear order) { wear(world, order); },
      [&](AscentCommand auto order) {
        ascent::carry_out(world, order);
        game::settle_climb(world);
      },
      [&](auto order) { siege::carry_out(world, order); },
  };
  std::visit(action, command);
}

}  // namespace

std::optional<Refusal> Game::refusal(const Command& command) const {
  if (state_.phase == Phase::over) {
    return Refusal::run_over;
  }
  const bool is_for_inside =
      std::visit([]<class T>(const T&) { return AscentCommand<T>; }, command);
  if (is_for_inside != is_inside_tower(state_.phase)) {
    return Refusal::not_now;
  }
  const Overloaded reason{
      [&](DoWork order) { return survival::work_refusal(*rules_, state_, order.work); },
      [&](EndDay) { return survival::calm_refusal(state_); },
      [&](ChooseSpell choice) { return survival::choice_refusal(*rules_, state_, choice.spell); },
      [&](CycleSpell) { return std::optional<Refusal>(); },
      [&](Proceed) { return game::proceed_refusal(state_); },
      [&](AscentCommand auto order) { return ascent::refusal_of(*rules_, state_, order); },
      [&](auto order) { return siege::refusal_of(*rules_, state_, order); },
  };
  return std::visit(reason, command);
}

std::optional<Refusal> Game::cast_refusal(Spell spell) const {
  return state_.phase == Phase::over ? Refusal::run_over
                                     : survival::cast_refusal(*rules_, state_, spell);
}

std::optional<Refusal> Game::drink_refusal() const {
  if (is_inside_tower(state_.phase)) {
    return Refusal::not_now;
  }
  return state_.phase == Phase::over ? Refusal::run_over : survival::drink_refusal(*rules_, state_);
}

std::optional<Refusal> Game::apply(const Command& command, Listener* listener) {
  const model::World world = game::world_of(*rules_, state_, listener);
  if (const std::optional<Refusal> reason = refusal(command)) {
    world.emit([&] { return Refused{*reason}; });
    return reason;
  }
  carry_out(world, command);
  if (listener != nullptr) {
    listener->after_command(*this, command);
  }
  return std::nullopt;
}

}  // namespace cataclysm
