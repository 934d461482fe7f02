#include "bots/decider.hpp"

#include <cstdlib>
#include <utility>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/random.hpp"

#include "bots/climb_decider.hpp"
#include "bots/field.hpp"
#include "bots/look_ahead.hpp"
#include "bots/picker.hpp"
#include "core/raw.hpp"

namespace cataclysm::bots {
namespace {

static_assert(index_of(DayAction::climb) == count_of<Work>);
static_assert(index_of(SpellAction::wait) == count_of<Spell>);

Command command_for(DayAction action) {
  if (action == DayAction::climb) {
    return Climb{};
  }
  return action == DayAction::end_day ? Command(EndDay{}) : DoWork{static_cast<Work>(action)};
}

template <class Action>
using Actions = BoundedVector<Action, count_of<Action>>;

/// A plan tries the actions that stand before this. By day those are the works: a plan that could
/// wait might put off the night for ever.
template <class Action>
constexpr Action first_unplanned = Action::random;
template <>
constexpr DayAction first_unplanned<DayAction> = DayAction::end_day;

/// Whether it stands for another action, which is still to be drawn or planned.
template <class Action>
constexpr bool leaves_open(Action action) {
  if constexpr (Plannable<Action>) {
    return action == Action::random || action == Action::plan;
  }
  return action == Action::random;
}

class Decider {
 public:
  Decider(const Priorities& priorities, const Observation& seen, RandomStream& random,
          Memory& memory)
      : priorities_(priorities),
        seen_(seen),
        random_(random),
        memory_(memory),
        look_{seen, nearest_raider(seen, seen.wizard().position.x)} {}

  [[gnu::always_inline]] Intent decide() {
    if (is_inside_tower(seen_.phase())) {
      return adopt(decide_climb(priorities_, seen_, random_));
    }
    if (const std::optional<Turn> turn = turn_of(seen_)) [[unlikely]] {
      return adopt(pick(priorities_, *turn, look_, random_));
    }
    choose_target();
    Intent intent;
    if (seen_.awaits() == Awaits::decision) [[unlikely]] {
      const DayAction action = choose(priorities_.day, DayAction::wait).action;
      intent.command =
          action == DayAction::wait ? std::nullopt : std::optional(command_for(action));
    } else {
      choose_spell(intent);
    }
    intent.controls.drink =
        choose(priorities_.potion, PotionAction::wait).action == PotionAction::drink;
    intent.controls.jump = choose(priorities_.jump, JumpAction::wait).action == JumpAction::jump;
    intent.controls.move = choose_move();
    return intent;
  }

 private:
  template <class Action>
  struct Choice {
    Action action;
    /// Null if no rule applied.
    const Rule<Action>* rule;
  };

  template <class Action>
  [[gnu::always_inline]] Choice<Action> choose(const std::vector<Rule<Action>>& rules,
                                               Action otherwise) {
    for (const Rule<Action>& rule : rules) {
      if (!rule.condition.holds(look_)) {
        continue;
      }
      if (const std::optional<Action> action = action_of(rule); action && legal(*action)) {
        count(rule.index);
        return {*action, &rule};
      }
    }
    return {otherwise, nullptr};
  }

  /// For a command that was chosen elsewhere, perhaps by a rule.
  Intent adopt(const auto& chosen) {
    if (chosen.rule) {
      count(*chosen.rule);
    }
    return {.command = chosen.command};
  }

  void count(std::size_t rule) {
    if (!memory_.imagining) {
      ++memory_.counts[rule];
    }
  }

  /// Empty if the rule leaves the choice to those that follow.
  template <class Action>
  std::optional<Action> action_of(const Rule<Action>& rule) {
    return leaves_open(rule.action) ? settle(rule) : rule.action;
  }

  template <class Action>
  [[gnu::noinline]] std::optional<Action> settle(const Rule<Action>& rule) {
    if constexpr (Plannable<Action>) {
      if (rule.action == Action::plan) {
        return planned<Action>(rule.plan);
      }
    }
    // Each list has an action that is always legal.
    const Actions<Action> actions = legal_before(Action::random);
    return actions[random_.pick(actions.size())];
  }

  template <class Action>
  std::optional<Action> planned(const PlanSettings& settings) {
    auto& plan = std::get<Plan<Action>>(memory_.plans);
    if (seen_.tick() >= plan.until) {
      plan = memory_.imagining ? Plan<Action>{} : best_plan<Action>(settings);
    }
    // A work takes no time, so a plan for one is spent when it is taken.
    return Is<Action, DayAction> ? std::exchange(plan, {}).action : plan.action;
  }

