#pragma once

#include <array>

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// The distance repeats along x at this interval.
inline constexpr float distance_period = 300;

/// Ranks of broken towers and viaducts that rise from the fog: the nearer and the farther.
std::array<render::Model, 2> distance_models();
/// An uprooted piece of land, about one unit in radius.
render::Model crag_model();
/// A crag with a ruin on it.
render::Model ledge_model();

/// Crags that circle the rift, and keep their place against the sky as it does.
void draw_rift_debris(render::DrawList& list, const Heavens& heavens, int count, float time);
/// The hanging ledges, and the debris around the rift.
void draw_distance(render::DrawList& list, float time);

}  // namespace cataclysm::scene
