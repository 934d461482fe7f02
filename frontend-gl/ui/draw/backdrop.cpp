#include "ui/draw/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cataclysm::ui {
namespace {

glm::vec2 toward(float turn) {
  const float angle = 2 * std::numbers::pi_v<float> * turn;
  return {std::sin(angle), -std::cos(angle)};
}

/// Evenly spread from 0 to 1 as `index` counts up. Each square-free `series` gives another order.
float scatter(int index, float series) {
  return std::fmod(static_cast<float>(index + 1) * std::sqrt(series), 1.F);
}

/// A stem with two twigs, which `index` places. Its top points `turn` of the way around.
void draw_rune(Canvas& canvas, const glm::vec2& centre, float height, float turn, int index,
               Color color) {
  const float weight = std::max(height / 14, 0.8F);
  canvas.box(Rect::around(centre, {weight, height}), color, {.radius = 1, .turn = turn});
  for (const int twig : {2 * index, 2 * index + 1}) {
    const float slant = (1 + 2 * std::floor(4 * scatter(twig * twig, 7))) / 8;
    const float rise = (twig % 2 == 0 ? 0.3F : -0.3F) * height * scatter(twig, 3);
    const glm::vec2 root = centre + toward(turn) * rise;
    canvas.box(Rect::around(root + toward(turn + slant) * height / 5.F, {weight, height * 0.4F}),
               color, {.radius = 1, .turn = turn + slant});
  }
}

}  // namespace

void draw_veil(const Easel& easel, Color middle, Color rim) {
  const Rect& window = easel.layout.window;
  easel.canvas.box(Rect::around(window.centre(), window.size() * 1.5F),
                   {middle, rim, Gradient::outward});
}

void draw_moon_shade(const Easel& easel) {
  const float scale = easel.layout.window.height / Page::sizes.roomy.y;
  const glm::vec2 moon = easel.layout.window.from_top(85 * scale) - glm::vec2(140 * scale, 0);
  easel.canvas.box(Rect::around(moon, glm::vec2(220, 210) * scale),
                   Color::hex(0x1a083e).faded(0.85F), {.radius = 90 * scale, .blur = 40 * scale});
}

void draw_sigil(const Easel& easel, const glm::vec2& centre, float radius, float band,
                Color color) {
  Canvas& canvas = easel.canvas;
  const auto runes = static_cast<int>(2 * std::numbers::pi_v<float> * radius / band);

  canvas.circle(centre, radius + band / 2, color, {.stroke = 1.5F});
  canvas.circle(centre, radius - band / 2, color.faded(0.7F), {.stroke = 1});
  for (int rune = 0; rune < runes; ++rune) {
    const float turn =
        easel.motion.cycle(240) + static_cast<float>(rune) / static_cast<float>(runes);
    draw_rune(canvas, centre + toward(turn) * radius, band * 0.56F, turn, rune, color);
  }
}

void draw_embers(const Easel& easel, Color color) {
  constexpr int count = 56;
  const Rect& window = easel.layout.window;
  for (int index = 0; index < count; ++index) {
    const float nearness = scatter(index * index, 2);
    const float risen = std::fmod(easel.motion.cycle(38 - 22 * nearness) + scatter(index, 3), 1.F);
    const float sway = 24 * toward(2 * risen + scatter(index, 7)).x;
    const glm::vec2 place(window.width * scatter(index, 5) + sway, window.height * (1 - risen));

    const Canvas::Fade fade(easel.canvas,
                            std::sin(std::numbers::pi_v<float> * risen) * (1 - risen));
    easel.canvas.glow(Rect::square(place, 10 + 14 * nearness), color.faded(0.5F));
    easel.canvas.circle(place, 0.8F + nearness, mix(color, ink::cream, 0.6F));
  }
}

}  // namespace cataclysm::ui
