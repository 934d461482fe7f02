#pragma once

#include <cstddef>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

#include "view/game_view.hpp"

namespace cataclysm::bench {

/// A raid that never ends. All its raiders close in on the tower, wounded but never banished, and
/// the wizard casts every spell as often as he can.
class StagedRaid {
 public:
  static constexpr std::size_t raiders = 60;

  StagedRaid();

  /// Plays the ticks of one frame.
  void play(int ticks);
  view::GameView view() const { return {game_, previous_, 1, log_.events()}; }

 private:
  Game game_;
  Game previous_;
  EventLog log_;
};

}  // namespace cataclysm::bench
