#include <cmath>
#include <numbers>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"

namespace cataclysm::ui {
namespace {

void draw_arrow(Canvas& canvas, const glm::vec2& tip) {
  constexpr glm::vec2 size{17, 23};
  constexpr float lean = 0.075F;
  const float angle = 2 * std::numbers::pi_v<float> * lean;
  const Rect body =
      Rect::around(tip + glm::vec2(std::sin(angle), std::cos(angle)) * size.y / 2.F, size);
  canvas.dart(body.grown(1).moved({1, 2}), ink::night.faded(0.8F), {.blur = 3, .turn = -lean});
  canvas.dart(body, ink::gilt, {.turn = -lean});
  canvas.dart(body, Color::hex(0x3a2008), {.stroke = 1, .turn = -lean});
}

/// `outline` thickens every part, for the dark copy that keeps it visible over fire.
void draw_crosshair(Canvas& canvas, const glm::vec2& centre, Color color, float outline) {
  constexpr float radius = 11;
  constexpr float arc = 0.13F;
  for (const float quarter : {0.F, 0.25F, 0.5F, 0.75F}) {
    canvas.circle(centre, radius + outline, color,
                  {.stroke = 2 + 2 * outline, .turn = quarter + (0.25F - arc) / 2, .sweep = arc});
    const float angle = 2 * std::numbers::pi_v<float> * quarter;
    const glm::vec2 outward(std::sin(angle), -std::cos(angle));
    canvas.box(Rect::around(centre + outward * radius, {2, 10}).grown(outline), color,
               {.radius = 2, .turn = quarter + 0.5F});
  }
  canvas.circle(centre, 1.4F + outline, color);
}

void draw_aim(const Easel& easel, const glm::vec2& centre) {
  const bool in_raid = easel.state().phase == Phase::raid;
  draw_crosshair(easel.canvas, centre, ink::night.faded(0.85F), 1.4F);
  draw_crosshair(easel.canvas, centre, in_raid ? ink::cream : ink::gold, 0);
}

}  // namespace

void draw_cursor(const Easel& easel, const render::Camera& camera) {
  const Context& context = easel.context;
  if (context.world_aim) {
    draw_aim(easel, camera.to_pixel({*context.world_aim, 0}) / easel.layout.scale);
    return;
  }
  if (!context.pointer || context.by_touch()) {
    return;
  }
  if (shows_arrow(context, easel.game)) {
    draw_arrow(easel.canvas, *context.pointer / easel.layout.scale);
  } else {
    draw_aim(easel, *context.pointer / easel.layout.scale);
  }
}

}  // namespace cataclysm::ui
