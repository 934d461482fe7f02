#pragma once

#include "render/camera.hpp"
#include "ui/draw/easel.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/lessons.hpp"
#include "ui/messages.hpp"

// The parts of the HUD.

namespace cataclysm::ui {

/// The title, the phase and the four bars.
void draw_status_panel(const Easel& easel);
void draw_stock_panel(const Easel& easel);
/// The panel, the reminder of how to open it, or nothing in a raid.
void draw_work_panel(const Easel& easel);
void draw_spell_dock(const Easel& easel);
/// Shades the part of a disc that `spell` has still to wait.
void draw_cooldown(const Easel& easel, Spell spell, const glm::vec2& centre, float radius);
/// Whichever of the stick, CAST, SPELL and the potion's button are among the widgets.
void draw_thumb_controls(const Easel& easel);
/// Marks the widget that has had the first of its two taps.
void draw_second_tap_tag(const Easel& easel);
/// The replay viewer's controls or, for a player, just the pause button.
void draw_viewer_panel(const Easel& easel);
void draw_countdown(const Easel& easel);
void draw_message_stack(const Easel& easel, const Messages& messages, const Rect& area);
/// Explains the button that is hovered, or else the one with the focus. Returns where.
Rect draw_tooltip(const Easel& easel);
void draw_hint(Canvas& canvas, const Lines& lines, const Rect& card);
/// Rings what a hint speaks of.
void draw_beacon(const Easel& easel, const Rect& rect);
/// Above the dock, unless `tooltip` is in the way.
void draw_hint_card(const Easel& easel, const Lessons& lessons, const Rect& tooltip);
/// At the top of `area`, in a turn or a compact layout, whose foot is full. Returns its height.
float draw_top_hint(const Easel& easel, const Lessons& lessons, const Rect& area);
void draw_cursor(const Easel& easel, const render::Camera& camera);

}  // namespace cataclysm::ui
