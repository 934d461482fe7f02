#include "canvas/passes.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace cataclysm::canvas {
namespace {

/// A quad with fewer pixels than this gains too little from a cheaper shader to wait for one.
constexpr float small_area = 2000;

QuadShader cheapest_shader(const Quad& quad) {
  if (quad.is(QuadKind::glyph)) {
    return QuadShader::lettering;
  }
  if (!quad.is(QuadKind::box) || quad.sweep < 1) {
    return QuadShader::everything;
  }
  const bool outward = quad.gradient == static_cast<float>(Gradient::outward);
  return outward ? QuadShader::lettering : QuadShader::boxes;
}

}  // namespace

void Passes::add(const Quad& quad) {
  const Bounds bounds = bounds_of(quad);
  std::size_t pass = count - 1;
  while (pass > 0 && !passes_.at(pass).touches(bounds)) {
    --pass;
  }
  const QuadShader needed = cheapest_shader(quad);
  const glm::vec2 size = bounds.high - bounds.low;
  const bool waits = size.x * size.y > small_area && pass < shader_count;
  while (shader_of(pass) < needed || (waits && shader_of(pass) != needed)) {
    ++pass;
  }
  passes_.at(pass).quads.push_back(quad);
  passes_.at(pass).bounds.push_back(bounds);
}

void Passes::clear() {
  for (Pass& pass : passes_) {
    pass.quads.clear();
    pass.bounds.clear();
  }
}

bool Passes::Pass::touches(const Bounds& other) const {
  // What a quad lies on was usually added just before it.
  return std::any_of(bounds.rbegin(), bounds.rend(), [&](const Bounds& own) {
    return own.low.x < other.high.x && other.low.x < own.high.x && own.low.y < other.high.y &&
           other.low.y < own.high.y;
  });
}

Passes::Bounds Passes::bounds_of(const Quad& quad) {
  if (quad.is(QuadKind::glyph) || quad.is(QuadKind::picture) || quad.is(QuadKind::second_picture)) {
    return {quad.centre - quad.half_size, quad.centre + quad.half_size};
  }
  if (quad.turn != 0) {
    const float reach = glm::length(quad.half_size + quad.blur + 1.F);
    return {quad.centre - reach, quad.centre + reach};
  }
  return {quad.centre + glm::vec2(quad.region.x, quad.region.y),
          quad.centre + glm::vec2(quad.region.z, quad.region.w)};
}

}  // namespace cataclysm::canvas
