#pragma once

#include <string>
#include <string_view>

#include "render/camera.hpp"
#include "ui/draw/easel.hpp"

// The interface inside the tower.

namespace cataclysm::ui {

struct ClimbPlan;

/// All that shows while the game is played.
void draw_climb(const Easel& easel, const render::Camera& camera);
/// The part of that which does not hang on the world.
void draw_climb_hud(const Easel& easel);
/// The narrator's last line, which follows the wizard out of the tower for a while.
void draw_parting_words(const Easel& easel);
/// The top corners.
void draw_climber_panels(const Easel& easel);
void draw_choices(const Easel& easel, const ClimbPlan& plan);
/// Health bars, and what floats up from each blow.
void draw_fighters(const Easel& easel, const ClimbPlan& plan, const render::Camera& camera);

/// What lies behind these screens' widgets.
void draw_level_up_screen(const Easel& easel);
void draw_pack_screen(const Easel& easel);
void draw_climb_ending(const Easel& easel);

void draw_item(const Easel& easel, ItemKind item, const glm::vec2& centre, float side,
               float saturation = 1);
/// The colour that stands for a talent.
Color color_of(Talent talent);
/// "40%"
std::string percent_text(Chance chance);

}  // namespace cataclysm::ui
