#pragma once

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/stretch.hpp"

namespace cataclysm::scene {

/// The dark channel that the current runs in, and a waystone at each end.
render::Model ley_line_model(const Stretch& stretch);
/// The current, its veins across the road, and the runes that rise from it.
void draw_ley_line(render::DrawList& list, const Stretch& stretch, float strength, float time);

}  // namespace cataclysm::scene
