#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace cataclysm::render {

/// A perspective camera. The world has x to the right, y up and z toward the viewer. Pixels are
/// the framebuffer's, from its top left corner.
struct Camera {
  glm::vec3 eye{0, 0, 1};
  glm::vec3 target{};
  /// In radians.
  float vertical_fov = 1;
  float near_plane = 1;
  float far_plane = 1000;
  glm::vec2 viewport{1, 1};

  glm::mat4 view() const;
  glm::mat4 projection() const;

  /// How far to each side of its eye it sees at `z`, if it looks along that axis.
  float half_width_at(float z) const;
  /// Whether anything within `radius` of `point` lies between the sides of the picture.
  bool sees(glm::vec3 point, float radius) const;
  /// Of all the places `period` apart from `x`, the one nearest to the eye.
  float nearest_repeat(float x, float period) const;

  glm::vec2 to_pixel(glm::vec3 world) const;
  /// The point of the plane z = 0 that `pixel` shows.
  glm::vec2 to_plane(glm::vec2 pixel) const;
};

}  // namespace cataclysm::render
