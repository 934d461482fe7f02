#include "input/gamepad.hpp"

#include <utility>

#include <glm/geometric.hpp>

namespace cataclysm::input {
namespace {

// The gap keeps a stick that trembles at the threshold from pressing again and again.
constexpr float pressed_beyond = 0.55F;
constexpr float released_within = 0.4F;

glm::vec2 aim_of(const glm::vec2& stick) {
  return glm::length(stick) < released_within ? glm::vec2()
                                              : glm::normalize(glm::vec2(stick.x, -stick.y));
}

}  // namespace

std::vector<Event> Gamepad::read(const std::optional<GamepadState>& state) {
  const bool was_plugged_in = std::exchange(plugged_in_, state.has_value());
  const GamepadState now = state.value_or(GamepadState{});
  const std::set<Key> was_down = std::exchange(down_, keys_down_in(now));
  const glm::vec2 old_aim = std::exchange(aim_, aim_of(now.right_stick));
  // What is already down in the first reading may be a stuck axis, and was not pressed for us.
  if (!was_plugged_in) {
    return {};
  }

  std::vector<Event> events;
  for (Key key = Key::pad_a; key <= Key::stick_down; key = key_after(key, 1)) {
    if (down_.contains(key) != was_down.contains(key)) {
      events.emplace_back(KeyChanged{key, down_.contains(key)});
    }
  }
  if (aim_ != old_aim) {
    events.emplace_back(StickAimed{aim_});
  }
  if (!plugged_in_) {
    events.emplace_back(GamepadLost{});
  }
  return events;
}

std::set<Key> Gamepad::keys_down_in(const GamepadState& state) const {
  std::set<Key> keys;
  for (std::size_t button = 0; button < state.buttons.size(); ++button) {
    if (state.buttons[button]) {
      keys.insert(key_after(Key::pad_a, static_cast<int>(button)));
    }
  }
  const auto press_by = [&](Key key, float travel) {
    if (travel > (down_.contains(key) ? released_within : pressed_beyond)) {
      keys.insert(key);
    }
  };
  press_by(Key::pad_left_trigger, (state.left_trigger + 1) / 2);
  press_by(Key::pad_right_trigger, (state.right_trigger + 1) / 2);
  press_by(Key::stick_left, -state.left_stick.x);
  press_by(Key::stick_right, state.left_stick.x);
  press_by(Key::stick_up, -state.left_stick.y);
  press_by(Key::stick_down, state.left_stick.y);
  return keys;
}

}  // namespace cataclysm::input
