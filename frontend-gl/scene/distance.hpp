#pragma once

#include "render/draw_list.hpp"
#include "render/model.hpp"

namespace cataclysm::scene {

/// Ranks of broken towers and viaducts that rise from the fog.
render::Model distance_model();
/// An uprooted piece of land, about one unit in radius.
render::Model crag_model();
/// A crag with a ruin on it.
render::Model ledge_model();

void draw_distance(render::DrawList& list, float time);

}  // namespace cataclysm::scene
