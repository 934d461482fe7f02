#pragma once

#include "ui/draw/easel.hpp"
#include "ui/messages.hpp"

// The parts of the HUD, each in a file of its own name.

namespace cataclysm::ui {

/// The title, the phase and the four bars.
void draw_status_panel(const Easel& easel);
void draw_stock_panel(const Easel& easel);
/// The panel, the reminder of how to open it, or nothing in a raid.
void draw_work_panel(const Easel& easel);
void draw_spell_dock(const Easel& easel);
/// The pause button, and the label that says who is playing.
void draw_corner_chips(const Easel& easel);
void draw_message_stack(const Easel& easel, const Messages& messages);
/// Explains the button that is hovered, or else the one with the focus.
void draw_tooltip(const Easel& easel);
void draw_cursor(const Easel& easel);

}  // namespace cataclysm::ui
