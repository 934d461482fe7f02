#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "audio/event_cues.hpp"
#include "view/bout.hpp"

namespace cataclysm::audio {

/// The sounds of an event inside the tower. A fight is shown close up, so its sounds are central.
std::vector<PlacedCue> ascent_cues_for(const Event& event, const Game& game);

/// Finds the sounds of a climb that no event tells of: footsteps, a monster moving nearby, and a
/// spell being gathered.
class ClimbFollower {
 public:
  std::vector<PlacedCue> follow(const Game& game, const view::Bout* bout);

 private:
  /// How things stood on the floor in a frame.
  struct Moment {
    std::int32_t floor = 0;
    Tile tile;
    /// Counts the turns that monsters have had to be heard.
    std::int32_t turn = 0;
  };

  std::optional<Moment> last_;
  bool was_gathering_ = false;
  bool left_foot_ = false;
};

}  // namespace cataclysm::audio
