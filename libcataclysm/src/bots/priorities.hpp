#pragma once

#include <cstdint>
#include <vector>

#include "cataclysm/enums.hpp"
#include "cataclysm/policy.hpp"

#include "bots/expression.hpp"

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
  best_line
};
/// Begins as Spell does.
enum class SpellAction : std::uint8_t { ember_bolt, moon_ward, void_lance, wait, random, plan };
enum class MoveAction : std::uint8_t { stand, left, right, random, approach, flee, go_to, plan };
enum class JumpAction : std::uint8_t { jump, wait, random };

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

/// For each kind of decision, the first rule whose condition holds and whose action is legal wins.
struct Priorities {
  std::vector<Rule<DayAction>> day;
  std::vector<Rule<PotionAction>> potion;
  std::vector<Rule<TargetAction>> target;
  std::vector<Rule<SpellAction>> spell;
  std::vector<Rule<MoveAction>> move;
  std::vector<Rule<JumpAction>> jump;
  /// Of the rules of all the lists.
  std::vector<RuleDescription> descriptions;
};

}  // namespace bots

template <>
struct EnumKeys<bots::DayAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"brew", "research", "rebuild", "wards", "anchor", "end_day", "wait", "random", "plan"});
};

template <>
struct EnumKeys<bots::PotionAction> {
  static constexpr auto keys = std::to_array<std::string_view>({"drink", "wait", "random"});
};

template <>
struct EnumKeys<bots::TargetAction> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"nearest_to_wizard", "nearest_to_tower", "weakest", "random", "best_line"});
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

}  // namespace cataclysm
