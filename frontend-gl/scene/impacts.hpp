#pragma once

#include "render/particles.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// Throws the sparks, smoke and dust that the frame's events call for.
void emit_impacts(const view::GameView& view, render::Particles& particles);

/// How hard `event` shakes the screen, from 0 to 1.
float shake_of(const Event& event);

}  // namespace cataclysm::scene
