#include <cstddef>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float chip_radius = 10;
constexpr float transport_radius = 6;

void draw_pause_sign(Canvas& canvas, const glm::vec2& centre) {
  for (const float x : {-4.F, 4.F}) {
    canvas.box(Rect::around(centre + glm::vec2(x, 0), {4, 14}), ink::gilt, {.radius = 1.5F});
  }
}

/// Returns the button's centre.
glm::vec2 draw_face(const Easel& easel, Button button) {
  const Rect& rect = easel.layout.of(button);
  easel.canvas.box(rect, {ink::arcane.faded(0.22F), ink::arcane.faded(0.08F)},
                   {.radius = transport_radius});
  draw_highlight(easel, button, transport_radius);
  return rect.centre();
}

void draw_skip(const Easel& easel, Button button, float side) {
  const glm::vec2 centre = draw_face(easel, button);
  draw_pointer(easel.canvas, centre - glm::vec2(2 * side, 0), 13, side, ink::gold);
  easel.canvas.box(Rect::around(centre + glm::vec2(6 * side, 0), {2.5F, 13}), ink::gold);
}

void draw_buttons(const Easel& easel, const Pace& pace) {
  Canvas& canvas = easel.canvas;
  draw_skip(easel, Button::previous_phase, -1);
  draw_skip(easel, Button::next_phase, 1);
  if (const glm::vec2 centre = draw_face(easel, Button::play); pace.playing) {
    draw_pause_sign(canvas, centre);
  } else {
    draw_pointer(canvas, centre, 17, 1, ink::cream);
  }
  canvas.text(fmt::format("{:g}×", pace.percent / 100.0), draw_face(easel, Button::speed),
              type::label.centred());
  const glm::vec2 menu = draw_face(easel, Button::pause);
  for (const float y : {-5.F, 0.F, 5.F}) {
    canvas.box(Rect::around(menu + glm::vec2(0, y), {15, 2}), ink::gold);
  }

  const Rect& take_over = easel.layout.of(Button::take_over);
  const Canvas::Fade fade(canvas, easel.game.awaits() == Awaits::nothing ? 0.35F : 1);
  canvas.box(take_over, inviting.face, {.radius = transport_radius});
  canvas.box(take_over, ink::cream.faded(0.3F * emphasis_of(easel, name_of(Button::take_over))),
             {.radius = transport_radius});
  canvas.box(take_over.grown(2), ink::cream.faded(emphasis_of(easel, name_of(Button::take_over))),
             {.radius = transport_radius + 2, .stroke = 1.5F});
  canvas.text(name_of(Button::take_over), take_over.centre(),
              type::label.sized(14).in(inviting.lettering).centred().within(take_over.width - 12));
}

// A raid is a taller bar as well as a red one. A floor is a violet one.
void draw_timeline(const Easel& easel, const Viewing& viewing) {
  Canvas& canvas = easel.canvas;
  // A compact timeline has its heading inside it.
  Rect track = easel.layout.of(Button::timeline).grown(-8);
  track = {track.left, track.bottom() - easel.page().pick(12, 10), track.width, 12};
  const auto x_of = [&](std::int64_t tick) {
    return track.left + track.width * viewing.share_of(tick);
  };
  const float middle = track.centre().y;
  canvas.box(Rect::around(track.centre(), {track.width, 3}), ink::mist.faded(0.6F));
  for (std::size_t index = 0; index < viewing.chapters.size(); ++index) {
    const Chapter& chapter = viewing.chapters[index];
    const bool last = index + 1 == viewing.chapters.size();
    const float left = x_of(chapter.tick);
    const float right = x_of(last ? viewing.last_tick : viewing.chapters[index + 1].tick);
    if (chapter.phase == Phase::raid && right - left > 2) {
      canvas.box({left + 1, middle - 5, right - left - 2, 10}, perilous.face, {.radius = 2});
    } else if (chapter.phase == Phase::floor && right - left > 2) {
      canvas.box({left + 1, middle - 3.5F, right - left - 2, 7}, {ink::lilac, ink::arcane},
                 {.radius = 2});
    }
  }
  const glm::vec2 now(x_of(viewing.tick), middle);
  canvas.box({now.x, track.top, track.right() - now.x, track.height}, ink::night.faded(0.45F));
  canvas.glow(Rect::square(now, 34), ink::ember.faded(0.6F));
  draw_diamond(canvas, now, 11 + 2 * emphasis_of(easel, name_of(Button::timeline)), ink::gilt);
}

void draw_heading(const Easel& easel, const Viewing& viewing) {
  const Rect& panel = easel.layout.viewer;
  const Rect line = easel.layout.of(Button::timeline).grown(-8);
  const Rect row = easel.compact() ? Rect{line.left, line.top, line.width, 10}
                                   : Rect{panel.left + 14, panel.top + 6, panel.width - 28, 28};
  const float clock = easel.canvas.text(
      fmt::format("{} / {}", clock_text(viewing.tick), clock_text(viewing.last_tick)),
      row.from_right(0), type::figure.in(ink::mist).flush_right());
  easel.canvas.text(viewing.title, row.from_left(0),
                    type::label.sized(15).in(ink::gold).within(row.width - clock - 12));
}

}  // namespace

void draw_viewer_panel(const Easel& easel) {
  if (const std::optional<Viewing>& viewing = easel.context.viewing) {
    draw_glass(easel.canvas, easel.layout.viewer);
    draw_heading(easel, *viewing);
    draw_timeline(easel, *viewing);
    draw_buttons(easel, viewing->pace);
    return;
  }
  const Rect& chip = easel.layout.of(Button::pause);
  draw_glass(easel.canvas, chip, chip_radius);
  draw_highlight(easel, Button::pause, chip_radius);
  draw_pause_sign(easel.canvas, chip.centre());
}

}  // namespace cataclysm::ui
