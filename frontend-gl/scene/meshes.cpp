#include "scene/meshes.hpp"

#include <cstddef>
#include <utility>

#include "scene/distance.hpp"
#include "scene/landscape.hpp"
#include "scene/tower_models.hpp"
#include "scene/workbench_model.hpp"

namespace cataclysm::scene {

std::vector<render::Model> build_models() {
  std::vector<render::Model> models{workbench_model(), banner_model(),     gate_model(),
                                    block_model(),     foundation_model(), heart_model()};
  for (render::Model& strip : ground_models()) {
    models.push_back(std::move(strip));
  }
  models.push_back(ledge_model());
  models.push_back(crag_model());
  models.push_back(distance_model());
  return models;
}

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose, render::Colour tint,
           float shine) {
  list.place(static_cast<std::size_t>(mesh), {pose.matrix(), tint, shine});
}

}  // namespace cataclysm::scene
