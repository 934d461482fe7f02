#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include <glm/vec2.hpp>

#include "support/process.hpp"
#include "ui/requests.hpp"

namespace cataclysm::support {

/// A command that runs the game with its files in `home`, and with `arguments`.
Words game_command(const ScratchFolder& home, const Words& arguments);

/// The real game in a real window on the display that DISPLAY names, worked through xdotool.
/// It waits for what the game says has happened, so a slow machine fails no test.
class GameWindow {
 public:
  static constexpr glm::ivec2 size{800, 600};

  /// The game keeps its files in `home`. Unless `sized`, its settings choose the window's size.
  GameWindow(const ScratchFolder& home, const Words& arguments, bool sized = true);

  /// Keys go by X's names, such as "Left" or "shift+Tab".
  static void tap(const std::string& key);
  void point_at(glm::vec2 pixel) const;
  static void hold_button();
  static void release_button();
  /// Where the pointer is.
  static void click();
  void click(ui::Screen screen, const std::string& widget) const;
  void click(const std::string& widget) const { click(ui::Screen::playing, widget); }
  /// Clicks "End day" until the game takes it, which it does not just after a change of phase.
  void end_phase();
  /// Gives the keyboard to another window.
  static void lose_focus();
  void focus() const;
  /// Runs one of xdotool's commands on the window, and returns all that it prints.
  std::string command(const std::string& name, const Words& arguments = {}) const;

  /// Waits for a line of the game's trace, after the last one awaited, that contains `text`, and
  /// returns it. Throws if none comes.
  std::string await_line(const std::string& text);
  /// The same, but it gives up after `patience`.
  bool has_line_within(const std::string& text, std::chrono::seconds patience);
  /// Waits until the title ends with `text`. Throws if it never does.
  void await_title(const std::string& text) const;

  Process& process() { return game_; }

 private:
  /// Reads on to the first line with `text`. Empty if there is none yet.
  std::string read_to(const std::string& text);

  Process game_;
  std::string id_;
  std::size_t lines_read_ = 0;
};

}  // namespace cataclysm::support
