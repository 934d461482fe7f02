#include "canvas/shape_parts.hpp"

#include <algorithm>

namespace cataclysm::canvas {
namespace {

/// A hollow of fewer pixels is quicker to draw than to go around.
constexpr float least_hollow = 900;
/// A rounded corner cuts this share of its radius off the largest upright box within it.
constexpr float corner_cut = 0.3F;

/// Half the size of a box about the centre in which nothing is drawn.
glm::vec2 hollow_of(const Quad& shape) {
  if (shape.stroke <= 0 || shape.turn != 0 || shape.is(QuadKind::dart)) {
    return {};
  }
  const float radius = std::min({shape.radius, shape.half_size.x, shape.half_size.y});
  const float points = shape.is(QuadKind::plaque) ? shape.half_size.y : 0;
  return shape.half_size - glm::vec2(points, 0) - (shape.stroke + shape.blur + 1) -
         radius * corner_cut;
}

}  // namespace

ShapeParts::ShapeParts(const Quad& shape) {
  const glm::vec2 outer = shape.half_size + shape.blur + 1.F;
  const glm::vec2 inner = hollow_of(shape);
  if (inner.x <= 0 || 4 * inner.x * inner.y < least_hollow) {
    regions_.front() = {-outer, outer};
    return;
  }
  regions_ = {{{-outer.x, -outer.y, outer.x, -inner.y},
               {-outer.x, inner.y, outer.x, outer.y},
               {-outer.x, -inner.y, -inner.x, inner.y},
               {inner.x, -inner.y, outer.x, inner.y}}};
  count_ = regions_.size();
}

}  // namespace cataclysm::canvas
