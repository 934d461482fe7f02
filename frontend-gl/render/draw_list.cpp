#include "render/draw_list.hpp"

namespace cataclysm::render {

void DrawList::begin(const Camera& seen_by) {
  camera = seen_by;
  lights.clear();
  for (std::vector<Instance>& copies : instances) {
    copies.clear();
  }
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

}  // namespace cataclysm::render
