#pragma once

#include "ui/draw/easel.hpp"

// What the full screens are set against.

namespace cataclysm::ui {

/// Washes the whole window in `tint`, darker toward its sides.
void draw_veil(const Easel& easel, Color tint);
/// A slowly turning magic circle.
void draw_sigil(const Easel& easel, glm::vec2 centre, float radius, Color color);
/// Sparks that rise through the window.
void draw_embers(const Easel& easel, Color color);

}  // namespace cataclysm::ui
