#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/exhibit.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr TextStyle thumb_label = type::caption.in(ink::cream).haloed(type::outline).centred();

/// A disc of smoked glass, through which the fight still shows.
void draw_pad(Canvas& canvas, const glm::vec2& centre, float radius, Color rim, float pressed) {
  canvas.circle(centre, radius + 2, rim.faded(0.15F + 0.5F * pressed), {.blur = 10});
  canvas.circle(centre, radius,
                {mix(ink::fog, rim, 0.2F + 0.3F * pressed).faded(0.7F), ink::night.faded(0.72F),
                 Gradient::outward});
  canvas.circle(centre, radius, {rim, mix(rim, ink::night, 0.4F)}, {.stroke = 1.5F});
}

void draw_stick(const Easel& easel, const Widget& stick) {
  Canvas& canvas = easel.canvas;
  const std::optional<glm::vec2>& push = easel.context.thumbs.stick;
  const glm::vec2 centre = stick.control.centre();
  const float reach = stick.control.width / 2;
  const bool steps = is_inside_tower(easel.state().phase);
  const Canvas::Fade fade(canvas, push ? 1 : 0.8F);
  draw_pad(canvas, centre, reach + 6, ink::lilac.faded(0.7F), 0);
  canvas.circle(centre, reach + 1, ink::lilac.faded(0.2F), {.stroke = 1});
  for (const float turn : {0.F, 0.25F, 0.5F, 0.75F}) {
    const float angle = 2 * std::numbers::pi_v<float> * turn;
    const glm::vec2 outward(std::sin(angle), -std::cos(angle));
    if (steps || outward.y < 0.5F) {
      canvas.dart(Rect::around(centre + outward * (reach - 9), {15, 11}), ink::gold,
                  {.turn = turn});
    }
  }
  const glm::vec2 lean = push.value_or(glm::vec2());
  const glm::vec2 knob = centre + lean / std::max(glm::length(lean), 1.F) * (reach - 12);
  canvas.circle(knob + glm::vec2(0, 3), 25, ink::night.faded(0.7F), {.blur = 6});
  canvas.circle(knob, 24, {mix(ink::fog, ink::arcane, push ? 0.8F : 0.45F), ink::fog});
  canvas.circle(knob, 24, ink::gilt, {.stroke = 1.5F});
  draw_diamond(canvas, knob, 11, ink::gilt);
  draw_diamond(canvas, knob, 5, ink::fog);
}

void draw_cast_button(const Easel& easel, const Rect& rect) {
  const Spell spell = easel.state().magic.chosen;
  const float radius = rect.width / 2 - 2;
  const bool is_dry = easel.game.cast_refusal(spell) == Refusal::short_of_mana;
  draw_pad(easel.canvas, rect.centre(), radius, is_dry ? ink::ash : ink::ember,
           easel.context.thumbs.casts ? 1 : 0);
  draw_cooldown(easel, spell, rect.centre(), radius);
  draw_icon(easel, icon_of(spell), rect.centre() - glm::vec2(0, 10), 50, is_dry ? 0.15F : 1);
  easel.canvas.text("CAST", rect.centre() + glm::vec2(0, 25), thumb_label.sized(14));
}

/// It shows the spell that a press would choose.
void draw_spell_button(const Easel& easel, const Widget& button) {
  Game next = easel.game;
  next.apply(CycleSpell{});
  const glm::vec2 centre = button.rect.centre();
  draw_pad(easel.canvas, centre, button.rect.width / 2 - 1, ink::arcane,
           emphasis_of(easel, button.name));
  draw_icon(easel, icon_of(next.state().magic.chosen), centre - glm::vec2(0, 8), 28);
  easel.canvas.text("SPELL", centre + glm::vec2(0, 14),
                    thumb_label.sized(11).with(&TextStyle::tracking, 0.04F));
}

void draw_potion_button(const Easel& easel, const Widget& button) {
  const std::int32_t potions = easel.state().stock.potions;
  const glm::vec2 centre = button.rect.centre();
  draw_pad(easel.canvas, centre, button.rect.width / 2 - 1, potions > 0 ? ink::rose : ink::ash,
           emphasis_of(easel, button.name));
  draw_icon(easel, art::Icon::potion, centre - glm::vec2(2, 1), 32, potions > 0 ? 1 : 0.2F);
  easel.canvas.text(figure_text(potions), centre + glm::vec2(13, 12),
                    type::figure.sized(15).haloed(type::outline).centred());
}

constexpr float tag_half_width = 54;

/// Where it covers no words: on a card's picture, beside the climb's name, or on the top edge.
glm::vec2 place_of_tag(const Widget& widget) {
  const Rect& rect = widget.rect;
  if (widget.exhibit && std::holds_alternative<Exhibit::CardFace>(widget.exhibit->form)) {
    return rect.from_top(rect.height / 5);
  }
  if (widget.name == name_of(Button::climb)) {
    return {rect.right() - tag_half_width, rect.top + 13};
  }
  return rect.from_top(widget.look == Look::main ? -3 : 2);
}

}  // namespace

void draw_thumb_controls(const Easel& easel) {
  for (const Widget& widget : easel.widgets) {
    if (widget.touch == Touch::steers) {
      draw_stick(easel, widget);
    } else if (widget.touch == Touch::casts) {
      draw_cast_button(easel, widget.rect);
      draw_spell_button(easel, *find_widget(easel.widgets, name_of(Button::next_spell)));
    } else if (widget.name == name_of(Button::potion) && easel.compact()) {
      draw_potion_button(easel, widget);
    }
  }
}

void draw_second_tap_tag(const Easel& easel) {
  const Widget* const armed = find_widget(easel.widgets, easel.context.armed);
  if (armed == nullptr) {
    return;
  }
  const Rect room = easel.layout.window.grown(-tag_half_width);
  const glm::vec2 place = place_of_tag(*armed);
  draw_gold_tag(easel, "TAP AGAIN", {std::clamp(place.x, room.left, room.right()), place.y});
}

}  // namespace cataclysm::ui
