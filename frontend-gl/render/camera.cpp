#include "render/camera.hpp"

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
