#pragma once

#include <cstdint>
#include <vector>

#include "cataclysm/policy.hpp"

#include "bots/plans.hpp"
#include "bots/priorities.hpp"

namespace cataclysm::bots {

/// What a player of priority lists carries from one look to the next.
struct Memory {
  Plans plans{};
  /// How often each rule was taken. Empty in an imagined game.
  std::vector<std::int64_t> counts{};
  /// An imagined game follows the plans that it was given, and makes none.
  bool imagining = false;
};

/// Works through the lists once.
Intent decide(const Priorities& priorities, const Observation& seen, RandomStream& random,
              Memory& memory);

}  // namespace cataclysm::bots
