#include "render/draw_list.hpp"

#include <cmath>

namespace cataclysm::render {

void DrawList::begin(const Camera& seen_by) {
  camera = seen_by;
  lights.clear();
  for (std::vector<Instance>& copies : instances) {
    copies.clear();
  }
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

std::span<const Instance> DrawList::copies_of(std::size_t mesh) const {
  return mesh < instances.size() ? instances[mesh] : std::span<const Instance>();
}

float DrawList::flicker(float time, float phase) const {
  const float waver =
      0.09F * std::sin(time * 11 + phase * 7) + 0.06F * std::sin(time * 23 + phase * 3);
  return 1 + waver * flashing * flashing;
}

}  // namespace cataclysm::render
