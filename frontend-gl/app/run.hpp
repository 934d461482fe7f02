#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "cataclysm/trace.hpp"

#include "app/pilot.hpp"
#include "input/held_controls.hpp"
#include "view/game_view.hpp"

namespace cataclysm::app {

using Elapsed = std::chrono::nanoseconds;

inline constexpr Elapsed tick_length = Elapsed(std::chrono::seconds(1)) / ticks_per_second;

/// One run on screen. It turns real time into fixed ticks, and records them.
class Run {
 public:
  /// `trace` may be empty.
  Run(std::unique_ptr<Pilot> pilot, const Tracer::Output& trace);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  const Pilot& pilot() const { return *pilot_; }
  const Game& game() const { return pilot_->game(); }
  Replay recording() const { return recorder_.replay(game()); }

  void command(const Command& command) { pilot_->command(command, audience_); }
  /// Plays the ticks that fall due in `elapsed`.
  void advance(Elapsed elapsed, input::HeldControls& controls, Point aim);

  /// Holds the events since `forget_events`.
  view::GameView view() const;
  void forget_events() { events_.clear(); }

 private:
  std::unique_ptr<Pilot> pilot_;
  Game previous_;
  /// Time that has passed but is short of a tick.
  Elapsed owed_{};
  EventLog events_;
  Recorder recorder_;
  std::optional<Tracer> tracer_;
  Audience audience_;
};

}  // namespace cataclysm::app
