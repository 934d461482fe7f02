#pragma once

#include <cstdint>
#include <vector>

#include "render/draw_list.hpp"
#include "render/mesh.hpp"
#include "scene/preferences.hpp"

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
  ledge,
  crag
};

/// One for each MeshId, and then those that repeat. None depends on the rules.
std::vector<render::MeshSource> build_meshes(Quality quality);

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose,
           render::Colour tint = render::Colour(1), float shine = 1);

}  // namespace cataclysm::scene
