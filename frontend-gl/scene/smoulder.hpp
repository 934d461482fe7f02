#pragma once

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// Fires, sparks and a column of smoke over the fallen tower. `ruin` runs from 0 to 1.
void draw_smoulder(render::DrawList& list, glm::vec3 foot, float foot_radius, float ruin,
                   float time);

}  // namespace cataclysm::scene
