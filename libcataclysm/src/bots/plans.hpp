#pragma once

#include <cstdint>
#include <optional>
#include <tuple>

#include "bots/priorities.hpp"

namespace cataclysm::bots {

/// What a `plan` rule has settled on for now.
template <class Action>
struct Plan {
  /// Empty leaves the choice to the rules that follow.
  std::optional<Action> action{};
  /// The first tick for which it no longer holds.
  std::int64_t until = 0;
};

using Plans = std::tuple<Plan<DayAction>, Plan<SpellAction>, Plan<MoveAction>>;

}  // namespace cataclysm::bots
