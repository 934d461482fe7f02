#pragma once

#include <algorithm>
#include <cstdint>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "core/arithmetic.hpp"

// The figures that several layers share, with the state's bonuses counted.

namespace cataclysm::model {

inline Rules::Max max_of(const Rules& rules, const Bonuses& bonuses) {
  const auto raised = [&bonuses](Points max, Stat stat) {
    return std::max(max + converted<Points>(bonuses.run[stat]), Points::whole(1));
  };
  Rules::Max max = rules.max;
  max.life = raised(max.life, Stat::max_life);
  max.tower = raised(max.tower, Stat::max_tower);
  return max;
}

/// A count, such as plays, with its bonus.
inline std::int32_t count_with(const Bonuses& bonuses, Stat stat, std::int32_t base) {
  return std::max(base + rounded(bonuses.run[stat]), 0);
}

inline std::int32_t day_actions(const Rules& rules, const Bonuses& bonuses) {
  return count_with(bonuses, Stat::actions, rules.day.actions);
}

inline Points ward_gained(const Bonuses& bonuses, Points base) {
  return with_percent(base, bonuses.run[Stat::ward_gain]);
}

}  // namespace cataclysm::model
