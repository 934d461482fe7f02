#pragma once

#include <cstddef>
#include <optional>

#include "bots/options.hpp"
#include "bots/priorities.hpp"

namespace cataclysm::bots {

struct Pick {
  Command command;
  /// The index of the rule that made it, if one did.
  std::optional<std::size_t> rule{};
};

/// Works through a turn's list once. The command is always legal, so no turn takes any time.
Pick pick(const Priorities& priorities, Turn turn, const Look& look, RandomStream& random);

}  // namespace cataclysm::bots
