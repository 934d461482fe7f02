#pragma once

#include <cstdint>
#include <vector>

#include "render/draw_list.hpp"
#include "render/mesh.hpp"
#include "scene/preferences.hpp"
#include "scene/site.hpp"

namespace cataclysm::scene {

/// The meshes that are placed in each frame. The land and the far ruins repeat by themselves.
enum class MeshId : std::uint8_t {
  workbench,
  banner,
  gate,
  block_face,
  block,
  foundation,
  heart,
  /// The one distant thing of a place that moves: in Classic, a hanging ledge.
  showpiece,
  crag
};

/// One for each MeshId, and then those that repeat. Only those of `site` are made.
std::vector<render::MeshSource> build_meshes(const Site& site, Quality quality);

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose,
           render::Colour tint = render::Colour(1), float shine = 1);

/// The same, but the workbench, the banner, the gate or the heart may be `batched`. It then takes
/// no draw call of its own, which leaves Campaign enough for its sentries and its wider view.
void place_fitting(render::DrawList& list, MeshId mesh, const render::Pose& pose,
                   const render::Finish& finish, bool batched);

}  // namespace cataclysm::scene
