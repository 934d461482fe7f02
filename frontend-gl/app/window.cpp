#include "app/window.hpp"

#include <glad/gl.h>

#include <stdexcept>
#include <utility>

#include <GLFW/glfw3.h>
#include <fmt/core.h>

namespace cataclysm::app {
namespace {

constexpr int gl_major = 3;
constexpr int gl_minor = 3;
constexpr glm::ivec2 smallest_window{640, 480};

[[noreturn]] void fail(std::string_view problem) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  throw std::runtime_error(detail == nullptr ? std::string(problem)
                                             : fmt::format("{} ({})", problem, detail));
}

void report(GLFWwindow* window, const input::Event& event) {
  static_cast<std::vector<input::Event>*>(glfwGetWindowUserPointer(window))->push_back(event);
}

void on_key(GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
  // With Alt or the system key, a press is meant for the desktop, as Alt+Tab is.
  const bool for_desktop =
      action == GLFW_PRESS && (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;
  if (action != GLFW_REPEAT && !for_desktop) {
    report(window, input::KeyChanged{input::Key{key}, action == GLFW_PRESS,
                                     (modifiers & GLFW_MOD_SHIFT) != 0});
  }
}

void on_cursor(GLFWwindow* window, double x, double y) {
  glm::ivec2 size{};
  glfwGetWindowSize(window, &size.x, &size.y);
  if (size.x > 0 && size.y > 0) {
    report(window, input::PointerMoved{glm::vec2(x, y) / glm::vec2(size)});
  }
}

void on_button(GLFWwindow* window, int button, int action, int /*modifiers*/) {
  if (button == GLFW_MOUSE_BUTTON_LEFT) {
    report(window, input::ButtonChanged{action == GLFW_PRESS});
  }
}

void on_focus(GLFWwindow* window, int focused) {
  if (focused == GLFW_FALSE) {
    report(window, input::FocusLost{});
  }
}

}  // namespace

/// Ending GLFW also closes its windows, so this cleans up after a constructor that threw.
struct Window::Library {
  Library() {
    if (glfwInit() == GLFW_FALSE) {
      fail("there is no display to open a window on");
    }
  }
  ~Library() { glfwTerminate(); }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
};

Window::Window(glm::ivec2 size, Visibility visibility) : library_(std::make_unique<Library>()) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, gl_major);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, gl_minor);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::shown ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "cataclysm");
  handle_ = glfwCreateWindow(size.x, size.y, "Cataclysm Tower", nullptr, nullptr);
  if (handle_ == nullptr) {
    fail("the game needs OpenGL 3.3, which the graphics driver does not offer");
  }
  glfwMakeContextCurrent(handle_);
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(gl_major, gl_minor)) {
    fail("the game needs OpenGL 3.3, whose functions could not be loaded");
  }
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(handle_, std::min(size.x, smallest_window.x),
                          std::min(size.y, smallest_window.y), GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
  listen();
}

Window::~Window() = default;

void Window::listen() {
  glfwSetWindowUserPointer(handle_, &events_);
  glfwSetKeyCallback(handle_, on_key);
  glfwSetCursorPosCallback(handle_, on_cursor);
  glfwSetMouseButtonCallback(handle_, on_button);
  glfwSetWindowFocusCallback(handle_, on_focus);
}

std::vector<input::Event> Window::take_events(std::chrono::duration<double> patience) {
  if (patience.count() > 0) {
    glfwWaitEventsTimeout(patience.count());
  } else {
    glfwPollEvents();
  }
  return std::exchange(events_, {});
}

bool Window::should_close() const {
  return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

glm::ivec2 Window::framebuffer_size() const {
  glm::ivec2 size{};
  if (glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE) {
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
  }
  return size;
}

std::string Window::label_of(input::Key key) {
  const char* const name = glfwGetKeyName(static_cast<int>(key), 0);
  std::string label = name == nullptr ? "" : name;
  if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') {
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  }
  return label;
}

void Window::set_title(const std::string& title) {
  if (title != title_) {
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
  }
}

void Window::present() {
  glfwSwapBuffers(handle_);
}

}  // namespace cataclysm::app
