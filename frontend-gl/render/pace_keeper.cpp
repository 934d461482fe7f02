#include "render/pace_keeper.hpp"

#include <algorithm>

namespace cataclysm::render {
namespace {

/// Just over a thirtieth of a second, so that a frame cap of 30 is not taken for slowness.
constexpr float too_slow = 0.034F;
/// Hurried frames that are this quick would still be quick enough unhurried.
constexpr float at_ease = 0.023F;
constexpr float seconds_before_easing = 3;
/// A longer frame counts as this long, so that one stall decides nothing.
constexpr float longest_counted = 0.06F;
constexpr float weight_of_newest = 0.1F;

}  // namespace

void PaceKeeper::note_frame(float seconds) {
  frame_time_ += (std::min(seconds, longest_counted) - frame_time_) * weight_of_newest;
  at_ease_for_ = frame_time_ < at_ease ? at_ease_for_ + seconds : 0;
  if (frame_time_ > too_slow) {
    hurrying_ = true;
  } else if (at_ease_for_ > seconds_before_easing) {
    hurrying_ = false;
  }
}

}  // namespace cataclysm::render
