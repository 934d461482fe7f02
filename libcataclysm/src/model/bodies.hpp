#pragma once

#include <cstddef>
#include <cstdint>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "core/arithmetic.hpp"
#include "core/geometry.hpp"
#include "model/world.hpp"

namespace cataclysm::model {

/// A flier's height follows from its age, so it is worked out only when something asks.
inline Circle body_of(const Rules& rules, const State& state, std::size_t row, Duration ago = {}) {
  const Rules::Raider& kind = rules.of(state.raiders.kind[row]);
  Length height = kind.height;
  if (kind.flies()) {
    const std::int64_t age = state.tick - ago.raw() - state.raiders.entered_at[row];
    height += scaled(kind.hover, sine_of_turn(age, kind.hover_period.raw()));
  }
  return {{state.raiders.x[row], height}, kind.radius};
}

inline Point centre_of(const World& world, std::size_t row) {
  return body_of(world.rules, world.state, row).centre;
}

/// Fills the row's derived columns. Whatever changes its kind or its pace calls this.
inline void derive_raider(const Rules& rules, Raiders& raiders, std::size_t row) {
  const Rules::Raider& kind = rules.of(raiders.kind[row]);
  raiders.step[row] = each_tick(kind.speed + raiders.pace[row]);
  raiders.radius[row] = kind.radius;
  raiders.tower_reach[row] = kind.hex ? kind.hex->range : kind.radius + rules.field.tower_radius;
}

inline Points full_hp(const Rules::Raider& kind, std::int32_t day) {
  return grown(kind.hp, kind.hp_per_day, day);
}

inline Points max_hp_of(const Rules& rules, const State& state, std::size_t row) {
  const Points own = state.raiders.max_hp[row];
  return own > Points{} ? own : full_hp(rules.of(state.raiders.kind[row]), state.day);
}

}  // namespace cataclysm::model
