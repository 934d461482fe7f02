#pragma once

#include <cstdint>

#include "cataclysm/observation.hpp"

#include "bots/plans.hpp"
#include "bots/priorities.hpp"

namespace cataclysm::bots {

/// The futures in which one `plan` rule weighs its choices. Each choice meets the same ones, so
/// that luck cancels out.
class LookAhead {
 public:
  /// Settings beyond these count as these, which bounds the cost of a look.
  static constexpr std::int32_t most_futures = 16;
  static constexpr Duration longest_time = Duration::whole(120);

  LookAhead(const Priorities& priorities, const PlanSettings& settings, const Look& look,
            RandomStream& random);

  /// The tick at which a plan made now runs out.
  std::int64_t hold_until() const { return hold_until_; }

  /// The sum of the scores that come of following `plans`, and after them the other rules.
  Number worth_of(const Plans& plans) const;

 private:
  Game play_out(const Plans& plans, Seed luck) const;
  Number score_of(const Game& game) const;

  const Priorities& priorities_;
  const Expression& score_;
  const Observation& seen_;
  std::int64_t hold_until_;
  std::int64_t last_tick_;
  std::uint32_t futures_;
  std::uint32_t first_luck_;
};

}  // namespace cataclysm::bots
