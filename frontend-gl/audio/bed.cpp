#include "audio/bed.hpp"

#include <algorithm>

#include "audio/loops.hpp"

namespace cataclysm::audio {
namespace {

/// From silence to full, or back.
constexpr float fade_seconds = 2.5F;
/// Each ear hears a different stretch of the same wind, which makes it wide.
constexpr float wind_lag_seconds = 5;

float approach(float level, float wanted, float seconds) {
  const float step = std::max(seconds, 0.0F) / fade_seconds;
  return level + std::clamp(wanted - level, -step, step);
}

}  // namespace

Bed::Bed() : drone_loop_(drone_loop()), wind_loop_(wind_loop()), raid_loop_(raid_loop()) {
  drone_.loop(drone_loop_, 0, 0);
  left_wind_.loop(wind_loop_, -1, 0);
  right_wind_.loop(wind_loop_, 1, wind_lag_seconds);
  raid_.loop(raid_loop_, 0, 0);
}

void Bed::steer(const Mood& wanted, float seconds) {
  mood_.calm = approach(mood_.calm, wanted.calm, seconds);
  mood_.raid = approach(mood_.raid, wanted.raid, seconds);
  drone_.set_gain(gain_ * mood_.calm);
  left_wind_.set_gain(gain_ * mood_.calm);
  right_wind_.set_gain(gain_ * mood_.calm);
  raid_.set_gain(gain_ * mood_.raid);
}

}  // namespace cataclysm::audio
