#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include <glm/vec2.hpp>

#include "input/events.hpp"

namespace cataclysm::input {

/// A gamepad at one moment, as GLFW reads it.
struct GamepadState {
  static constexpr std::size_t button_count = 15;

  /// From `Key::pad_a` on.
  std::array<bool, button_count> buttons{};
  /// From -1 to 1, with y down.
  glm::vec2 left_stick{};
  glm::vec2 right_stick{};
  /// From -1, at rest, to 1.
  float left_trigger = -1;
  float right_trigger = -1;
};

/// Turns the readings of one gamepad into events. A worn stick that drifts gives none.
class Gamepad {
 public:
  /// `state` is empty while nothing is plugged in.
  std::vector<Event> read(const std::optional<GamepadState>& state);

 private:
  std::set<Key> keys_down_in(const GamepadState& state) const;

  bool plugged_in_ = false;
  std::set<Key> down_;
  glm::vec2 aim_{};
};

}  // namespace cataclysm::input
