#include "render/camera.hpp"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_projection.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace cataclysm::render {

glm::mat4 Camera::view() const {
  return glm::lookAt(eye, target, glm::vec3(0, 1, 0));
}

glm::mat4 Camera::projection() const {
  return glm::perspective(vertical_fov, viewport.x / viewport.y, near_plane, far_plane);
}

float Camera::half_width_at(float z) const {
  return (eye.z - z) * std::tan(vertical_fov / 2) * viewport.x / viewport.y;
}

bool Camera::sees(glm::vec3 point, float radius) const {
  return std::abs(point.x - eye.x) < half_width_at(point.z - radius) + radius;
}

float Camera::nearest_repeat(float x, float period) const {
  return x + period * std::round((eye.x - x) / period);
}

glm::vec2 Camera::to_pixel(glm::vec3 world) const {
  const glm::vec3 window = glm::project(world, view(), projection(), glm::vec4(0, 0, viewport));
  return {window.x, viewport.y - window.y};
}

glm::vec2 Camera::to_plane(glm::vec2 pixel) const {
  const glm::vec3 window(pixel.x, viewport.y - pixel.y, 1);
  const glm::vec3 ray =
      glm::unProject(window, view(), projection(), glm::vec4(0, 0, viewport)) - eye;
  return eye - ray * (eye.z / ray.z);
}

}  // namespace cataclysm::render
