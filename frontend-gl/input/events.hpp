#pragma once

#include <chrono>
#include <cstdint>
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

/// What a finger has done. It is `cancelled` when the system takes it for a gesture of its own.
enum class Contact : std::uint8_t { landed, moved, lifted, cancelled };

struct Touched {
  /// The same from its landing to its lifting.
  int finger = 0;
  Contact contact{};
  /// As PointerMoved's.
  glm::vec2 position{};
};

/// The player has picked a file, or dropped it on the window.
struct FileOpened {
  std::string name;
  std::string content;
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
  /// Pixels to a CSS pixel, which is about as large to a finger on any screen.
  float density = 1;
  /// A page cannot quit or choose its monitor, and its files are out of the player's reach.
  bool in_browser = false;
  /// Its main pointer is a finger, so the game starts out laid out for touch.
  bool handheld = false;
  KeyLabels labels;
};

using Event = std::variant<KeyChanged, TextTyped, PointerMoved, StickAimed, FocusLost, GamepadLost,
                           CloseRequested, Surroundings, Touched, FileOpened>;

/// Since the window opened.
using Instant = std::chrono::nanoseconds;

struct TimedEvent {
  Instant at{};
  Event event;
};

}  // namespace cataclysm::input
