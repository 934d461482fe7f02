#include "ui/draw/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "ui/buttons.hpp"

namespace cataclysm::ui {
namespace {

constexpr float eighth_turn = 0.125F;

constexpr float key_height = 20;
constexpr TextStyle key_style = type::label.sized(12).centred().within(112);

/// Focus has a shape of its own, so that it differs from hovering by more than colour.
void draw_focus_ring(const Easel& easel, const Widget& button) {
  if (easel.context.focused != button.name || easel.context.by_touch()) {
    return;
  }
  const Rect ring = Rect::around(button.rect.centre(), button.rect.size() + glm::vec2(10, 8));
  easel.canvas.plaque(ring, ink::cream.faded(0.9F), {.stroke = 1.5F});
  if (button.look == Look::main) {
    const float gap = 14 + 3 * easel.motion.pulse(1.6F);
    draw_diamond(easel.canvas, ring.from_left(-gap), 7, ink::gilt);
    draw_diamond(easel.canvas, ring.from_right(-gap), 7, ink::gilt);
  }
}

void draw_button_label(const Easel& easel, const Widget& button, const TextStyle& style) {
  easel.canvas.text(button.text(), button.rect.centre(),
                    style.centred().within(button.rect.width - 24));
}

}  // namespace

void draw_gauge(const Easel& easel, const Gauge& gauge, const Rect& bar, const Scale& scale) {
  constexpr float perilous_share = 0.25F;
  constexpr float radius = 4;
  Canvas& canvas = easel.canvas;
  const auto share = [limit = scale.limit](double value) {
    return limit > 0 ? static_cast<float>(std::clamp(value / limit, 0.0, 1.0)) : 0.F;
  };
  const Paint& paint = scale.paint;
  const bool in_peril = scale.is_vital && share(gauge.value) < perilous_share;
  const float alarm = in_peril ? 0.45F + 0.55F * easel.motion.pulse(0.9F) : 0;

  canvas.box(bar, ink::blood.faded(0.8F * alarm), {.radius = 2 * radius, .blur = 6});
  canvas.box(bar, {ink::night, mix(ink::night, paint.to, 0.3F)}, {.radius = radius});

  const Rect track = bar.grown(-1);
  const Rect fill = track.left_part(share(gauge.value));
  const canvas::Form rounded{.radius = radius - 1};
  canvas.box(track.left_part(share(gauge.trail)), mix(paint.from, ink::cream, 0.5F).faded(0.55F),
             rounded);
  canvas.box(fill, paint, rounded);
  canvas.box(fill, {ink::night.faded(0.4F), ink::clear, Gradient::across}, rounded);
  canvas.box(fill, ink::cream.faded(0.4F * std::abs(gauge.flash)), rounded);
  canvas.box(fill, {ink::cream.faded(0.35F), ink::clear}, {.radius = rounded.radius, .stroke = 1});
  canvas.box(bar, mix(ink::gold.faded(0.22F), ink::rose, alarm), {.radius = radius, .stroke = 1});
}

void draw_bar_lettering(Canvas& canvas, const Rect& bar, std::string_view name,
                        std::string_view figures) {
  canvas.text(name, bar.from_left(7), type::label.sized(12).haloed(type::shadow));
  canvas.text(figures, bar.from_right(7),
              type::figure.sized(12).haloed(type::shadow).flush_right());
}

void draw_glass(Canvas& canvas, const Rect& rect, float radius) {
  canvas.box(rect.moved({0, 4}), ink::night.faded(0.5F), {.radius = radius + 6, .blur = 12});
  canvas.box(rect, {Color::hex(0x261842).faded(0.7F), Color::hex(0x0e081c).faded(0.78F)},
             {.radius = radius});
  canvas.box(rect, {ink::gold.faded(0.5F), ink::arcane.faded(0.28F)},
             {.radius = radius, .stroke = 1});
  draw_rule(canvas, rect.from_top(0.5F), rect.width * 0.8F, ink::cream.faded(0.7F));
}

void draw_medallion(Canvas& canvas, const glm::vec2& centre, float radius, Color rim) {
  canvas.circle(centre, radius,
                {mix(ink::fog, rim, 0.22F), ink::night.faded(0.94F), Gradient::outward});
  canvas.circle(centre, radius, {rim, mix(rim, ink::night, 0.45F)}, {.stroke = 1.5F});
}

void draw_diamond(Canvas& canvas, const glm::vec2& centre, float side, const Paint& paint) {
  canvas.box(Rect::square(centre, side), paint, {.radius = side / 10, .turn = eighth_turn});
}

void draw_rule(Canvas& canvas, const glm::vec2& centre, float width, Color color) {
  const Rect right{centre.x, centre.y - 0.5F, width / 2, 1};
  canvas.box(right.moved({-right.width, 0}), {ink::clear, color, Gradient::across});
  canvas.box(right, {color, ink::clear, Gradient::across});
}

void draw_flourish(Canvas& canvas, const glm::vec2& centre, float width, Color color) {
  draw_rule(canvas, centre, width, color.faded(0.85F));
  draw_diamond(canvas, centre, 7, color);
  draw_diamond(canvas, centre, 3, ink::night);
  draw_diamond(canvas, centre - glm::vec2(13, 0), 3.5F, color);
  draw_diamond(canvas, centre + glm::vec2(13, 0), 3.5F, color);
}

void draw_icon(const Easel& easel, art::Icon icon, const glm::vec2& centre, float side,
               float saturation) {
  easel.canvas.picture(Rect::square(centre, side), easel.atlas.texture(), easel.atlas.icon(icon),
                       saturation);
}

void draw_emblem(const Easel& easel, art::Subject subject, std::string_view id,
                 const glm::vec2& centre, float side, float saturation) {
  easel.canvas.picture(Rect::square(centre, side), easel.gallery.texture(),
                       easel.gallery.picture(subject, id), saturation);
}

TextStyle shrunk_to_fit(const Canvas& canvas, std::string_view text, const TextStyle& style,
                        float width) {
  const float excess = canvas.width_of(text, style) / width;
  return excess > 1 ? style.sized(std::floor(style.size / excess)) : style;
}

float width_of_key(const Canvas& canvas, std::string_view key) {
  return std::max(canvas.width_of(key, key_style) + 11, key_height);
}

float draw_key(Canvas& canvas, std::string_view key, const glm::vec2& left) {
  const Rect cap{left.x, left.y - key_height / 2, width_of_key(canvas, key), key_height};
  canvas.box(cap.moved({0, 1.5F}), ink::night.faded(0.9F), {.radius = 4});
  canvas.box(cap, {Color::hex(0x4a3a70), Color::hex(0x2c2048)}, {.radius = 4});
  canvas.box(cap, {ink::lilac.faded(0.5F), ink::lilac.faded(0.1F)}, {.radius = 4, .stroke = 1});
  canvas.text(key, cap.centre(), key_style);
  return cap.width;
}

void draw_pointer(Canvas& canvas, const glm::vec2& centre, float height, float side,
                  const Paint& paint) {
  canvas.dart(Rect::around(centre, {height, height * 0.9F}), paint, {.turn = side / 4});
}

float emphasis_of(const Easel& easel, std::string_view name) {
  // A finger has no use for the focus, and a widget is lit only while it is on it.
  if (easel.context.by_touch() && !easel.context.viewing) {
    return easel.motion.hover(name);
  }
  if (easel.context.focused == name) {
    return 1;
  }
  // On a page the focus follows the pointer, and two lit buttons would leave Enter in doubt.
  return easel.context.screen == Screen::playing ? easel.motion.hover(name) : 0;
}

void draw_highlight(const Easel& easel, Button button, float radius) {
  draw_highlight(easel, name_of(button), easel.layout.of(button), radius);
}

void draw_highlight(const Easel& easel, std::string_view name, const Rect& rect, float radius) {
  const Canvas::Fade fade(easel.canvas, emphasis_of(easel, name));
  easel.canvas.box(rect, {ink::arcane.faded(0.4F), ink::arcane.faded(0.12F), Gradient::across},
                   {.radius = radius});
  const bool focused = easel.context.focused == name;
  easel.canvas.box(rect, focused ? ink::cream : ink::lilac.faded(0.4F),
                   {.radius = radius, .stroke = focused ? 1.5F : 1});
}

void draw_gold_tag(const Easel& easel, std::string_view words, const glm::vec2& centre) {
  const TextStyle style = type::caption.in(inviting.lettering).centred();
  const Rect tag = Rect::around(centre, {easel.canvas.width_of(words, style) + 26, 19});
  easel.canvas.plaque(tag, ink::ember.faded(0.4F + 0.4F * easel.motion.pulse(1.2F)), {.blur = 10});
  easel.canvas.plaque(tag, inviting.face);
  easel.canvas.text(words, centre, style);
}

void draw_pane(const Easel& easel, const Widget& widget, float radius) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  const float emphasis = emphasis_of(easel, widget.name);
  const Color light = widget.lit ? ink::ember : ink::arcane;
  if (widget.lit || emphasis > 0) {
    canvas.box(rect.grown(2), light.faded(0.55F), {.radius = radius + 6, .blur = 14});
  }
  canvas.box(rect, ink::night.faded(0.8F), {.radius = radius});
  draw_glass(canvas, rect, radius);
  canvas.box(rect, {light.faded((widget.lit ? 0.2F : 0.08F) + 0.16F * emphasis), ink::clear},
             {.radius = radius});
  if (widget.lit) {
    canvas.box(rect, ink::gilt, {.radius = radius, .stroke = 2});
  }
  if (emphasis > 0) {
    canvas.box(rect.grown(widget.lit ? 4 : 0), ink::cream,
               {.radius = radius + (widget.lit ? 4.F : 0.F), .stroke = 1.5F});
  }
}

