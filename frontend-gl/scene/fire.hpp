#pragma once

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// Licking tongues of flame with a halo, about `height` high. Offset `time` to tell fires apart.
void draw_fire(render::DrawList& list, glm::vec3 base, float height, float time);

}  // namespace cataclysm::scene
