#pragma once

#include <utility>

#include "cataclysm/game.hpp"
#include "cataclysm/replay.hpp"

namespace cataclysm::app {

class Viewer;

/// Whoever moves the game on screen: the player or a recording.
class Pilot {
 public:
  virtual ~Pilot() = default;

  virtual const Game& game() const = 0;
  virtual bool finished() const = 0;
  /// The whole run, as far as it is known.
  virtual Replay recording() const = 0;
  /// Null for the player.
  virtual Viewer* viewer() { return nullptr; }

  /// Only the player's pilot heeds the player's commands and controls.
  virtual void command(const Command& /*command*/, Listener& /*listener*/) {}
  virtual void tick(const Controls& controls, Listener& listener) = 0;
};

/// Records all that the player does.
class Player : public Pilot {
 public:
  explicit Player(const Game& game) : game_(game), recorder_(game) {}
  /// Plays on from the end of a recording.
  explicit Player(Replay so_far) : game_(so_far.last_game()), recorder_(std::move(so_far)) {}

  const Game& game() const override { return game_; }
  bool finished() const override { return game_.awaits() == Awaits::nothing; }
  Replay recording() const override { return recorder_.replay(game_); }

  void command(const Command& command, Listener& listener) override {
    Audience both = with_recorder(listener);
    game_.apply(command, &both);
  }
  void tick(const Controls& controls, Listener& listener) override {
    Audience both = with_recorder(listener);
    game_.tick(controls, &both);
  }

 private:
  Audience with_recorder(Listener& listener) {
    Audience both;
    both.add(recorder_);
    both.add(listener);
    return both;
  }

  Game game_;
  Recorder recorder_;
};

}  // namespace cataclysm::app
