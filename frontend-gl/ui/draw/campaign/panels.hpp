#pragma once

#include "ui/draw/easel.hpp"
#include "ui/exhibit.hpp"

// The exhibits that stand on a pane of glass.

namespace cataclysm::ui {

void draw_row(const Easel& easel, const Widget& widget, const Described& piece);
void draw_panel(const Easel& easel, const Widget& widget, const Exhibit::Panel& panel);
void draw_hero(const Easel& easel, const Widget& widget, const Game& hero);

/// The exhibit's price, or else its note.
void draw_tag(const Easel& easel, const Widget& widget, const glm::vec2& centre, float room);

}  // namespace cataclysm::ui
