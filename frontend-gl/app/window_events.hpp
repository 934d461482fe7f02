#pragma once

#include <array>

#include "app/mailbox.hpp"
#include "input/gamepad.hpp"

struct GLFWwindow;

namespace cataclysm::app {

/// Posts all that happens to a window and to the gamepads. It belongs to the main thread.
class WindowEvents {
 public:
  /// Both must outlive it.
  WindowEvents(GLFWwindow* window, Mailbox& mailbox);

  /// Returns after the next event, or within a few milliseconds.
  void await();

 private:
  static constexpr std::size_t most_gamepads = 16;

  void read_gamepads();

  GLFWwindow* window_;
  Mailbox& mailbox_;
  std::array<input::Gamepad, most_gamepads> gamepads_;
  bool minimised_ = false;
  std::chrono::steady_clock::time_point next_survey_;
};

input::Surroundings surroundings_of(GLFWwindow* window);

}  // namespace cataclysm::app
