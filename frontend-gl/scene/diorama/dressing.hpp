#pragma once

#include <cstdint>
#include <vector>

#include "render/mesh.hpp"
#include "scene/diorama/furniture.hpp"
#include "scene/diorama/plan.hpp"

namespace cataclysm::scene::diorama {

/// It fills a corner of a room. `across` leads from there along the north wall.
struct Cobweb {
  glm::vec3 corner{};
  float across = 1;
};

/// What stands and hangs on a floor's solid tiles. None of it hides an open one.
struct Dressing {
  render::Model model;
  std::vector<Lamp> lamps;
  std::vector<Cobweb> cobwebs;
};

Dressing dress(const Plan& plan);

/// Those of one floor, with the ones that hide most first.
enum class FloorMesh : std::uint8_t { walls, paving, slab, ladder, shell, loose_block };

/// One for each FloorMesh, with the light of the lamps baked in.
std::vector<render::MeshSource> build_floor_meshes(const Plan& plan, const Dressing& dressing);

}  // namespace cataclysm::scene::diorama
