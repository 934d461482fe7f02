#include "ui/draw/world_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>

#include "ui/draw/widgets.hpp"
#include "ui/out_of_view.hpp"

namespace cataclysm::ui {
namespace {

// In world units.
constexpr float headroom = 0.3F;
/// Above the heads of those who walk in.
constexpr float marker_height = 4.5F;
/// Above the sentries' tags as well.
constexpr float campaign_marker_height = 6.3F;
/// Low enough for the tower's marker to clear the corners' panels.
constexpr float compact_marker_height = 3;
/// A marker is at its faintest when its nearest raider is this far out of view.
constexpr float far_away = 14;

constexpr float marker_radius = 17;
constexpr float marker_inset = 38;

glm::vec2 on_screen(const Easel& easel, const render::Camera& camera, const glm::vec2& world) {
  return camera.to_pixel({world, 0}) / easel.layout.scale;
}

Color color_of(const DamageNumber& number) {
  if (number.stress != Stress::usual) {
    return number.stress == Stress::critical ? Color::hex(0xff6a1e) : ink::cream;
  }
  switch (number.victim) {
    case Victim::raider:
      return ink::gold;
    case Victim::wizard:
      return Color::hex(0xff4a5a);
    case Victim::tower:
      return ink::ember;
    case Victim::ward:
      return Color::hex(0xb882ff);
  }
  return ink::cream;
}

/// From the centre of a raider's hit circle, which is `height` above the ground, to its head.
float to_top_of(const Easel& easel, const Rules::Raider& kind, float height) {
  const art::Figure figure = art::figure_for(kind);
  if (figure >= art::Figure::iron_reeve) {
    // A boss is drawn far larger than its circle.
    return easel.atlas.frame(figure, art::Clip::idle, 0).high.y - (kind.flies() ? 0 : height);
  }
  // A walker's circle is about its waist, so its head is as far above that as its feet below.
  return kind.flies() ? view::to_float(kind.radius) + headroom : height;
}

void draw_marker(const Easel& easel, const glm::vec2& centre, float side, art::Icon icon,
                 Color color) {
  const float throb = easel.motion.pulse(0.8F);
  const glm::vec2 point = centre + glm::vec2(side * (marker_radius + 7 + 3 * throb), 0);
  easel.canvas.circle(centre, marker_radius + 2, color.faded(0.35F + 0.3F * throb), {.blur = 9});
  easel.canvas.dart(Rect::around(point, {18, 13}), {ink::cream, color}, {.turn = side / 4});
  draw_medallion(easel.canvas, centre, marker_radius, color);
  draw_icon(easel, icon, centre, 26);
}

void draw_raider_marker(const Easel& easel, const glm::vec2& centre, const Beyond& beyond) {
  const Canvas::Fade fade(easel.canvas, 1 - 0.25F * std::min(beyond.nearest / far_away, 1.F));
  draw_marker(easel, centre, beyond.side, art::Icon::raid, ink::ember);

  const glm::vec2 badge = centre + glm::vec2(-beyond.side * 16, 13);
  easel.canvas.circle(badge, 10, inviting.face);
  easel.canvas.text(std::to_string(beyond.raiders), badge,
                    type::figure.in(inviting.lettering).centred());
}

void draw_tower_marker(const Easel& easel, const glm::vec2& centre, float side) {
  const TextStyle style = type::label.sized(15).in(ink::rose).haloed(type::outline);
  draw_marker(easel, centre, side, art::Icon::tower, ink::blood);
  easel.canvas.text("Tower under attack", centre - glm::vec2(side * (marker_radius + 9), 0),
                    side > 0 ? style.flush_right() : style);
}

}  // namespace

void draw_health_bars(const Easel& easel, const view::GameView& view, const render::Camera& camera,
                      std::span<const glm::vec3> offsets) {
  for (std::size_t row = 0; row < easel.state().raiders.size(); ++row) {
    const RaiderView raider = easel.game.raider(row);
    if (raider.hp >= raider.max_hp) {
      continue;
    }
    const glm::vec2 centre = view.raider_centre(row);
    const float radius = view::to_float(raider.radius);
    const float to_top = to_top_of(easel, easel.game.rules().of(raider.kind), centre.y);
    const glm::vec3 above = glm::vec3(centre.x, centre.y + to_top + headroom, 0) +
                            (row < offsets.size() ? offsets[row] : glm::vec3());
    const Rect bar = Rect::around(camera.to_pixel(above) / easel.layout.scale,
                                  {std::clamp(80 * radius, 32.F, 64.F), 5});
    const float share = view::to_float(raider.hp) / view::to_float(raider.max_hp);

    easel.canvas.box(bar.grown(2), ink::night.faded(0.85F), {.radius = 4});
    easel.canvas.box(bar.grown(2), ink::gold.faded(0.4F), {.radius = 4, .stroke = 1});
    easel.canvas.box(bar.left_part(share), {ink::rose, ink::blood}, {.radius = 2});
  }
}

void draw_damage_numbers(const Easel& easel, const DamageNumbers& numbers,
                         const render::Camera& camera) {
  constexpr float widest_lean = 30;
  constexpr auto sizes = std::to_array<float>({23, 15, 27});

  for (const DamageNumber& number : numbers.all()) {
    const float left = 1 - number.progress;
    const glm::vec2 drift{widest_lean * number.lean * (1 - left * left * left), 0};
    // Whole sizes only, since each one takes room in the glyph sheet.
    const float pop = std::round(std::max(8 - 48 * number.progress, 0.F));
    const Color color = color_of(number);

    const Canvas::Fade fade(easel.canvas, std::min(3 * left, 1.F));
    easel.canvas.text(number.text, on_screen(easel, camera, number.place()) + drift,
                      type::label
                          .sized(std::round((sizes.at(index_of(number.stress)) + pop) *
                                            easel.page().pick(1, 0.75F)))
                          .in({mix(color, ink::cream, 0.7F), color})
                          .haloed(type::outline)
                          .centred());
  }
}

void draw_edge_markers(const Easel& easel, const render::Camera& camera) {
  const Rect& window = easel.layout.window;
  const float usual = easel.game.campaign() ? campaign_marker_height : marker_height;
  const float height = easel.page().pick(usual, compact_marker_height);
  const float y = on_screen(easel, camera, {camera.target.x, height}).y;
  for (const Beyond& beyond : out_of_view(easel.game, camera)) {
    const float x = window.centre().x + beyond.side * (window.width / 2 - marker_inset);
    if (beyond.raiders > 0) {
      draw_raider_marker(easel, {x, y}, beyond);
    }
    if (beyond.tower && tower_is_beset(easel.game)) {
      draw_tower_marker(easel, {x, y - 3 * marker_radius}, beyond.side);
    }
  }
}

}  // namespace cataclysm::ui
