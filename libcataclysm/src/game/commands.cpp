#include <algorithm>
#include <variant>

#include "cataclysm/game.hpp"
#include "cataclysm/overloaded.hpp"

#include "ascent/climber.hpp"
#include "ascent/fights.hpp"
#include "ascent/pack.hpp"
#include "game/ascent_phases.hpp"
#include "game/campaign_phases.hpp"
#include "game/climb.hpp"
#include "game/phases.hpp"
#include "model/bonuses.hpp"
#include "siege/figures.hpp"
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

void choose(const model::World& world, Choose choice) {
  siege::carry_out(world, choice);
  game::after_offer(world);
}

void decline(const model::World& world) {
  const std::int32_t lore = world.state.campaign.offer.lore;
  siege::carry_out(world, Decline{});
  survival::gain_lore(world, lore);
  game::after_offer(world);
}

/// In Campaign, what is learnt inside the tower counts outside it.
void train(const model::World& world, Train order) {
  ascent::carry_out(world, order);
  if (world.rules.campaign) {
    siege::refresh(world);
  }
  game::settle_climb(world);
}

/// A ladder's offer is the only one that is made by day, and the day's work waits for it.
bool waits_for_ladder(const State& state, const Command& command) {
  const bool is_work = std::holds_alternative<DoWork>(command) ||
                       std::holds_alternative<Climb>(command) ||
                       std::holds_alternative<EndDay>(command);
  return is_work && state.phase == Phase::day && !state.campaign.offer.empty();
}

/// A program that casts numbers into a command can name what no table has.
bool holds_only_enumerators(const Command& command) {
  const Overloaded is_sound{
      [](DoWork order) { return is_enumerator(order.work); },
      [](ChooseSpell choice) { return is_enumerator(choice.spell); },
      [](Buy order) { return is_enumerator(order.shelf); },
      [](ChooseClass choice) { return is_enumerator(choice.branch); },
      [](Hit order) { return is_enumerator(order.attack); },
      [](Train order) { return is_enumerator(order.talent); },
      [](auto) { return true; },
  };
  return std::visit(is_sound, command);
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
      [&](Choose choice) { choose(world, choice); },
      [&](Decline) { decline(world); },
      [&](Climb) { game::begin_climb(world); },
      [&](Train order) { train(world, order); },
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
  if (!holds_only_enumerators(command)) {
    return Refusal::no_such_thing;
  }
  const bool is_for_inside =
      std::visit([]<class T>(const T&) { return AscentCommand<T>; }, command);
  if (is_for_inside != is_inside_tower(state_.phase)) {
    return Refusal::not_now;
  }
  if (waits_for_ladder(state_, command)) {
    return Refusal::choice_pending;
  }
  const Overloaded reason{
      [&](DoWork order) { return survival::work_refusal(*rules_, state_, order.work); },
      [&](EndDay) { return survival::calm_refusal(state_); },
      [&](ChooseSpell choice) { return survival::choice_refusal(*rules_, state_, choice.spell); },
      [&](CycleSpell) { return std::optional<Refusal>(); },
      [&](Proceed) { return game::proceed_refusal(state_); },
      [&](Climb) { return game::climb_refusal(*rules_, state_); },
      [&](AscentCommand auto order) { return ascent::refusal_of(*rules_, state_, order); },
      [&](auto order) { return siege::refusal_of(*rules_, state_, order); },
  };
  return std::visit(reason, command);
}

std::optional<Refusal> Game::cast_refusal(Spell spell) const {
  if (!is_enumerator(spell)) {
    return Refusal::no_such_thing;
  }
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
