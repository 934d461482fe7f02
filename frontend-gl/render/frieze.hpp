#pragma once

#include <cstddef>
#include <vector>

#include "render/camera.hpp"
#include "render/model.hpp"

namespace cataclysm::render {

/// Finds the part in view of a long model that repeats along x, so that no more of it is drawn.
class Frieze {
 public:
  /// A run of the model's triangles, to be drawn `shift` further along x.
  struct Stretch {
    float shift = 0;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// `model` spans one period about x = 0, and has been through `Model::sort_along_x`.
  Frieze(const Model& model, float period);

  /// All that `camera` can see, and `margin` more to each side.
  std::vector<Stretch> in_view(const Camera& camera, float margin = 0) const;

 private:
  float period_;
  /// The middle of each triangle, along x.
  std::vector<float> middles_;
  /// No corner is further than this from its triangle's middle.
  float overhang_ = 0;
  float farthest_z_ = 0;
};

}  // namespace cataclysm::render
