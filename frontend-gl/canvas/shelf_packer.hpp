#pragma once

#include <algorithm>
#include <optional>

#include <glm/vec2.hpp>

namespace cataclysm::canvas {

/// Hands out parts of a square, left to right in rows.
class ShelfPacker {
 public:
  explicit ShelfPacker(int side) : side_(side) {}

  /// The top left corner of a free part of `size`, if one is left.
  std::optional<glm::ivec2> take(const glm::ivec2& size) {
    glm::ivec2 corner = next_.x + size.x <= side_ ? next_ : glm::ivec2(0, bottom_);
    if (corner.x + size.x > side_ || corner.y + size.y > side_) {
      return std::nullopt;
    }
    next_ = {corner.x + size.x, corner.y};
    bottom_ = std::max(bottom_, corner.y + size.y);
    return corner;
  }

 private:
  int side_;
  glm::ivec2 next_{};
  int bottom_ = 0;
};

}  // namespace cataclysm::canvas
