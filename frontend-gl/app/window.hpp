#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "input/events.hpp"

struct GLFWwindow;

namespace cataclysm::app {

enum class Visibility : bool { hidden, shown };

/// The window and its OpenGL context, which is current for as long as the window lives.
class Window {
 public:
  /// Throws std::runtime_error, saying what the machine lacks.
  Window(glm::ivec2 size, Visibility visibility);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// All that has happened since the last call, in order, after waiting up to `patience` for it.
  /// A tap that began and ended within one frame is there too.
  std::vector<input::Event> take_events(std::chrono::duration<double> patience);

  bool should_close() const;
  /// Zero when minimised.
  glm::ivec2 framebuffer_size() const;
  /// What the keyboard's layout prints on `key`, or nothing if it is not a character.
  static std::string label_of(input::Key key);

  void set_title(const std::string& title);
  void present();

 private:
  struct Library;

  void listen();

  std::unique_ptr<Library> library_;
  GLFWwindow* handle_ = nullptr;
  std::vector<input::Event> events_;
  std::string title_;
};

}  // namespace cataclysm::app
