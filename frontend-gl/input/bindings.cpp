#include "input/bindings.hpp"

#include <array>

#include <GLFW/glfw3.h>

namespace cataclysm::input {
namespace {

struct Binding {
  int key;
  Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {GLFW_KEY_A, Action::left},
    {GLFW_KEY_LEFT, Action::left},
    {GLFW_KEY_D, Action::right},
    {GLFW_KEY_RIGHT, Action::right},
    {GLFW_KEY_W, Action::jump},
    {GLFW_KEY_UP, Action::jump},
    {GLFW_KEY_SPACE, Action::jump},
    {GLFW_KEY_F, Action::drink},
    {GLFW_KEY_1, Action::ember_bolt},
    {GLFW_KEY_2, Action::moon_ward},
    {GLFW_KEY_3, Action::void_lance},
    {GLFW_KEY_Q, Action::cycle_spell},
    {GLFW_KEY_E, Action::work_panel},
    {GLFW_KEY_ESCAPE, Action::pause},
});

std::optional<ui::Navigation> full_screen_navigation_for(int key, ui::Screen screen) {
  switch (key) {
    case GLFW_KEY_DOWN:
    case GLFW_KEY_RIGHT:
      return ui::Navigation::next;
    case GLFW_KEY_UP:
    case GLFW_KEY_LEFT:
      return ui::Navigation::previous;
    case GLFW_KEY_SPACE:
      // A late jump must not dismiss the score.
      return screen == ui::Screen::defeat ? std::nullopt : std::optional(ui::Navigation::activate);
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Action> action_for(Key key) {
  for (const Binding& binding : bindings) {
    if (Key{binding.key} == key) {
      return binding.action;
    }
  }
  return std::nullopt;
}

std::optional<Key> key_for(Action action) {
  for (const Binding& binding : bindings) {
    if (binding.action == action) {
      return Key{binding.key};
    }
  }
  return std::nullopt;
}

std::optional<ui::Navigation> navigation_for(const KeyChanged& press, ui::Screen screen) {
  const auto key = static_cast<int>(press.key);
  if (key == GLFW_KEY_TAB) {
    return press.shift ? ui::Navigation::previous : ui::Navigation::next;
  }
  if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER) {
    return ui::Navigation::activate;
  }
  return screen == ui::Screen::playing ? std::nullopt : full_screen_navigation_for(key, screen);
}

}  // namespace cataclysm::input
