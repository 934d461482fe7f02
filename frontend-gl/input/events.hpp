#pragma once

#include <variant>

#include <glm/vec2.hpp>

namespace cataclysm::input {

/// A key, by GLFW's code for its position, which no keyboard layout changes.
enum class Key : int {};

struct KeyChanged {
  Key key{};
  bool down = false;
  bool shift = false;
};

/// The left mouse button.
struct ButtonChanged {
  bool down = false;
};

struct PointerMoved {
  /// From (0, 0) at the window's top left to (1, 1), so the same at any pixel density.
  glm::vec2 position{};
};

struct FocusLost {};

using Event = std::variant<KeyChanged, ButtonChanged, PointerMoved, FocusLost>;

}  // namespace cataclysm::input
