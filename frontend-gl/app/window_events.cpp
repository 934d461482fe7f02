#include "app/window_events.hpp"

#include <iterator>

#include <GLFW/glfw3.h>
#include <boost/locale/utf.hpp>

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using input::Key;

/// Gamepads have to be asked, and this is half a tick.
constexpr double poll_seconds = 0.005;
constexpr double minimised_poll_seconds = 0.1;
/// GLFW tells nobody of a change of keyboard layout.
constexpr auto survey_interval = 500ms;

void post(GLFWwindow* window, input::Event event) {
  static_cast<Mailbox*>(glfwGetWindowUserPointer(window))->post(std::move(event));
}

void on_key(GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
  const bool down = action != GLFW_RELEASE;
  // With Alt or the system key, a press is meant for the desktop, as Alt+Tab is.
  if (down && (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) {
    return;
  }
  post(window, input::KeyChanged{static_cast<Key>(key), down, (modifiers & GLFW_MOD_SHIFT) != 0,
                                 action == GLFW_REPEAT});
  if (action == GLFW_PRESS && key == GLFW_KEY_V && (modifiers & GLFW_MOD_CONTROL) != 0) {
    const char* const pasted = glfwGetClipboardString(window);
    post(window, input::TextTyped{pasted == nullptr ? "" : pasted});
  }
}

void on_character(GLFWwindow* window, unsigned character) {
  std::string text;
  boost::locale::utf::utf_traits<char>::encode(character, std::back_inserter(text));
  post(window, input::TextTyped{text});
}

void on_cursor(GLFWwindow* window, double x, double y) {
  glm::ivec2 size{};
  glfwGetWindowSize(window, &size.x, &size.y);
  if (size.x > 0 && size.y > 0) {
    post(window, input::PointerMoved{glm::vec2(x, y) / glm::vec2(size)});
  }
}

void on_button(GLFWwindow* window, int button, int action, int /*modifiers*/) {
  // The pointer may have lain still since before the window opened under it.
  glm::dvec2 pointer{};
  glfwGetCursorPos(window, &pointer.x, &pointer.y);
  on_cursor(window, pointer.x, pointer.y);
  post(window, input::KeyChanged{key_after(Key::mouse_left, button), action == GLFW_PRESS});
}

void on_focus(GLFWwindow* window, int focused) {
  if (focused == GLFW_FALSE) {
    post(window, input::FocusLost{});
  }
}

void on_close(GLFWwindow* window) {
  post(window, input::CloseRequested{});
}

void on_reshaped(GLFWwindow* window) {
  post(window, surroundings_of(window));
}

std::optional<input::GamepadState> state_of_gamepad(int joystick) {
  GLFWgamepadstate read{};
  if (glfwGetGamepadState(joystick, &read) == GLFW_FALSE) {
    return std::nullopt;
  }
  input::GamepadState state{
      .left_stick = {read.axes[GLFW_GAMEPAD_AXIS_LEFT_X], read.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
      .right_stick = {read.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], read.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
      .left_trigger = read.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER],
      .right_trigger = read.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER]};
  for (std::size_t button = 0; button < state.buttons.size(); ++button) {
    state.buttons[button] = read.buttons[button] == GLFW_PRESS;
  }
  return state;
}

}  // namespace

input::Surroundings surroundings_of(GLFWwindow* window) {
  input::Surroundings surroundings;
  if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE) {
    glfwGetFramebufferSize(window, &surroundings.framebuffer.x, &surroundings.framebuffer.y);
  }
  if (glfwGetWindowMonitor(window) == nullptr &&
      glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_FALSE) {
    glfwGetWindowSize(window, &surroundings.window.x, &surroundings.window.y);
  }
  glfwGetMonitors(&surroundings.monitors);
  for (const Key key : input::KeyLabels::changeable()) {
    if (const char* const printed = glfwGetKeyName(static_cast<int>(key), 0)) {
      surroundings.labels.relabel(key, printed);
    }
  }
  return surroundings;
}

WindowEvents::WindowEvents(GLFWwindow* window, Mailbox& mailbox)
    : window_(window), mailbox_(mailbox) {
  glfwSetWindowUserPointer(window, &mailbox);
  glfwSetKeyCallback(window, on_key);
  glfwSetCharCallback(window, on_character);
  glfwSetCursorPosCallback(window, on_cursor);
  glfwSetMouseButtonCallback(window, on_button);
  glfwSetWindowFocusCallback(window, on_focus);
  glfwSetWindowCloseCallback(window, on_close);
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* self, int, int) { on_reshaped(self); });
  glfwSetWindowIconifyCallback(window, [](GLFWwindow* self, int) { on_reshaped(self); });
}

void WindowEvents::await() {
  glfwWaitEventsTimeout(minimised_ ? minimised_poll_seconds : poll_seconds);
  read_gamepads();
  if (const auto now = std::chrono::steady_clock::now(); now >= next_survey_) {
    next_survey_ = now + survey_interval;
    const input::Surroundings surroundings = surroundings_of(window_);
    minimised_ = surroundings.framebuffer == glm::ivec2();
    mailbox_.post(surroundings);
  }
}

// A gamepad reaches every program at once, so it is heeded only while the window has the focus.
void WindowEvents::read_gamepads() {
  for (std::size_t joystick = 0; joystick < gamepads_.size(); ++joystick) {
    for (input::Event& event :
         gamepads_[joystick].read(state_of_gamepad(static_cast<int>(joystick)))) {
      if (glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE) {
        mailbox_.post(std::move(event));
      }
    }
  }
}

}  // namespace cataclysm::app
