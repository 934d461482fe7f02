#pragma once

#include <cstdint>
#include <vector>

#include "render/draw_list.hpp"
#include "render/model.hpp"

namespace cataclysm::scene {

/// Roughly from the front to the back, which is the order in which they are drawn.
enum class MeshId : std::uint8_t {
  workbench,
  banner,
  gate,
  block,
  foundation,
  heart,
  /// Strips of the ground, from left to right.
  ground,
  ground_1,
  ground_2,
  ground_3,
  ledge,
  crag,
  distance,
};

inline constexpr int ground_strips =
    static_cast<int>(MeshId::ledge) - static_cast<int>(MeshId::ground);

/// One for each MeshId. None depends on the rules.
std::vector<render::Model> build_models();

void place(render::DrawList& list, MeshId mesh, const render::Pose& pose,
           render::Colour tint = render::Colour(1), float shine = 1);

}  // namespace cataclysm::scene
