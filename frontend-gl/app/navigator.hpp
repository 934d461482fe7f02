#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/hands.hpp"
#include "app/session.hpp"
#include "input/events.hpp"
#include "ui/focus.hpp"

namespace cataclysm::app {

/// What the interface should sound like, for what has happened since it was last asked.
struct Feedback {
  bool pressed = false;
  bool focus_moved = false;
};

/// A pointer that stays goes on explaining what it is on.
enum class AfterTap : std::uint8_t { pointer_goes, pointer_stays };

/// Works the widgets on screen, and hands their requests to the session.
class Navigator {
 public:
  /// Both must outlive it.
  Navigator(Session& session, const Hands& hands) : session_(session), hands_(hands) {}

  ui::Context context() const;
  Feedback take_feedback();

  /// Those of the screen as it is now. It also brings the focus up to date.
  ui::Widgets widgets();
  bool has_focus() const { return !focus_.name().empty(); }
  void drop_focus() { focus_.move_to(""); }
  void navigate(input::Navigation step);
  /// As a press of a widget does.
  void ask(const std::optional<ui::Request>& request);

  void on_menu_key(const input::KeyChanged& press);
  /// Returns whether the key is one of those that play cards, in a turn.
  bool on_turn_key(const input::KeyChanged& press);
  /// Works the fight's buttons and opens the pack, inside the tower.
  void on_climb_key(const input::KeyChanged& press);
  void on_rebinding_key(input::Key key);
  void on_text(const std::string& text);

  void on_pointer_moved();
  void on_click(input::Instant now);
  /// Drops a card that was dragged onto a plinth.
  void on_release();
  void stop_dragging() { dragged_.clear(); }
  /// A finger takes hold of a card or a slider as it lands, and presses the rest as it lifts.
  void on_finger_down(input::Instant now);
  AfterTap on_finger_up(input::Instant now);
  /// No widget has had its first tap any more.
  void disarm() { armed_.clear(); }
  /// Lets go of the card that is held, if any.
  void put_back();
  /// The second half of a double click must not press what the first half put under the pointer.
  bool is_echo(input::Instant now) const;

 private:
  struct Echo {
    input::Instant until{};
    glm::vec2 pointer{};
  };

  bool in_turn() const;
  bool in_fight() const;
  bool is_inside() const { return session_.run().view().is_inside(); }
  std::optional<input::Navigation> navigation_for(const input::KeyChanged& press) const;
  /// Returns whether a widget has `key` for its shortcut.
  bool press_shortcut(input::Key key);
  /// Returns whether `action` is one of a fight's.
  bool press_tactic(std::optional<input::Action> action);
  void click_on_nothing();
  void press_in_turn(const ui::Widget* widget);
  float pointer_x() const;

  Session& session_;
  const Hands& hands_;
  ui::Focus focus_;
  Feedback feedback_;
  /// The slider or the card that the pointer holds.
  std::string dragged_;
  /// The widget on which the finger landed, and when.
  std::string touched_;
  input::Instant touched_at_{};
  /// The widget that has had the first of its two taps.
  std::string armed_;
  Echo echo_;
};

}  // namespace cataclysm::app
