#include "bots/priorities.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/random.hpp"

namespace cataclysm::bots {
namespace {

static_assert(index_of(DayAction::end_day) == count_of<Work>);
static_assert(index_of(SpellAction::wait) == count_of<Spell>);

Command command_for(DayAction action) {
  return action == DayAction::end_day ? Command(EndDay{}) : DoWork{static_cast<Work>(action)};
}

/// Works through the lists once.
class Decider {
 public:
  Decider(const Priorities& priorities, const Observation& seen, RandomStream& random,
          std::span<std::int64_t> counts)
      : priorities_(priorities),
        seen_(seen),
        random_(random),
        counts_(counts),
        look_{seen, nearest_raider(seen, seen.wizard().position.x)} {}

  Intent decide() {
    choose_target();
    Intent intent;
    if (seen_.awaits() == Awaits::decision) {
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
  Choice<Action> choose(const std::vector<Rule<Action>>& rules, Action otherwise) {
    for (const Rule<Action>& rule : rules) {
      if (rule.condition.holds(look_) && (rule.action == Action::random || legal(rule.action))) {
        ++counts_[rule.index];
        return {rule.action == Action::random ? any_legal<Action>() : rule.action, &rule};
      }
    }
    return {otherwise, nullptr};
  }

  /// Each list has an action that is always legal.
  template <class Action>
  Action any_legal() {
    BoundedVector<Action, count_of<Action>> actions;
    for (const Action action : all_of<Action>()) {
      if (action < Action::random && legal(action)) {
        actions.push_back(action);
      }
    }
    return actions[random_.pick(actions.size())];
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
  static bool legal(TargetAction /*action*/) { return true; }
  static bool legal(JumpAction /*action*/) { return true; }

  void choose_target() {
    if (!look_.target) {
      return;
    }
    const TargetAction action = choose(priorities_.target, TargetAction::nearest_to_wizard).action;
    if (action == TargetAction::nearest_to_tower) {
      look_.target = nearest_raider(seen_, {});
    } else if (action == TargetAction::weakest) {
      look_.target = weakest_raider();
    }
  }

  std::size_t weakest_raider() const {
    std::size_t weakest = 0;
    for (std::size_t row = 1; row < seen_.raider_count(); ++row) {
      weakest = seen_.raider(row).hp < seen_.raider(weakest).hp ? row : weakest;
    }
    return weakest;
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
    const Point feet = seen_.wizard().position;
    return {feet.x + Length::whole(1), feet.y + seen_.rules().wizard.cast_height};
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
  std::span<std::int64_t> counts_;
  Look look_;
};

class PriorityPolicy : public Policy {
 public:
  explicit PriorityPolicy(std::shared_ptr<const Priorities> priorities)
      : priorities_(std::move(priorities)), counts_(priorities_->descriptions.size()) {}

  std::unique_ptr<Policy> clone() const override {
    return std::make_unique<PriorityPolicy>(priorities_);
  }

  Intent decide(const Observation& seen, RandomStream& random) override {
    return Decider(*priorities_, seen, random, counts_).decide();
  }

  std::span<const std::int64_t> rule_counts() const override { return counts_; }
  std::vector<RuleDescription> rule_descriptions() const override {
    return priorities_->descriptions;
  }

 private:
  std::shared_ptr<const Priorities> priorities_;
  std::vector<std::int64_t> counts_;
};

}  // namespace

SharedPolicy make_policy(Priorities priorities) {
  return std::make_shared<const PriorityPolicy>(
      std::make_shared<const Priorities>(std::move(priorities)));
}

}  // namespace cataclysm::bots
