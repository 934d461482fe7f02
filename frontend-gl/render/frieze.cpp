#include "render/frieze.hpp"

#include <algorithm>
#include <cmath>

namespace cataclysm::render {

Frieze::Frieze(const Model& model, float period) : period_(period) {
  for (std::size_t index = 0; index < model.triangle_count(); ++index) {
    const float middle = model.centre_of(index).x;
    middles_.push_back(middle);
    for (const Vertex& corner : model.corners_of(index)) {
      overhang_ = std::max(overhang_, std::abs(corner.position.x - middle));
      farthest_z_ = index == 0 ? corner.position.z : std::min(farthest_z_, corner.position.z);
    }
  }
}

std::vector<Frieze::Stretch> Frieze::in_view(const Camera& camera, float margin) const {
  std::vector<Stretch> stretches;
  if (middles_.empty()) {
    return stretches;
  }
  const float reach = camera.half_width_at(farthest_z_) + overhang_ + margin;
  const float left = camera.eye.x - reach;
  const float right = camera.eye.x + reach;
  const auto first_from = [this](float x) {
    return static_cast<std::size_t>(std::lower_bound(middles_.begin(), middles_.end(), x) -
                                    middles_.begin());
  };
  const auto first_repeat = static_cast<int>(std::ceil((left - middles_.back()) / period_));
  const auto last_repeat = static_cast<int>(std::floor((right - middles_.front()) / period_));
  for (int repeat = first_repeat; repeat <= last_repeat; ++repeat) {
    const float shift = static_cast<float>(repeat) * period_;
    const std::size_t first = first_from(left - shift);
    stretches.push_back({shift, first, first_from(right - shift) - first});
  }
  return stretches;
}

}  // namespace cataclysm::render
