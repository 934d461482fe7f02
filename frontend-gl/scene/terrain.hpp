#pragma once

#include <span>

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/ground.hpp"
#include "scene/mood.hpp"
#include "scene/stretch.hpp"

namespace cataclysm::scene {

/// All that is solid of every stretch, where it lies.
render::Model terrain_model(std::span<const Stretch> terrain, const GroundStyle& ground);

/// All of it that moves or glows.
void draw_terrain(render::DrawList& list, std::span<const Stretch> terrain, const Mood& mood,
                  float time);

}  // namespace cataclysm::scene
