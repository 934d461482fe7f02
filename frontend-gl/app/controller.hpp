#pragma once

#include <set>
#include <span>

#include "app/aim.hpp"
#include "app/fingers.hpp"
#include "app/navigator.hpp"
#include "app/session.hpp"
#include "input/events.hpp"

namespace cataclysm::app {

/// Sends each event to the wizard or to the widgets. It takes effect between the two ticks that its
/// time lies between, so frames and stalls make no difference to the game.
class Controller {
 public:
  /// `session` must outlive it. Time starts at `now`.
  Controller(Session& session, input::Surroundings surroundings, input::Instant now);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;

  /// `events` are in order, and none is later than `now`.
  void advance(input::Instant now, std::span<const input::TimedEvent> events);
  /// The game stands still for the time up to `now`, which the client has spent on loading.
  void leave_unplayed(input::Instant now) { clock_ = now; }

  ui::Context context() const { return navigator_.context(); }
  Feedback take_feedback() { return navigator_.take_feedback(); }

 private:
  void run_until(input::Instant instant);
  void skip_stall(input::Instant now, std::span<const input::TimedEvent> events);
  Point aim_for_tick(const Game& game);
  void interrupt();

  void handle(const input::Event& event);
  void on_key(const input::KeyChanged& change);
  void on_press(const input::KeyChanged& press);
  void on_play_key(const input::KeyChanged& press);
  void on_action(input::Key key, input::Action action);
  void on_climb_key(const input::KeyChanged& press);
  void lead_climber(input::Key key);
  void resume_running();
  /// Whether the player is inside the tower, with no screen over it.
  bool is_climbing() const;

  Session& session_;
  Hands hands_;
  input::Instant clock_;
  Navigator navigator_{session_, hands_};
  Fingers fingers_{session_, navigator_, hands_};
  std::set<input::Key> down_;
  /// A Space that has opened a page must not also be typed into it.
  bool space_opened_page_ = false;
  Aim aim_;
  int aimed_take_ = 0;
};

}  // namespace cataclysm::app
