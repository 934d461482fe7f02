#include "app/window.hpp"

#include <glad/gl.h>

#include <future>
#include <stdexcept>
#include <utility>

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glm/common.hpp>

#include "app/window_events.hpp"
#include "app/window_icon.hpp"

namespace cataclysm::app {
namespace {

constexpr int gl_major = 3;
constexpr int gl_minor = 3;
constexpr glm::ivec2 smallest_window{640, 480};
/// The desktop entry's StartupWMClass, by which a desktop knows the window.
constexpr const char* window_class = "cataclysm";

[[noreturn]] void fail(std::string_view problem) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  throw std::runtime_error(detail == nullptr ? std::string(problem)
                                             : fmt::format("{} ({})", problem, detail));
}

/// The first one if there is no such monitor, and null if there is none at all.
GLFWmonitor* monitor_numbered(int number) {
  int count = 0;
  GLFWmonitor* const* const monitors = glfwGetMonitors(&count);
  return count == 0 ? nullptr : monitors[number <= count ? number - 1 : 0];
}

glm::ivec2 fitted(glm::ivec2 size) {
  glm::ivec2 room{};
  if (GLFWmonitor* const monitor = monitor_numbered(1)) {
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  }
  return room.x > 0 && room.y > 0 ? glm::min(size, room) : size;
}

/// Makes a context current on this thread for as long as it lives.
struct Current {
  explicit Current(GLFWwindow* window) { glfwMakeContextCurrent(window); }
  ~Current() { glfwMakeContextCurrent(nullptr); }
  Current(const Current&) = delete;
  Current& operator=(const Current&) = delete;
};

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

Window::Window(const WindowPlan& plan) : library_(std::make_unique<Library>()) {
  const glm::ivec2 size = plan.fit_monitor ? fitted(plan.size) : plan.size;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, gl_major);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, gl_minor);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, plan.visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, window_class);
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, window_class);
  handle_ = glfwCreateWindow(size.x, size.y, "Cataclysm Tower", nullptr, nullptr);
  if (handle_ == nullptr) {
    fail("the game needs OpenGL 3.3, which the graphics driver does not offer");
  }
  glfwMakeContextCurrent(handle_);
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(gl_major, gl_minor)) {
    fail("the game needs OpenGL 3.3, whose functions could not be loaded");
  }
  glfwSetWindowSizeLimits(handle_, std::min(size.x, smallest_window.x),
                          std::min(size.y, smallest_window.y), GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
  set_icon(handle_);
}

Window::~Window() = default;

input::Surroundings Window::surroundings() const {
  return surroundings_of(handle_);
}

void Window::serve(const std::function<void(Mailbox&)>& game) {
  WindowEvents events(handle_, mailbox_);
  glfwMakeContextCurrent(nullptr);
  std::future<void> playing = std::async(std::launch::async, [&] {
    const Current current(handle_);
    game(mailbox_);
  });
  while (playing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    grant(mailbox_.wishes());
    events.await();
  }
  playing.get();
}

void Window::grant(const WindowWishes& wishes) {
  const WindowWishes before = std::exchange(granted_, wishes);
  if (wishes.title != before.title) {
    glfwSetWindowTitle(handle_, wishes.title.c_str());
  }
  if (wishes.full_screen == before.full_screen && wishes.monitor == before.monitor) {
    return;
  }
  GLFWmonitor* const monitor = wishes.full_screen ? monitor_numbered(wishes.monitor) : nullptr;
  if (const GLFWvidmode* const mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor)) {
    if (!windowed_) {
      Placement& was = windowed_.emplace();
      glfwGetWindowPos(handle_, &was.position.x, &was.position.y);
      glfwGetWindowSize(handle_, &was.size.x, &was.size.y);
    }
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
  } else if (const std::optional<Placement> was = std::exchange(windowed_, std::nullopt)) {
    glfwSetWindowMonitor(handle_, nullptr, was->position.x, was->position.y, was->size.x,
                         was->size.y, GLFW_DONT_CARE);
  }
}

void Window::set_vsync(bool on) {
  glfwSwapInterval(on ? 1 : 0);
}

void Window::present() {
  glfwSwapBuffers(handle_);
}

}  // namespace cataclysm::app
