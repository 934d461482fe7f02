#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "render/effort.hpp"
#include "render/target.hpp"

namespace cataclysm::render {

/// How high the highest thing is along each ray of the backlight, over the ground in view.
class ShadowMap {
 public:
  /// Things up to this far out of view may throw a shadow into it.
  static constexpr float margin = 8;

  explicit ShadowMap(const Effort& effort);

  /// Call it once a frame. If it returns true, the map has moved or aged, and must be cast afresh.
  bool follow(const DrawList& list);
  /// Has the next `follow` ask for a fresh cast.
  void expire() { age_ = interval_; }
  /// From the world into the map's clip space.
  const glm::mat4& projection() const { return projection_; }
  const Target& target() const { return target_; }

 private:
  bool cover(const Area& area, const DrawList& list);

  Target target_;
  int interval_;
  int age_;
  float centre_ = 0;
  float half_width_ = 0;
  glm::vec3 light_{};
  Clearing clearing_;
  glm::mat4 projection_{1};
};

}  // namespace cataclysm::render
