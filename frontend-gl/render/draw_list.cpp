#include "render/draw_list.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace cataclysm::render {

float Clearing::share_left(glm::vec3 point) const {
  const glm::vec2 away = glm::round((glm::vec2(point.x, point.z) - centre) / square);
  const float left = 0.04F + 0.24F * away.y + 0.6F * std::max(std::abs(away.x) - 1, 0.F);
  return away.y < 0 ? 1 : glm::mix(1.F, std::min(left, 1.F), depth);
}

void DrawList::begin(const Camera& seen_by) {
  camera = seen_by;
  skyline = 0;
  clearing = {};
  still_shadows.reset();
  lights.clear();
  for (std::vector<Instance>& copies : instances) {
    copies.clear();
  }
  posed.clear();
  afar.begin(camera);
  shadows.begin(camera);
  behind.begin(camera);
  sprites.begin(camera);
  in_front.begin(camera);
}

void DrawList::place(std::size_t mesh, const Instance& instance) {
  if (mesh >= instances.size()) {
    instances.resize(mesh + 1);
  }
  instances[mesh].push_back(instance);
}

void DrawList::pose(const Model& model, const glm::mat4& transform, const Finish& finish) {
  constexpr glm::vec3 toward_fill{-0.42F, 0.68F, 0.6F};
  constexpr float least_fill = 0.2F;
  constexpr float least_volume = 1e-6F;
  const glm::mat3 axes(transform);
  const glm::vec3 origin(transform[3]);
  if (glm::determinant(axes) < least_volume) {
    return;
  }
  const glm::mat3 turning = glm::transpose(glm::inverse(axes));
  const std::span<const Vertex> corners = model.vertices();
  for (std::size_t first = 0; first < corners.size(); first += 3) {
    const glm::vec3 normal = glm::normalize(turning * corners[first].normal);
    if (glm::dot(normal, camera.eye - origin - axes * corners[first].position) <= 0) {
      continue;
    }
    const Colour fill = finish.fill * (least_fill + std::max(glm::dot(normal, toward_fill), 0.F));
    for (const Vertex& corner : corners.subspan(first, 3)) {
      const Colour albedo = corner.material.albedo * finish.tint;
      posed.push_back({origin + axes * corner.position,
                       {albedo, corner.material.emission * finish.shine + albedo * fill},
                       normal});
    }
  }
}

std::span<const Instance> DrawList::copies_of(std::size_t mesh) const {
  return mesh < instances.size() ? instances[mesh] : std::span<const Instance>();
}

float DrawList::flicker(float time, float phase) const {
  const float waver =
      0.09F * std::sin(time * 11 + phase * 7) + 0.06F * std::sin(time * 23 + phase * 3);
  return 1 + waver * flashing * flashing;
}

}  // namespace cataclysm::render
