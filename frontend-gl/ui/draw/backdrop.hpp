#pragma once

#include "ui/draw/easel.hpp"

// What the full screens are set against.

namespace cataclysm::ui {

/// Washes the whole window.
void draw_veil(const Easel& easel, Color middle, Color rim);
/// Darkens the top of the page, where the moon would otherwise smudge a title.
void draw_moon_shade(const Easel& easel);
/// A slowly turning circle of runes, `band` wide.
void draw_sigil(const Easel& easel, const glm::vec2& centre, float radius, float band, Color color);
/// Sparks that rise through the window.
void draw_embers(const Easel& easel, Color color);

}  // namespace cataclysm::ui
