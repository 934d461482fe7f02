#include "bots/climb_decider.hpp"

#include <variant>

#include "bots/survey.hpp"

namespace cataclysm::bots {
namespace {

class ClimbDecider {
 public:
  ClimbDecider(const Observation& seen, RandomStream& random)
      : seen_(seen), random_(random), survey_(*seen.ascent()) {}

  template <class Action>
  ClimbChoice choose(const std::vector<ClimbRule<Action>>& rules, Action otherwise) {
    const Look look{.seen = seen_, .survey = &survey_};
    for (const ClimbRule<Action>& rule : rules) {
      if (!rule.condition.holds(look)) {
        continue;
      }
      if (const Maybe command = command_for_rule(rule)) {
        return {unless_under_way(*command), rule.index};
      }
    }
    return {unless_under_way(*command_for(otherwise, {})), std::nullopt};
  }

 private:
  using Maybe = std::optional<Command>;
  using Ids = std::span<const std::string>;

  const Climber& climber() const { return survey_.view().climber(); }

  /// A recording need not hold the same order ten times a second.
  Maybe unless_under_way(const Command& command) const {
    const auto* walk = std::get_if<WalkTo>(&command);
    return walk != nullptr && walk->tile == climber().walker.goal ? std::nullopt : Maybe(command);
  }

  template <class Action>
  Maybe command_for_rule(const ClimbRule<Action>& rule) {
    if (rule.action != Action::random) {
      return command_for(rule.action, rule.ids);
    }
    BoundedVector<Command, count_of<Action>> legal;
    for (const Action action : all_of<Action>()) {
      if (const Maybe command = action < Action::random ? command_for(action, {}) : std::nullopt) {
        legal.push_back(*command);
      }
    }
    // Each list has an action that is always legal.
    return legal[random_.pick(legal.size())];
  }

  /// For the first item in the pack that is among `ids`, and that the order is legal for.
  template <class Order>
  Maybe order_for_item(Ids ids) const {
    for (const Carried& carried : climber().pack) {
      const Order order{carried.kind};
      if (is_among(ids, seen_.rules().of(carried.kind).name) && !seen_.refusal(order)) {
        return order;
      }
    }
    return std::nullopt;
  }

  static Maybe walk_to(std::optional<Tile> tile) {
    return tile ? Maybe(WalkTo{*tile}) : std::nullopt;
  }

  Maybe fetch(Ids ids) const {
    const std::optional<Loot> find = survey_.nearest_find(ids);
    if (!find) {
      return std::nullopt;
    }
    const Walker& walker = climber().walker;
    if (walker.is_between_tiles() || walker.next != find->tile) {
      return WalkTo{find->tile};
    }
    const TakeItem take{find->kind};
    return seen_.refusal(take) ? std::nullopt : Maybe(take);
  }

  Maybe hunt() const {
    const std::optional<Sighting>& foe = survey_.foe();
    const WalkTo order{foe ? tile_at(foe->position) : Tile{}};
    return foe && !seen_.refusal(order) ? Maybe(order) : std::nullopt;
  }

  Maybe command_for(FloorAction action, Ids ids) const {
    switch (action) {
      case FloorAction::ladder:
        return WalkTo{survey_.view().ladder()};
      case FloorAction::fetch:
        return fetch(ids);
      case FloorAction::hunt:
        return hunt();
      case FloorAction::creep:
        return walk_to(survey_.safe_step());
      case FloorAction::retreat:
        return walk_to(survey_.refuge());
      case FloorAction::use:
        return order_for_item<UseItem>(ids);
      case FloorAction::drop:
        return order_for_item<DropItem>(ids);
      default:
        return WalkTo{climber().walker.next};
    }
  }

  Maybe command_for(FightAction action, Ids ids) const {
    if (action == FightAction::use) {
      return order_for_item<UseItem>(ids);
    }
    if (action == FightAction::flee) {
      return Flee{};
    }
    return Hit{action == FightAction::spell ? Attack::spell : Attack::punch};
  }

  static Maybe command_for(LevelAction action, Ids /*ids*/) {
    return Train{action == LevelAction::mind ? Talent::mind : Talent::body};
  }

  const Observation& seen_;
  RandomStream& random_;
  Survey survey_;
};

}  // namespace

ClimbChoice decide_climb(const Priorities& priorities, const Observation& seen,
                         RandomStream& random) {
  ClimbDecider decider(seen, random);
  if (seen.phase() == Phase::fight) {
    return decider.choose(priorities.fight, FightAction::punch);
  }
  if (seen.phase() == Phase::level_up) {
    return decider.choose(priorities.level, LevelAction::body);
  }
  return decider.choose(priorities.floor, FloorAction::ladder);
}

}  // namespace cataclysm::bots
