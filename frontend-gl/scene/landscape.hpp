#pragma once

#include <vector>

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// The ground with all that stands on it, in `ground_strips` strips from left to right.
std::vector<render::Model> ground_models();

/// The strips in view, the crystals' halos, mist and drifting embers.
void draw_landscape(render::DrawList& list, const Mood& mood, float time);

}  // namespace cataclysm::scene
