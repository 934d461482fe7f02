#pragma once

#include <chrono>
#include <string>
#include <variant>

#include <glm/vec2.hpp>

#include "input/keys.hpp"

namespace cataclysm::input {

struct KeyChanged {
  Key key{};
  bool down = false;
  bool shift = false;
  /// Sent again because the key is held. Only menus heed it.
  bool repeated = false;
};

/// Typed or pasted, in UTF-8.
struct TextTyped {
  std::string text;
};

struct PointerMoved {
  /// From (0, 0) at the window's top left to (1, 1), so the same at any pixel density.
  glm::vec2 position{};
};

struct StickAimed {
  /// Of length 1 with y up, or zero once the stick is let go.
  glm::vec2 direction{};
};

struct FocusLost {};
struct GamepadLost {};
struct CloseRequested {};

/// What the game has to know of its window and the desktop.
struct Surroundings {
  /// In pixels. Zero when minimised.
  glm::ivec2 framebuffer{};
  /// In the desktop's units, or zero in full screen.
  glm::ivec2 window{};
  int monitors = 1;
  KeyLabels labels;
};

using Event = std::variant<KeyChanged, TextTyped, PointerMoved, StickAimed, FocusLost, GamepadLost,
                           CloseRequested, Surroundings>;

/// Since the window opened.
using Instant = std::chrono::nanoseconds;

struct TimedEvent {
  Instant at{};
  Event event;
};

}  // namespace cataclysm::input
