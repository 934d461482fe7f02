#include "scene/meshes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "scene/camera_rig.hpp"
#include "scene/distance.hpp"
#include "scene/ground.hpp"
#include "scene/look.hpp"
#include "scene/terrain.hpp"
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

const render::Model& fitting_model(MeshId mesh) {
  static const std::array models{workbench_model(), banner_model(), gate_model(), heart_model()};
  return mesh == MeshId::heart ? models.back() : models.at(static_cast<std::size_t>(mesh));
}

}  // namespace

std::vector<render::MeshSource> build_meshes(const Site& site, Quality quality) {
  const Look& look = *site.look;
  std::vector<render::MeshSource> sources{{workbench_model()},
                                          {banner_model(), MeshRole::trimming},
                                          {gate_model(), MeshRole::trimming},
                                          {block_face_model()},
                                          {block_model()},
                                          {foundation_model(), MeshRole::floor},
                                          {heart_model(), MeshRole::trimming},
                                          {look.showpiece(), MeshRole::distant},
                                          {crag_model(), MeshRole::distant}};
  Land land(look.ground, site.terrain, quality);
  look.furnish(land, quality);
  land.bake();
  // As part of the ground it costs no draw call.
  land.ground.front().add(terrain_model(site.terrain, look.ground), {});
  for (const render::Model& props : land.props) {
    add_repeating(sources, props, MeshRole::solid, ground_period);
  }
  for (const render::Model& ground : land.ground) {
    add_repeating(sources, ground, MeshRole::floor, ground_period);
  }
  for (const render::Model& ranks : look.distance()) {
    add_repeating(sources, ranks, MeshRole::distant, distance_period);
  }
  return sources;
}

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose, render::Colour tint,
           float shine) {
  list.place(static_cast<std::size_t>(mesh), {pose.matrix(), tint, shine});
}

void place_fitting(render::DrawList& list, MeshId mesh, const render::Pose& pose,
                   const render::Finish& finish, bool batched) {
  if (batched) {
    list.pose(fitting_model(mesh), pose.matrix(), finish);
  } else {
    place(list, mesh, pose, finish.tint, finish.shine);
  }
}

}  // namespace cataclysm::scene
