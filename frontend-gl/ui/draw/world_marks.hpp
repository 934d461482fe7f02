#pragma once

#include <span>

#include "render/camera.hpp"
#include "ui/damage_numbers.hpp"
#include "ui/draw/easel.hpp"
#include "view/game_view.hpp"

// What hangs on points of the world.

namespace cataclysm::ui {

void draw_health_bars(const Easel& easel, const view::GameView& view, const render::Camera& camera,
                      std::span<const glm::vec3> offsets);
void draw_damage_numbers(const Easel& easel, const DamageNumbers& numbers,
                         const render::Camera& camera);
void draw_edge_markers(const Easel& easel, const render::Camera& camera);

}  // namespace cataclysm::ui
