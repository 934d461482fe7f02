#include "render/lighting.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

/// The share of a light that reaches surfaces turned away from it.
constexpr float wrap_around = 0.2F;
/// A light this far from the focus counts half.
constexpr float half_importance_distance = 10;
/// A light keeps its full strength if it is this many times as important as any that is dropped.
constexpr float safe_lead = 1.5F;

float importance(const PointLight& light, glm::vec3 focus) {
  const glm::vec3 offset = (light.position - focus) / half_importance_distance;
  const float brightness = light.colour.r + light.colour.g + light.colour.b;
  return brightness * light.reach * light.reach / (1 + glm::dot(offset, offset));
}

}  // namespace

Colour PointLight::on(glm::vec3 point, glm::vec3 normal) const {
  const glm::vec3 toward = (position - point) / reach;
  const float distance_squared = glm::dot(toward, toward);
  if (distance_squared >= 1) {
    return {};
  }
  const float nearness = 1 - distance_squared;
  const float facing = glm::dot(normal, toward) / std::sqrt(distance_squared + 1e-4F);
  return colour * nearness * nearness * nearness * (wrap_around + std::max(facing, 0.F));
}

void keep_strongest(std::vector<PointLight>& lights, std::size_t count, glm::vec3 focus) {
  if (lights.size() <= count) {
    return;
  }
  const auto first_dropped = lights.begin() + static_cast<std::ptrdiff_t>(count);
  std::nth_element(lights.begin(), first_dropped, lights.end(),
                   [&](const PointLight& a, const PointLight& b) {
                     return importance(a, focus) > importance(b, focus);
                   });
  const float cut = importance(*first_dropped, focus);
  lights.resize(count);
  if (cut <= 0) {
    return;
  }
  for (PointLight& light : lights) {
    light.colour *= ramp(cut, cut * safe_lead, importance(light, focus));
  }
}

}  // namespace cataclysm::render
