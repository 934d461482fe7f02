#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr float chip_radius = 10;

void draw_pause_button(const Easel& easel) {
  const Rect& chip = easel.layout.of(Button::pause);
  draw_glass(easel.canvas, chip, chip_radius);
  draw_highlight(easel, Button::pause, chip_radius);
  for (const float x : {-4.F, 4.F}) {
    easel.canvas.box(Rect::around(chip.centre() + glm::vec2(x, 0), {4, 14}), ink::gilt,
                     {.radius = 1.5F});
  }
}

void draw_spectating_label(const Easel& easel) {
  const Rect& chip = easel.layout.spectating;
  const glm::vec2 lamp = chip.from_left(19);
  draw_glass(easel.canvas, chip, chip_radius);
  easel.canvas.glow(Rect::square(lamp, 30), ink::ember.faded(0.3F + 0.4F * easel.motion.pulse(2)));
  easel.canvas.circle(lamp, 4, {ink::cream, ink::ember});
  easel.canvas.text(easel.context.spectating, chip.from_left(34),
                    type::label.sized(14).within(chip.width - 46));
}

}  // namespace

void draw_corner_chips(const Easel& easel) {
  draw_pause_button(easel);
  if (!easel.context.spectating.empty()) {
    draw_spectating_label(easel);
  }
}

}  // namespace cataclysm::ui
