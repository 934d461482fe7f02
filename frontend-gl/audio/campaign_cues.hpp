#pragma once

#include <optional>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "audio/event_cues.hpp"

namespace cataclysm::audio {

/// The sound of an event in a Campaign run, given the one that it has in Classic.
std::optional<PlacedCue> campaign_cue_for(const Event& event, const Game& game,
                                          const std::optional<PlacedCue>& usual);

/// Where a boss's warning comes from: its mark or, for a gaze, the boss that is to be hit.
float warning_x(const Game& game, Mechanic mechanic, Length mark);

}  // namespace cataclysm::audio
