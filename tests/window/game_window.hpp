#pragma once

#include <cstddef>
#include <string>

#include <glm/vec2.hpp>

#include "support/process.hpp"
#include "ui/layout.hpp"

namespace cataclysm::support {

/// The real game in a real window on the display that DISPLAY names, worked through xdotool.
/// It waits for what the game says has happened, so a slow machine fails no test.
class GameWindow {
 public:
  static constexpr glm::ivec2 size{800, 600};

  explicit GameWindow(const Words& arguments);

  /// Keys go by X's names, such as "Left" or "shift+Tab".
  static void tap(const std::string& key);
  void point_at(glm::vec2 pixel) const;
  static void hold_button();
  static void release_button();
  void click(ui::Button button) const;
  /// Clicks "End day" until the game takes it, which it does not just after a change of phase.
  void end_phase();
  /// Gives the keyboard to another window.
  static void lose_focus();
  void focus() const;

  /// Waits for a line of the game's trace, after the last one awaited, that contains `text`, and
  /// returns it. Throws if none comes.
  std::string await_line(const std::string& text);
  /// Waits until the title ends with `text`. Throws if it never does.
  void await_title(const std::string& text) const;

  Finished wait() { return game_.wait(); }

 private:
  Process game_;
  std::string id_;
  std::size_t lines_read_ = 0;
};

}  // namespace cataclysm::support