void draw_main_button(const Easel& easel, const Widget& button, const Livery& livery) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = button.rect;
  const float emphasis = emphasis_of(easel, button.name);

  canvas.plaque(rect, livery.face.to.faded(0.4F + 0.3F * emphasis), {.blur = rect.height / 3});
  canvas.plaque(rect, livery.face);
  canvas.glow(Rect::around(rect.centre(), rect.size() * glm::vec2(0.9F, 1)),
              ink::cream.faded(0.1F + 0.2F * emphasis));
  canvas.plaque(rect, {ink::cream, livery.face.from}, {.stroke = 1});
  canvas.plaque(Rect::around(rect.centre(), rect.size() - glm::vec2(8, 6)),
                livery.lettering.faded(0.35F), {.stroke = 1});
  if (!easel.compact()) {
    for (const glm::vec2& end :
         {rect.from_left(rect.height * 0.6F), rect.from_right(rect.height * 0.6F)}) {
      draw_diamond(canvas, end, 5, livery.lettering.faded(0.6F));
    }
  }
  // A sharp halo in the letters' own colour gives the serif the weight that it lacks.
  draw_button_label(easel, button,
                    type::heading.sized(easel.page().pick(11 + rect.height / 3, 22))
                        .in(livery.lettering)
                        .haloed({.color = livery.lettering}));
  draw_focus_ring(easel, button);
}

void draw_minor_button(const Easel& easel, const Widget& button) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = button.rect;
  const float emphasis = emphasis_of(easel, button.name);

  canvas.plaque(rect, ink::arcane.faded(0.5F * emphasis), {.blur = 12});
  canvas.plaque(rect, {mix(ink::fog, ink::arcane, 0.1F + 0.4F * emphasis).faded(0.9F),
                       mix(ink::night, ink::fog, 0.4F).faded(0.9F)});
  canvas.plaque(rect, {ink::gold.faded(0.6F), ink::arcane.faded(0.45F)}, {.stroke = 1});
  draw_button_label(easel, button, type::name.sized(20));
  draw_focus_ring(easel, button);
}

}  // namespace cataclysm::ui
