#pragma once

#include "ui/draw/easel.hpp"
#include "ui/exhibit.hpp"

// The exhibits that stand on a pane of glass.

namespace cataclysm::ui {

void draw_row(const Easel& easel, const Widget& widget, const Described& piece);
void draw_panel(const Easel& easel, const Widget& widget, const Exhibit::Panel& panel);
void draw_hero(const Easel& easel, const Widget& widget, const Game& hero);

/// Centred on the height of `room`, as large as fits up to `largest`.
void draw_rules(Canvas& canvas, const RulesText& text, Rect room, float largest,
                canvas::Align align);

/// The exhibit's price, or else its note.
void draw_tag(const Easel& easel, const Widget& widget, const glm::vec2& centre, float room);

}  // namespace cataclysm::ui
