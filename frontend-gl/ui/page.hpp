#pragma once

#include <glm/vec2.hpp>

#include "canvas/rect.hpp"

namespace cataclysm::ui {

using canvas::Rect;

/// The least side of what a finger has to press, in a compact layout's units.
inline constexpr float fingertip = 48;

/// A measure for a desktop's window, and for a phone.
template <class T>
struct BySize {
  T roomy;
  T compact;
};

/// The middle of the window, where the full screens are set.
struct Page : Rect {
  static constexpr BySize<glm::vec2> sizes{{960, 720}, {800, 400}};

  template <class T>
  T pick(const BySize<T>& measure) const {
    return compact ? measure.compact : measure.roomy;
  }
  float pick(float roomy, float tight) const { return compact ? tight : roomy; }
  glm::vec2 pick(glm::vec2 roomy, glm::vec2 tight) const { return compact ? tight : roomy; }

  /// The middle of the page's width, this far from its top.
  glm::vec2 line(float roomy, float tight) const { return from_top(pick(roomy, tight)); }
  glm::vec2 line(BySize<float> y) const { return from_top(pick(y)); }

  /// It is laid out for fingers, or for a window as low as a phone's.
  bool compact = false;
};

}  // namespace cataclysm::ui
