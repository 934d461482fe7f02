#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cataclysm::input {

/// Anything that can be pressed. On a keyboard it is GLFW's code for the key's position, which no
/// layout changes. The buttons of a mouse and of a gamepad follow, in GLFW's order.
// NOLINTNEXTLINE(readability-enum-initial-value): each run of keys counts on from its first.
enum class Key : std::int16_t {
  none = 0,
  space = 32,
  escape = 256,
  enter,
  tab,
  backspace,
  insert,
  erase,
  right,
  left,
  down,
  up,
  page_up,
  page_down,
  f11 = 300,
  keypad_enter = 335,

  mouse_left = 1000,
  mouse_right,
  mouse_middle,
  mouse_back,
  mouse_forward,

  pad_a = 2000,
  pad_b,
  pad_x,
  pad_y,
  pad_left_bumper,
  pad_right_bumper,
  pad_back,
  pad_start,
  pad_guide,
  pad_left_stick,
  pad_right_stick,
  pad_up,
  pad_right,
  pad_down,
  pad_left,
  pad_left_trigger,
  pad_right_trigger,
  stick_left,
  stick_right,
  stick_up,
  stick_down,
  // What the thumbs hold on a touch screen. These cannot be bound.
  thumb_left = 3000,
  thumb_right,
  thumb_up,
  thumb_down,
  thumb_cast,
  finger_on_field,
};

/// The mouse counts with the keyboard.
enum class Device : std::uint8_t { keyboard, gamepad, touch };

constexpr Device device_of(Key key) {
  if (key >= Key::thumb_left) {
    return Device::touch;
  }
  return key >= Key::pad_a ? Device::gamepad : Device::keyboard;
}

constexpr bool is_mouse_button(Key key) {
  return key >= Key::mouse_left && key < Key::pad_a;
}

/// The key where a US keyboard has this capital letter, digit or sign.
constexpr Key key_at(char printed) {
  return static_cast<Key>(printed);
}

/// The key that comes `places` after `first`.
constexpr Key key_after(Key first, int places) {
  return static_cast<Key>(static_cast<int>(first) + places);
}

/// What the settings file calls a key, such as "a" or "pad_start". Empty for one that is unknown.
std::string name_of(Key key);
std::optional<Key> key_named(std::string_view name);
std::vector<std::string> key_names();

/// What keys are called on screen.
class KeyLabels {
 public:
  /// The keys whose labels depend on the layout. Every layout prints digits on the row of digits.
  static std::vector<Key> changeable();

  /// `printed` is the UTF-8 character that the keyboard's layout gives `key`.
  void relabel(Key key, std::string_view printed);
  std::string of(Key key) const;

 private:
  std::map<Key, std::string> printed_;
};

}  // namespace cataclysm::input
