#pragma once

#include "render/draw_list.hpp"
#include "scene/diorama/dressing.hpp"

namespace cataclysm::scene::diorama {

/// Sets the light and the fog, and adds the floor's meshes with all that burns, shines and drifts
/// about them. The list's camera and clearing must be set.
void draw_ambience(render::DrawList& list, const Plan& plan, const Dressing& dressing, float time);

/// `openness` is 0 once it is shut.
void draw_trapdoor(render::DrawList& list, Tile tile, float openness);

}  // namespace cataclysm::scene::diorama
