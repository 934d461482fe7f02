#pragma once

#include <span>

#include "art/atlas.hpp"
#include "render/draw_list.hpp"
#include "scene/actors.hpp"

namespace cataclysm::scene {

/// Each actor's sprite, shadow and firelight, and the warning of its wind-up.
void draw_figures(render::DrawList& list, std::span<const Actor> actors, const art::Atlas& atlas,
                  float time);

}  // namespace cataclysm::scene
