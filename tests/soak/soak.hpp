#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cataclysm/rules.hpp"

namespace cataclysm::soak {

/// Ticks from one check to the next. A prime, so that the checks fall in step with no timer.
inline constexpr std::int64_t check_interval = 97;

struct Seeds {
  std::uint32_t first = 1;
  std::uint32_t count = 0;
};

struct Failure {
  Seed seed{};
  SharedRules rules;
  std::string policy;
  /// Such as the tick and the broken invariant.
  std::string what;
};

struct Tally {
  std::int64_t ticks = 0;
  std::int64_t checks = 0;
  EnumArray<Outcome, std::int64_t> outcomes;
  std::vector<Failure> failures;
};

/// Plays a whole run of the policy `random` on each seed, under an Inspector.
Tally play_randomly(const SharedRules& rules, Seeds seeds);

/// Plays on each seed under rules drawn from it, by `random` and by `steady` in turn. Such rules
/// may never end a run, so each is cut short. Its last state must survive a save.
Tally play_under_random_rules(const SharedRules& usual, Seeds seeds);

}  // namespace cataclysm::soak
