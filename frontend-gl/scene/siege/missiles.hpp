#pragma once

#include <cstddef>
#include <span>

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "view/game_view.hpp"

// What is in the air follows from the state alone.

namespace cataclysm::scene {

/// `offsets` says how far each raider is shown from its true place.
void draw_shots(render::DrawList& list, const view::GameView& view,
                std::span<const glm::vec3> offsets);

/// A low hex runs along the ground, and a high one flies over a standing hero's hat.
glm::vec3 hex_position(const view::GameView& view, std::size_t index);
void draw_hexes(render::DrawList& list, const view::GameView& view, float time);

}  // namespace cataclysm::scene
