#include "bots/picker.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "cataclysm/random.hpp"

#include "bots/gains.hpp"

namespace cataclysm::bots {
namespace {

/// Changing what is worn is free, so a rule that took any change would never leave the shop.
constexpr Number least_gain_from_wearing = number_scale;

class Picker {
 public:
  Picker(const Priorities& priorities, Turn turn, const Look& look)
      : priorities_(priorities), turn_(turn), look_(look), view_(*look.seen.campaign()) {
    for (const Command& command : legal_options(look.seen, turn)) {
      options_.push_back(describe(look.seen, view_, command));
    }
  }

  Pick pick(RandomStream& random) {
    const std::optional<std::vector<PickRule>>& rules = priorities_.picks[turn_];
    if (rules) {
      for (const PickRule& rule : *rules) {
        if (const std::optional<Command> command = command_of(rule, random)) {
          return {*command, rule.index};
        }
      }
    }
    const std::optional<Command> pass = pass_of(turn_);
    if (rules && pass) {
      return {*pass};
    }
    const Option* best = best_of([](const Option& /*option*/) { return true; }, gain_of);
    if (best != nullptr && (best->gain > 0 || !pass)) {
      return {best->command};
    }
    // Only a boon has no way to pass, and one is always on offer.
    return {pass.value_or(Choose{})};
  }

 private:
  static Number gain_of(const Option& option) { return option.gain; }

  std::optional<Command> command_of(const PickRule& rule, RandomStream& random) {
    if (rule.action == PickAction::pass) {
      return rule.condition.holds(look_) ? pass_of(turn_) : std::nullopt;
    }
    if (rule.action == PickAction::random) {
      return rule.condition.holds(look_) ? std::optional(any_command(random)) : std::nullopt;
    }
    const auto qualifies = [&](const Option& option) {
      return is_named(rule, option) && rule.condition.holds(at(option));
    };
    const auto score = [&](const Option& option) {
      return rule.score ? rule.score->evaluate(at(option)) : option.gain;
    };
    const Option* best = best_of(qualifies, score);
    return best != nullptr ? std::optional(best->command) : std::nullopt;
  }

  Command any_command(RandomStream& random) const {
    const std::optional<Command> pass = pass_of(turn_);
    const std::size_t drawn = random.pick(options_.size() + (pass ? 1 : 0));
    return pass && drawn == options_.size() ? *pass : options_[drawn].command;
  }

  /// The first of a tie, or null.
  template <class Qualifies, class Score>
  const Option* best_of(Qualifies qualifies, Score score_of) {
    judge();
    const Option* best = nullptr;
    Number best_score = 0;
    for (const Option& option : options_) {
      const bool is_idle =
          std::holds_alternative<Wear>(option.command) && option.gain < least_gain_from_wearing;
      if (is_idle || !qualifies(option)) {
        continue;
      }
      if (const Number score = score_of(option); best == nullptr || score > best_score) {
        best = &option;
        best_score = score;
      }
    }
    return best;
  }

  bool is_named(const PickRule& rule, const Option& option) const {
    const auto names_it = [&](const std::string& id) {
      return id == option.piece->name || (option.card && id == view_.rules().of(*option.card).name);
    };
    return rule.ids.empty() || std::any_of(rule.ids.begin(), rule.ids.end(), names_it);
  }

  Look at(const Option& option) const { return {look_.seen, look_.target, &option}; }

  void judge() {
    if (std::exchange(judged_, true) || options_.empty()) {
      return;
    }
    Worth worth;
    for (const Asset asset : all_of<Asset>()) {
      const std::optional<Expression>& given = priorities_.worth[asset];
      worth[asset] = given ? Estimate::of_number(given->evaluate(look_))
                           : Estimate::percent(usual_worth(asset));
    }
    const Outlook outlook = outlook_of(look_.seen, view_, worth);
    const std::span<Option> options(options_.begin(), options_.size());
    if (turn_ == Turn::play || turn_ == Turn::boon) {
      judge_on_field(view_, outlook, options);
    } else {
      judge_for_deck(view_, outlook, options);
    }
  }

  const Priorities& priorities_;
  Turn turn_;
  const Look& look_;
  CampaignView view_;
  BoundedVector<Option, max_options> options_;
  bool judged_ = false;
};

}  // namespace

Pick pick(const Priorities& priorities, Turn turn, const Look& look, RandomStream& random) {
  return Picker(priorities, turn, look).pick(random);
}

}  // namespace cataclysm::bots
