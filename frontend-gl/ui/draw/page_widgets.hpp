#pragma once

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// Draws each widget of a full screen by its look, on the panels of their sections.
void draw_widgets(const Easel& easel);
/// The headings over the columns of the list of runs, in a row as wide as its rows.
void draw_record_headings(const Easel& easel, const Rect& row);

}  // namespace cataclysm::ui
