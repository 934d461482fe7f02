#pragma once

#include <string>

#include <glm/vec2.hpp>

#include "ui/requests.hpp"

namespace cataclysm::ui {

/// Keys bind by position, so what they are called depends on the keyboard's layout.
struct KeyLabels {
  std::string left = "A";
  std::string right = "D";
  std::string jump = "W";
  std::string cycle_spell = "Q";
  std::string potion = "F";
  std::string work_panel = "E";
};

/// What the interface needs to know besides the game. Pixels are the framebuffer's, from its top
/// left corner.
struct Context {
  Screen screen = Screen::start;
  glm::ivec2 size{};
  /// Where the crosshair or the arrow is drawn. The system's cursor is hidden.
  glm::vec2 pointer{};
  bool work_panel_open = true;
  /// Empty when the player has the wizard. Otherwise it says who does, such as "Watching steady",
  /// and the buttons that would play the game are inert.
  std::string spectating;
  KeyLabels keys;
  std::string mode = "Classic";
};

}  // namespace cataclysm::ui