  /// Leaves the choice to the other rules, unless an action does better than they do.
  template <class Action>
  Plan<Action> best_plan(const PlanSettings& settings) {
    const Actions<Action> candidates = legal_before(first_unplanned<Action>);
    if (candidates.empty()) {
      return {};
    }
    const LookAhead ahead(priorities_, settings, look_, random_);
    Plans plans = memory_.plans;
    auto& trial = std::get<Plan<Action>>(plans);
    trial = {.until = ahead.hold_until()};
    Plan<Action> best = trial;
    Number best_worth = ahead.worth_of(plans);
    for (const Action action : candidates) {
      trial.action = action;
      if (const Number worth = ahead.worth_of(plans); worth > best_worth) {
        best = trial;
        best_worth = worth;
      }
    }
    return best;
  }

  template <class Action>
  Actions<Action> legal_before(Action end) const {
    Actions<Action> actions;
    for (const Action action : all_of<Action>()) {
      if (action < end && legal(action)) {
        actions.push_back(action);
      }
    }
    return actions;
  }

  bool legal(DayAction action) const {
    return action == DayAction::wait || !seen_.refusal(command_for(action));
  }
  bool legal(PotionAction action) const {
    return action == PotionAction::wait || !seen_.drink_refusal();
  }
  // A spell that is short of mana or cooling down can still be held, and fires when it is ready.
  bool legal(SpellAction action) const {
    return action == SpellAction::wait || !seen_.refusal(ChooseSpell{static_cast<Spell>(action)});
  }
  bool legal(MoveAction action) const {
    return look_.target || (action != MoveAction::approach && action != MoveAction::flee);
  }
  bool legal(TargetAction action) const {
    return (action != TargetAction::boss || boss_row(seen_)) &&
           (action != TargetAction::hexer || nearest_hexer(seen_));
  }
  static bool legal(JumpAction /*action*/) { return true; }

  void choose_target() {
    if (!look_.target) {
      return;
    }
    const TargetAction action = choose(priorities_.target, TargetAction::nearest_to_wizard).action;
    if (action == TargetAction::nearest_to_tower) {
      look_.target = nearest_raider(seen_, {});
    } else if (action == TargetAction::weakest) {
      look_.target = weakest_raider(seen_);
    } else if (action == TargetAction::best_line) {
      look_.target = best_lance_target(seen_).value_or(*look_.target);
    } else if (action == TargetAction::boss) {
      look_.target = boss_row(seen_);
    } else if (action == TargetAction::hexer) {
      look_.target = nearest_hexer(seen_);
    }
  }

  void choose_spell(Intent& intent) {
    const SpellAction action = choose(priorities_.spell, SpellAction::wait).action;
    if (action == SpellAction::wait) {
      return;
    }
    const auto spell = static_cast<Spell>(action);
    if (spell != seen_.magic().chosen) {
      intent.command = ChooseSpell{spell};
    }
    intent.controls.cast = true;
    intent.controls.aim = look_.target ? seen_.raider(*look_.target).centre : straight_ahead();
  }

  Point straight_ahead() const {
    const Point origin = casting_point(seen_);
    return {origin.x + Length::whole(1), origin.y};
  }

  Move choose_move() {
    const Choice<MoveAction> choice = choose(priorities_.move, MoveAction::stand);
    switch (choice.action) {
      case MoveAction::left:
        return Move::left;
      case MoveAction::right:
        return Move::right;
      case MoveAction::approach:
        return target_is_to_the_right() ? Move::right : Move::left;
      case MoveAction::flee:
        return target_is_to_the_right() ? Move::left : Move::right;
      case MoveAction::go_to:
        return move_toward(*choice.rule);
      default:
        return Move::stand;
    }
  }

  bool target_is_to_the_right() const {
    return seen_.raider_xs()[*look_.target] > seen_.wizard().position.x;
  }

  Move move_toward(const Rule<MoveAction>& rule) const {
    static_assert(Length::scale == number_scale);
    const Number offset = rule.x.evaluate(look_) - seen_.wizard().position.x.raw();
    if (std::abs(offset) <= rule.within.evaluate(look_)) {
      return Move::stand;
    }
    return offset < 0 ? Move::left : Move::right;
  }

  const Priorities& priorities_;
  const Observation& seen_;
  RandomStream& random_;
  Memory& memory_;
  Look look_;
};

}  // namespace

Intent decide(const Priorities& priorities, const Observation& seen, RandomStream& random,
              Memory& memory) {
  return Decider(priorities, seen, random, memory).decide();
}

}  // namespace cataclysm::bots
