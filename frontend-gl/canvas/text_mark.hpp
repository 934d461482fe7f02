#pragma once

#include <functional>
#include <string>

#include "canvas/rect.hpp"

namespace cataclysm::canvas {

/// A line of text as it was drawn, for checking a layout.
struct TextMark {
  std::string text;
  /// From its baseline to the top of its capitals, in pixels.
  Rect pixels;
  /// It ends in an ellipsis for want of room.
  bool cut = false;
};

using TextObserver = std::function<void(const TextMark&)>;

}  // namespace cataclysm::canvas
