#pragma once

#include <memory>
#include <string>

#include "cataclysm/game.hpp"
#include "cataclysm/policy.hpp"
#include "cataclysm/replay.hpp"

namespace cataclysm::app {

/// Whoever plays the game on screen: the player, a bot or a recording.
class Pilot {
 public:
  virtual ~Pilot() = default;

  virtual const Game& game() const = 0;
  virtual bool finished() const { return game().awaits() == Awaits::nothing; }
  /// Empty for the player. Otherwise a label such as "Watching steady".
  virtual std::string spectating() const = 0;

  /// Only the player's pilot heeds the player's commands and controls.
  virtual void command(const Command& /*command*/, Listener& /*listener*/) {}
  virtual void tick(const Controls& controls, Listener& listener) = 0;
};

std::unique_ptr<Pilot> player_pilot(Game game);
/// Plays as the simulator does on the same seed.
std::unique_ptr<Pilot> bot_pilot(Game game, const SharedPolicy& policy, std::string name);
std::unique_ptr<Pilot> replay_pilot(Replay replay);

}  // namespace cataclysm::app
