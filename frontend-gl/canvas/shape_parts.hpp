#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <glm/vec4.hpp>

#include "canvas/quad.hpp"

namespace cataclysm::canvas {

/// The rectangles that a shape's pixels lie in, as regions for its quads: one that takes in its
/// soft edge, or four around the hollow of a large border.
class ShapeParts {
 public:
  explicit ShapeParts(const Quad& shape);

  std::span<const glm::vec4> regions() const { return {regions_.data(), count_}; }

 private:
  std::array<glm::vec4, 4> regions_{};
  std::size_t count_ = 1;
};

}  // namespace cataclysm::canvas
