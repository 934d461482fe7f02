#include <variant>

#include "cataclysm/game.hpp"
#include "cataclysm/overloaded.hpp"

#include "game/phases.hpp"
#include "survival/spells.hpp"
#include "survival/wizard.hpp"
#include "survival/work.hpp"

namespace cataclysm {
namespace {

std::optional<Refusal> refuse_if(bool condition, Refusal refusal) {
  return condition ? std::optional(refusal) : std::nullopt;
}

void carry_out(const model::World& world, const Command& command) {
  const Overloaded action{
      [&](DoWork order) { survival::do_work(world, order.work); },
      [&](EndDay) { game::end_day(world); },
      [&](ChooseSpell choice) { survival::choose_spell(world, choice.spell); },
      [&](CycleSpell) {
        survival::choose_spell(world, survival::next_spell(world.rules, world.state));
      },
  };
  std::visit(action, command);
}

}  // namespace

std::optional<Refusal> Game::refusal(const Command& command) const {
  if (state_.phase == Phase::over) {
    return Refusal::run_over;
  }
  const Overloaded reason{
      [&](DoWork order) { return survival::work_refusal(*rules_, state_, order.work); },
      [&](EndDay) { return refuse_if(state_.phase == Phase::raid, Refusal::during_raid); },
      [&](ChooseSpell choice) { return survival::choice_refusal(*rules_, state_, choice.spell); },
      [&](CycleSpell) { return std::optional<Refusal>(); },
  };
  return std::visit(reason, command);
}

std::optional<Refusal> Game::cast_refusal(Spell spell) const {
  return state_.phase == Phase::over ? Refusal::run_over
                                     : survival::cast_refusal(*rules_, state_, spell);
}

std::optional<Refusal> Game::drink_refusal() const {
  return state_.phase == Phase::over ? Refusal::run_over : survival::drink_refusal(*rules_, state_);
}

std::optional<Refusal> Game::apply(const Command& command, Listener* listener) {
  const model::World world{*rules_, state_, listener};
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
