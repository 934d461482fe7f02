#pragma once

#include "audio/device.hpp"
#include "audio/director.hpp"

namespace cataclysm::audio {

/// The ambience under the cues. It starts silent and always plays.
class Bed {
 public:
  Bed();

  /// Moves a frame's worth toward `wanted`.
  void steer(const Mood& wanted, float seconds);
  /// Scales the whole bed, from the next `steer` on.
  void set_gain(float gain) { gain_ = gain; }

 private:
  Buffer drone_loop_;
  Buffer wind_loop_;
  Buffer raid_loop_;
  Source drone_;
  Source left_wind_;
  Source right_wind_;
  Source raid_;
  Mood mood_;
  float gain_ = 1;
};

}  // namespace cataclysm::audio
