#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cataclysm::render {

/// In radians.
inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// How far `value` lies from `from` to `to`, held between 0 and 1.
inline float ramp(float from, float to, float value) {
  return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

inline float smooth_ramp(float from, float to, float value) {
  const float share = ramp(from, to, value);
  return share * share * (3 - 2 * share);
}

/// Starts fast and comes to rest at 1.
inline float ease_out(float progress) {
  const float left = 1 - progress;
  return 1 - left * left * left;
}

/// Moves `value` toward `goal` by no more than `step`.
inline float approach(float value, float goal, float step) {
  return std::clamp(goal, value - step, value + step);
}

/// The share of its way that a follower covers in `seconds`, whatever the frame rate.
inline float catch_up(float rate, float seconds) {
  return 1 - std::exp(-rate * seconds);
}

}  // namespace cataclysm::render
