#pragma once

#include <optional>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "audio/cue.hpp"

namespace cataclysm::audio {

struct PlacedCue {
  Cue cue{};
  /// Empty for a sound that comes from no one place.
  std::optional<float> x;
  /// From the cue's own pitch.
  float semitones = 0;
  float gain = 1;
  /// In seconds. It lets the sound of what came just before speak first.
  float delay = 0;
};

/// The sound of an event, if it has one. `ascent_cues_for` adds those inside the tower.
std::optional<PlacedCue> cue_for(const Event& event, const Game& game);

/// The warning that a raider gives as it winds up.
PlacedCue windup_cue(const RaiderView& raider, const Rules& rules);

}  // namespace cataclysm::audio
