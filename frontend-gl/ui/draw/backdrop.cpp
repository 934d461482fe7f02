#include "ui/draw/backdrop.hpp"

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

}  // namespace

void draw_veil(const Easel& easel, Color tint) {
  const Rect& window = easel.layout.window;
  const Color rim = ink::night.faded(std::sqrt(tint.alpha));
  easel.canvas.box(Rect::around(window.centre(), window.size() * 1.5F),
                   {tint, rim, Gradient::outward});
}

void draw_sigil(const Easel& easel, glm::vec2 centre, float radius, Color color) {
  constexpr int marks = 96;
  constexpr int marks_per_jewel = 6;
  Canvas& canvas = easel.canvas;
  const float turn = easel.motion.cycle(240);

  canvas.circle(centre, radius, color, {.stroke = 1.5F});
  canvas.circle(centre, radius * 0.9F, color.faded(0.7F), {.stroke = 1});
  for (int mark = 0; mark < marks; ++mark) {
    const float at = turn + static_cast<float>(mark) / marks;
    const glm::vec2 place = centre + toward(at) * radius * 0.95F;
    if (mark % marks_per_jewel == 0) {
      canvas.box(Rect::square(place, radius * 0.04F), color, {.stroke = 1.5F, .turn = at + 0.125F});
    } else {
      canvas.box(Rect::around(place, {1.2F, radius * 0.03F}), color, {.turn = at});
    }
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
