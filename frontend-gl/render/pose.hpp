#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace cataclysm::render {

/// Where a shape stands. It is scaled, rolled about z, pitched about x, turned about y and moved.
struct Pose {
  glm::vec3 position{};
  glm::vec3 scale{1};
  /// In radians, about x, y and z.
  glm::vec3 angles{};

  glm::mat4 matrix() const;
};

}  // namespace cataclysm::render
