#pragma once

#include <string_view>

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// A widget with Look::exhibit.
void draw_exhibit(const Easel& easel, const Widget& widget);
/// The whole card, over the thumbnail that has the focus.
void draw_enlargement(const Easel& easel);

/// Centred in `room`, in as many lines and as small as it takes for all of it to fit.
void draw_passage(Canvas& canvas, std::string_view text, const Rect& room, TextStyle style);

}  // namespace cataclysm::ui
