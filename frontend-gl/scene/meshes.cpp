#include "scene/meshes.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "scene/camera_rig.hpp"
#include "scene/distance.hpp"
#include "scene/ground.hpp"
#include "scene/landscape.hpp"
#include "scene/tower_models.hpp"
#include "scene/workbench_model.hpp"

namespace cataclysm::scene {
namespace {

using render::MeshRole;

/// Much of a model that never turns can never be seen.
void add_repeating(std::vector<render::MeshSource>& sources, render::Model model, MeshRole role,
                   float period) {
  float farthest = 0;
  for (const render::Vertex& vertex : model.vertices()) {
    farthest = std::min(farthest, vertex.position.z);
  }
  model.drop_unseen(extreme_eyes(farthest));
  sources.push_back({std::move(model), role, period});
}

}  // namespace

std::vector<render::MeshSource> build_meshes(Quality quality) {
  std::vector<render::MeshSource> sources{{workbench_model()},
                                          {banner_model(), MeshRole::trimming},
                                          {gate_model(), MeshRole::trimming},
                                          {block_face_model()},
                                          {block_model()},
                                          {foundation_model(), MeshRole::floor},
                                          {heart_model(), MeshRole::trimming},
                                          {ledge_model(), MeshRole::distant},
                                          {crag_model(), MeshRole::distant}};
  const Land land = build_land(quality);
  for (const render::Model& props : land.props) {
    add_repeating(sources, props, MeshRole::solid, ground_period);
  }
  for (const render::Model& ground : land.ground) {
    add_repeating(sources, ground, MeshRole::floor, ground_period);
  }
  for (const render::Model& ranks : distance_models()) {
    add_repeating(sources, ranks, MeshRole::distant, distance_period);
  }
  return sources;
}

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose, render::Colour tint,
           float shine) {
  list.place(static_cast<std::size_t>(mesh), {pose.matrix(), tint, shine});
}

}  // namespace cataclysm::scene
