#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <glm/vec2.hpp>

#include "app/mailbox.hpp"

struct GLFWwindow;

namespace cataclysm::app {

struct WindowPlan {
  glm::ivec2 size{};
  /// Shrinks a size that the monitor has no room for.
  bool fit_monitor = false;
  bool visible = true;
};

/// The window and its OpenGL context, which is current on the thread that made it until `serve`.
class Window {
 public:
  /// Throws std::runtime_error, saying what the machine lacks.
  explicit Window(const WindowPlan& plan);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  input::Surroundings surroundings() const;

  /// Runs `game` on a thread of its own, which has the context, and meanwhile does nothing but
  /// listen. GLFW gives events no time, so only a thread that never draws can know when a key went
  /// down. Rethrows what `game` throws.
  void serve(const std::function<void(Mailbox&)>& game);

  /// These belong to the thread that has the context.
  static void set_vsync(bool on);
  void present();

 private:
  struct Library;
  struct Placement {
    glm::ivec2 position{};
    glm::ivec2 size{};
  };

  void grant(const WindowWishes& wishes);

  std::unique_ptr<Library> library_;
  GLFWwindow* handle_ = nullptr;
  Mailbox mailbox_;
  WindowWishes granted_;
  /// Where it was before it filled the screen.
  std::optional<Placement> windowed_;
};

}  // namespace cataclysm::app
