#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cataclysm/game.hpp"

#include "audio/event_cues.hpp"

namespace cataclysm::audio {

/// Beats out a boss's warning. It follows the game's own clock, so it fits a warning of any length
/// at any speed, waits through a pause, and stops when a gaze is broken.
class Countdown {
 public:
  /// What has fallen due since the last frame.
  std::vector<PlacedCue> follow(const Game& game);

 private:
  std::size_t beats_heard_ = 0;
  std::int32_t hits_heard_ = 0;
};

}  // namespace cataclysm::audio
