#include "input/navigation.hpp"

#include <array>
#include <string_view>

#include "cataclysm/enums.hpp"

namespace cataclysm::input {
namespace {

struct ViewerBinding {
  Key keyboard;
  Key gamepad;
};

/// In the order of ViewerKey.
constexpr auto viewer_bindings = std::to_array<ViewerBinding>({
    {Key::space, Key::pad_a},
    {Key::left, Key::pad_left},
    {Key::right, Key::pad_right},
    {Key::down, Key::pad_down},
    {Key::up, Key::pad_up},
    {Key::page_up, Key::pad_left_bumper},
    {Key::page_down, Key::pad_right_bumper},
    {key_at('T'), Key::pad_y},
});

std::optional<Navigation> reserved_navigation(const KeyChanged& press) {
  switch (press.key) {
    case Key::tab:
      return press.shift ? Navigation::previous : Navigation::next;
    case Key::enter:
    case Key::keypad_enter:
      return Navigation::activate;
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Navigation> menu_navigation(const KeyChanged& press) {
  switch (press.key) {
    case Key::up:
    case Key::pad_up:
    case Key::stick_up:
      return Navigation::up;
    case Key::down:
    case Key::pad_down:
    case Key::stick_down:
      return Navigation::down;
    case Key::left:
    case Key::pad_left:
    case Key::stick_left:
      return Navigation::left;
    case Key::right:
    case Key::pad_right:
    case Key::stick_right:
      return Navigation::right;
    case Key::space:
    case Key::pad_a:
      return Navigation::activate;
    case Key::escape:
    case Key::pad_b:
      return Navigation::back;
    default:
      return reserved_navigation(press);
  }
}

std::optional<Navigation> panel_navigation(const KeyChanged& press, bool panel_has_focus) {
  switch (press.key) {
    case Key::pad_up:
      return Navigation::previous;
    case Key::pad_down:
      return Navigation::next;
    case Key::pad_a:
    case Key::pad_b:
      return panel_has_focus ? menu_navigation(press) : std::nullopt;
    default:
      return reserved_navigation(press);
  }
}

std::optional<Navigation> turn_navigation(const KeyChanged& press, bool has_focus) {
  const bool needs_focus = press.key == Key::pad_a || press.key >= Key::stick_left;
  return press.key == Key::space || (needs_focus && !has_focus) ? std::nullopt
                                                                : menu_navigation(press);
}

Key card_key(std::size_t place) {
  constexpr std::string_view digits = "1234567890";
  return key_at(digits.at(place));
}

std::optional<ViewerKey> viewer_key_for(Key key) {
  for (std::size_t index = 0; index < viewer_bindings.size(); ++index) {
    if (viewer_bindings[index].keyboard == key || viewer_bindings[index].gamepad == key) {
      return static_cast<ViewerKey>(index);
    }
  }
  return std::nullopt;
}

Key key_for(ViewerKey meaning, Device device) {
  const ViewerBinding& binding = viewer_bindings.at(index_of(meaning));
  return device == Device::gamepad ? binding.gamepad : binding.keyboard;
}

}  // namespace cataclysm::input
