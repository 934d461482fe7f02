#pragma once

#include "render/draw_list.hpp"
#include "scene/ground.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

struct Land {
  Bands ground;
  /// All that stands on the ground.
  Bands props;
};

Land build_land(Quality quality);

/// The crystals' halos, mist and drifting embers.
void draw_landscape(render::DrawList& list, const Mood& mood, float time);

}  // namespace cataclysm::scene
