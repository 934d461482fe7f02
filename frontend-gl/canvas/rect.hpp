#pragma once

#include <glm/vec2.hpp>

namespace cataclysm::canvas {

/// An upright rectangle, with y down.
struct Rect {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;

  static Rect around(const glm::vec2& centre, const glm::vec2& size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  static Rect square(const glm::vec2& centre, float side) { return around(centre, {side, side}); }

  float right() const { return left + width; }
  float bottom() const { return top + height; }
  glm::vec2 size() const { return {width, height}; }
  glm::vec2 centre() const { return {left + width / 2, top + height / 2}; }

  /// Points at half height, `inward` from a side.
  glm::vec2 from_left(float inward) const { return {left + inward, centre().y}; }
  glm::vec2 from_right(float inward) const { return {right() - inward, centre().y}; }
  /// The point at half width, `inward` from the top.
  glm::vec2 from_top(float inward) const { return {centre().x, top + inward}; }

  /// Larger by `margin` on each side.
  Rect grown(float margin) const {
    return {left - margin, top - margin, width + 2 * margin, height + 2 * margin};
  }
  Rect moved(const glm::vec2& offset) const {
    return {left + offset.x, top + offset.y, width, height};
  }
  Rect left_part(float share) const { return {left, top, width * share, height}; }

  bool contains(const glm::vec2& point) const {
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
  }
  bool contains(const Rect& other) const {
    return other.left >= left && other.right() <= right() && other.top >= top &&
           other.bottom() <= bottom();
  }
  bool overlaps(const Rect& other) const {
    return other.left < right() && other.right() > left && other.top < bottom() &&
           other.bottom() > top;
  }
};

}  // namespace cataclysm::canvas
