#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/enums.hpp"
#include "cataclysm/policy.hpp"

#include "bots/assets.hpp"
#include "bots/expression.hpp"
#include "bots/options.hpp"

namespace cataclysm {
namespace bots {

// What each list can do. `random` picks evenly among the legal actions that stand before it.

/// Begins as Work does.
enum class DayAction : std::uint8_t {
  brew,
  research,
  rebuild,
  wards,
  anchor,
  climb,
  end_day,
  wait,
  random,
  plan
};
enum class PotionAction : std::uint8_t { drink, wait, random };
enum class TargetAction : std::uint8_t {
  nearest_to_wizard,
  nearest_to_tower,
  weakest,
  random,
  best_line,
  boss,
  hexer
};
/// Begins as Spell does.
enum class SpellAction : std::uint8_t { ember_bolt, moon_ward, void_lance, wait, random, plan };
enum class MoveAction : std::uint8_t { stand, left, right, random, approach, flee, go_to, plan };
enum class JumpAction : std::uint8_t { jump, wait, random };
/// Here `random` picks evenly among the options and passing.
enum class PickAction : std::uint8_t { best, pass, random };

enum class FloorAction : std::uint8_t {
  ladder,
  fetch,
  hunt,
  creep,
  retreat,
  wait,
  use,
  drop,
  random
};
enum class FightAction : std::uint8_t { punch, spell, flee, use, random };
enum class LevelAction : std::uint8_t { body, mind, random };

enum class Mode : std::uint8_t { classic, campaign, ascent };

inline Mode mode_of(const Rules& rules) {
  if (rules.is_ascent()) {
    return Mode::ascent;
  }
  return rules.campaign ? Mode::campaign : Mode::classic;
}

template <class Action>
concept Plannable = requires { Action::plan; };

/// How a `plan` rule looks ahead. Times are in seconds.
struct PlanSettings {
  /// What an imagined game is worth when it stops.
  Expression score{};
  /// How long it is played, unless dawn comes first.
  Expression horizon{};
  /// How long a choice is kept, in the imagined game and the real one.
  Expression hold{};
  /// In how many imagined games each choice is tried.
  Expression futures{};
};

template <class Action>
struct Rule {
  /// Into `Priorities::descriptions`.
  std::size_t index = 0;
  Expression condition = Expression::always();
  Action action{};
  /// For `go_to`: where, and how near is near enough.
  Expression x{};
  Expression within{};
  PlanSettings plan{};
};

/// A rule for one of Campaign's turns. `best` applies if some option meets its condition.
struct PickRule {
  std::size_t index = 0;
  Expression condition = Expression::always();
  PickAction action{};
  /// For `best`: the only pieces that it weighs, unless empty, and what it goes by if not `gain`.
  std::vector<std::string> ids{};
  std::optional<Expression> score{};
};

/// A rule for one of Ascent's phases.
template <class Action>
struct ClimbRule {
  std::size_t index = 0;
  Expression condition = Expression::always();
  Action action{};
  /// For an action on an item: the only kinds that it takes, unless empty.
  std::vector<std::string> ids{};
};

/// For each kind of decision, the first rule whose condition holds and whose action is legal wins.
struct Priorities {
  std::vector<Rule<DayAction>> day;
  std::vector<Rule<PotionAction>> potion;
  std::vector<Rule<TargetAction>> target;
  std::vector<Rule<SpellAction>> spell;
  std::vector<Rule<MoveAction>> move;
  std::vector<Rule<JumpAction>> jump;
  /// Empty where the file says nothing.
  EnumArray<Turn, std::optional<std::vector<PickRule>>> picks;
  EnumArray<Asset, std::optional<Expression>> worth;
  std::vector<ClimbRule<FloorAction>> floor;
  std::vector<ClimbRule<FightAction>> fight;
  std::vector<ClimbRule<LevelAction>> level;
  /// Of the rules of all the lists.
  std::vector<RuleDescription> descriptions;
};

}  // namespace bots

template <>
struct EnumKeys<bots::DayAction> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"brew", "research", "rebuild", "wards", "anchor", "climb",
                                       "end_day", "wait", "random", "plan"});
};

template <>
struct EnumKeys<bots::PotionAction> {
  static constexpr auto keys = std::to_array<std::string_view>({"drink", "wait", "random"});
};

template <>
struct EnumKeys<bots::TargetAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"nearest_to_wizard", "nearest_to_tower", "weakest", "random", "best_line", "boss", "hexer"});
};

template <>
struct EnumKeys<bots::SpellAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"ember_bolt", "moon_ward", "void_lance", "wait", "random", "plan"});
};

template <>
struct EnumKeys<bots::MoveAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"stand", "left", "right", "random", "approach", "flee", "go_to", "plan"});
};

template <>
struct EnumKeys<bots::JumpAction> {
  static constexpr auto keys = std::to_array<std::string_view>({"jump", "wait", "random"});
};

template <>
struct EnumKeys<bots::PickAction> {
  static constexpr auto keys = std::to_array<std::string_view>({"best", "pass", "random"});
};

template <>
struct EnumKeys<bots::FloorAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"ladder", "fetch", "hunt", "creep", "retreat", "wait", "use", "drop", "random"});
};

template <>
struct EnumKeys<bots::FightAction> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"punch", "spell", "flee", "use", "random"});
};

template <>
struct EnumKeys<bots::LevelAction> {
  static constexpr auto keys = std::to_array<std::string_view>({"body", "mind", "random"});
};

template <>
struct EnumKeys<bots::Mode> {
  static constexpr auto keys = std::to_array<std::string_view>({"classic", "campaign", "ascent"});
};

namespace bots {

template <class T>
using PerMode = EnumArray<Mode, T>;

}  // namespace bots
}  // namespace cataclysm
