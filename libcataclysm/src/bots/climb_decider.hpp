#pragma once

#include <cstddef>
#include <optional>

#include "cataclysm/random.hpp"

#include "bots/priorities.hpp"

namespace cataclysm::bots {

struct ClimbChoice {
  /// Empty if the climber is already doing as the rule says.
  std::optional<Command> command;
  /// Empty if no rule applied.
  std::optional<std::size_t> rule;
};

/// Works once through the list for the present phase of Ascent.
ClimbChoice decide_climb(const Priorities& priorities, const Observation& seen,
                         RandomStream& random);

}  // namespace cataclysm::bots
