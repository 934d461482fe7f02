#include "render/pose.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace cataclysm::render {

glm::mat4 Pose::matrix() const {
  glm::mat4 result = glm::translate(glm::mat4(1), position);
  result = glm::rotate(result, angles.y, {0, 1, 0});
  result = glm::rotate(result, angles.x, {1, 0, 0});
  result = glm::rotate(result, angles.z, {0, 0, 1});
  return glm::scale(result, scale);
}

}  // namespace cataclysm::render
