#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "audio/cue.hpp"

namespace cataclysm::audio {

/// Thins the cues out, so that neither a crowd nor a fast replay becomes a wall of noise.
class Throttle {
 public:
  /// A frame of `seconds` has brought the game to `tick`.
  void advance(float seconds, std::int64_t tick);

  /// Whether the cue may sound now. If so, it rests for a while in that part of the screen.
  bool admit(Cue cue, float pan);

  /// For all that is admitted: 1 at the game's own speed, and less when it runs faster.
  float gain() const;

 private:
  /// The seconds that a cue must still rest on the left, in the middle and on the right.
  using Rests = std::array<float, 3>;

  /// How many more of the sentries' sounds there is room for. It fills with time.
  struct Allowance {
    static constexpr float most = 3;

    float left = most;
    float each_second = 0;
  };

  EnumArray<Cue, Rests> rests_;
  Allowance volleys_{.each_second = 6};
  Allowance outcomes_{.each_second = 4};
  /// The seconds for which a cue still counts as lately heard.
  EnumArray<Cue, float> familiar_;
  std::optional<std::int64_t> last_tick_;
  /// Seconds of the game to each real one, smoothed.
  float speed_ = 1;

  float haste() const;
  bool spend_allowance(Cue cue);
};

}  // namespace cataclysm::audio
