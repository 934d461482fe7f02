#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "app/aim.hpp"
#include "app/session.hpp"
#include "input/events.hpp"
#include "ui/focus.hpp"

namespace cataclysm::app {

/// What the interface should sound like, for what has happened since it was last asked.
struct Feedback {
  bool pressed = false;
  bool focus_moved = false;
};

/// Turns input into a session's requests and controls. Each event takes effect between the two
/// ticks that its time lies between, so frames and stalls make no difference to the game.
class Controller {
 public:
  /// `session` must outlive it. Time starts at `now`.
  Controller(Session& session, input::Surroundings surroundings, input::Instant now);

  /// `events` are in order, and none is later than `now`.
  void advance(input::Instant now, std::span<const input::TimedEvent> events);

  ui::Context context() const;
  Feedback take_feedback();

 private:
  void run_until(input::Instant instant);
  void skip_stall(input::Instant now, std::span<const input::TimedEvent> events);
  Point aim_for_tick(const Game& game);
  void interrupt();

  void handle(const input::Event& event);
  void on_key(const input::KeyChanged& change);
  void on_press(const input::KeyChanged& press);
  void resume_running();
  void on_rebinding_key(input::Key key);
  void on_menu_key(const input::KeyChanged& press);
  void on_play_key(const input::KeyChanged& press);
  void on_action(input::Key key, input::Action action);
  void on_text(const std::string& text);
  void on_pointer(glm::vec2 position);
  void on_click();

  /// Those of the screen as it is now, with the focus brought up to date.
  ui::Widgets widgets();
  void navigate(input::Navigation step);
  void ask(const std::optional<ui::Request>& request);
  float pointer_x() const;

  Session& session_;
  input::Surroundings surroundings_;
  input::Instant clock_;
  input::Device device_ = input::Device::keyboard;
  ui::Focus focus_;
  Feedback feedback_;
  std::set<input::Key> down_;
  /// A Space that has opened a page must not also be typed into it.
  bool space_opened_page_ = false;

  /// As a share of the window, so the crosshair starts at its centre.
  glm::vec2 pointer_{0.5F, 0.5F};
  /// The slider that the pointer holds.
  std::string dragged_;
  /// The second half of a double click must not press what the first half put under the pointer.
  struct {
    input::Instant until{};
    glm::vec2 pointer{};
  } echo_;

  Aim aim_;
  int aimed_take_ = 0;
  glm::vec2 stick_{};
};

}  // namespace cataclysm::app
