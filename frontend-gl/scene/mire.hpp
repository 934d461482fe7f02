#pragma once

#include <span>

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/stretch.hpp"

namespace cataclysm::scene {

/// Whether a mire lies over or close beside this point of the ground.
bool is_mired(std::span<const Stretch> terrain, glm::vec3 point);

/// A murky pool across the road, with banks of mud, scum and reeds. The banks blend into
/// ground of the colour `verge`.
render::Model mire_model(const Stretch& stretch, render::Colour verge);
/// Its sheen, bubbles and vapour.
void draw_mire(render::DrawList& list, const Stretch& stretch, float time);

}  // namespace cataclysm::scene
