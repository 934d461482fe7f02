#pragma once

#include <functional>
#include <string_view>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm {

/// Tells a run as JSON Lines: its events, each step's followed by a `status` line.
class Tracer : public Listener {
 public:
  /// Takes one line, without its line break.
  using Output = std::function<void(std::string_view)>;

  /// Writes the first status at once.
  Tracer(const Game& game, Output output);

  void on_event(const Event& event) override { pending_.on_event(event); }
  void after_command(const Game& game, const Command& /*command*/) override { flush(game); }
  void after_tick(const Game& game, const Controls& /*controls*/) override { flush(game); }

  /// Writes the `end` line of a run that was given up. A defeat writes its own.
  void end_stalled(const Game& game);

 private:
  void flush(const Game& game);

  Output output_;
  EventLog pending_;
};

}  // namespace cataclysm
