#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "cataclysm/trace.hpp"

#include "app/viewer.hpp"
#include "input/held_controls.hpp"
#include "view/game_view.hpp"
#include "view/prompter.hpp"

namespace cataclysm::app {

using Elapsed = std::chrono::nanoseconds;

inline constexpr Elapsed tick_length = Elapsed(std::chrono::seconds(1)) / ticks_per_second;

/// Asked once before each tick.
using AimSource = std::function<Point(const Game&)>;

/// One run on screen. It turns real time into fixed ticks.
class Run {
 public:
  /// `trace` may be empty.
  Run(std::unique_ptr<Pilot> pilot, const Tracer::Output& trace);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  const Game& game() const { return pilot_->game(); }
  bool finished() const { return pilot_->finished(); }
  Replay recording() const { return pilot_->recording(); }
  /// Null while the player has the wizard.
  Viewer* viewer() const { return pilot_->viewer(); }
  input::HeldControls& controls() { return controls_; }

  bool work_panel_open() const { return work_panel_open_; }
  void toggle_work_panel();
  /// The card that the player has picked up, until it is played or the turn ends.
  std::optional<CardId> held() const;
  void hold(std::optional<CardId> card) { held_ = card; }
  /// From 3 down to 0, before a raid or a floor that is taken up halfway.
  int countdown() const;
  /// Whether the game waits while a fight's blows are shown.
  bool is_showing_blows() const { return prompter_.is_busy(); }
  /// Skips what is left to show of a round. False if the fight is not ready for the next.
  bool catch_up() { return !is_showing_blows() || (viewer() == nullptr && prompter_.hurry()); }
  /// Whether the end has been on screen for long enough.
  bool has_ended() const;

  void command(const Command& command);
  /// Plays the ticks that fall due in `elapsed`, with time running at `percent`.
  void advance(Elapsed elapsed, int percent, const AimSource& aim);
  /// Only for a viewer.
  void seek(const ui::Seek& goal);

  /// Holds the events since `forget_events`.
  view::GameView view() const;
  void forget_events() { prompter_.forget_events(); }

 private:
  void tick(const AimSource& aim);
  Heading take_heading();

  std::unique_ptr<Pilot> pilot_;
  Game previous_;
  input::HeldControls controls_;
  view::Prompter prompter_;
  std::optional<Tracer> tracer_;
  Audience audience_;

  /// Time that has passed but is short of a tick, times its percent, so that nothing is rounded.
  Elapsed owed_{};
  Elapsed since_end_{};
  int countdown_ticks_ = 0;
  bool work_panel_open_ = true;
  std::optional<CardId> held_;
  /// The panel and the call of a wave ignore presses for this many more ticks, and each one winds
  /// it up again.
  int work_panel_wait_ = 0;
};

}  // namespace cataclysm::app
