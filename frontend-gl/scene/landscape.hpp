#pragma once

#include "render/draw_list.hpp"
#include "scene/land.hpp"
#include "scene/mood.hpp"

// The wasteland in which Classic is played.

namespace cataclysm::scene {

void furnish_wasteland(Land& land, Quality quality);

/// The hanging ledges, the crystals' halos, mist and drifting embers.
void draw_wasteland(render::DrawList& list, const Mood& mood, float time);

}  // namespace cataclysm::scene
