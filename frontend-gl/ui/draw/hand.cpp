#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "ui/draw/card_face.hpp"
#include "ui/draw/field.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/field/turn.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;
using input::Device;
using input::Key;

constexpr float button_radius = 8;

void draw_plays(const Field& field) {
  const Easel& easel = field.easel;
  const Rect& panel = field.plan.plays.rect;
  const std::int32_t plays = easel.state().campaign.plays;
  const bool is_tall = panel.height > 1.5F * panel.width;
  const glm::vec2 orb = is_tall ? panel.from_top(32) : panel.from_left(easel.page().pick(27, 30));
  draw_glass(easel.canvas, panel, button_radius);
  if (plays > 0) {
    easel.canvas.circle(orb, 20, ink::ember.faded(0.45F + 0.25F * easel.motion.pulse(2.4F)),
                        {.blur = 9});
    easel.canvas.circle(orb, 18, inviting.face);
    easel.canvas.circle(orb, 18, ink::cream, {.stroke = 1.5F});
  } else {
    draw_medallion(easel.canvas, orb, 18, ink::ash);
  }
  easel.canvas.text(std::to_string(plays), orb,
                    type::figure.sized(23).centred().in(plays > 0 ? inviting.lettering : ink::ash));
  const std::string_view noun = plays == 1 ? "Play" : "Plays";
  if (is_tall) {
    easel.canvas.text(noun, panel.from_top(68), type::heading.centred());
    easel.canvas.text("left", panel.from_top(88), type::note.centred());
  } else if (!easel.compact()) {
    easel.canvas.text(noun, panel.from_left(54) - glm::vec2(0, 7), type::heading);
    easel.canvas.text("left", panel.from_left(55) + glm::vec2(0, 12), type::note);
  }
}

void draw_pile(const Field& field, Pile pile) {
  constexpr EnumArray<Pile, const char*> symbols{
      {"draw_pile", "hand", "discard_pile", "exhaust_pile"}};
  constexpr EnumArray<Pile, const char*> labels{{"Draw", "Hand", "Discard", "Exhaust"}};
  const Easel& easel = field.easel;
  const Spot& spot = field.plan.piles[pile];
  const std::size_t count = field.plan.campaign.count(pile);
  draw_glass(easel.canvas, spot.rect, button_radius);
  draw_highlight(easel, spot.name, spot.rect, button_radius);
  draw_emblem(easel, Subject::symbol, symbols[pile], spot.rect.from_top(16) - glm::vec2(12, 0), 24,
              count > 0 ? 1 : 0.3F);
  easel.canvas.text(std::to_string(count), spot.rect.from_top(16) + glm::vec2(13, 0),
                    type::figure.sized(16).centred().in(count > 0 ? ink::cream : ink::ash));
  easel.canvas.text(labels[pile], spot.rect.from_top(36), type::note.centred());
}

void draw_prompt(const Field& field) {
  constexpr TextStyle style = type::note.in(ink::cream).haloed(type::outline);
  const Context& context = field.easel.context;
  const bool by_pad = context.device == Device::gamepad;
  Phrase prompt(field.easel);
  if (field.held) {
    prompt.key(context.label_of(by_pad ? Key::pad_b : Key::escape)).words(" Put back", style);
  } else if (!context.focused.empty()) {
    prompt.key(context.label_of(by_pad ? Key::pad_a : Key::enter)).words(" Choose", style);
  } else if (by_pad) {
    prompt.key("D-pad").words(" Select", style);
  } else {
    prompt.key(context.label_of(Key::left)).key(context.label_of(Key::right));
    prompt.words(" Select", style);
  }
  prompt.draw_centred(field.plan.prompt.centre());
}

// It throbs once there is nothing else to do.
void draw_call(const Field& field) {
  const Easel& easel = field.easel;
  const Spot& call = field.plan.call;
  if (!can_play_a_card(easel.game)) {
    easel.canvas.plaque(call.rect.grown(4), ink::gold.faded(0.3F + 0.6F * easel.motion.pulse(1.4F)),
                        {.blur = 14});
  }
  draw_main_button(easel, {.name = call.name, .rect = call.rect});
}

/// A curve of sparks from the held card to where it would go.
void draw_tether(const Field& field, const Rect& card, Color color) {
  const Easel& easel = field.easel;
  const glm::vec2 from = card.from_top(-6);
  glm::vec2 to = from;
  if (field.target != nullptr) {
    to = field.target->seat;
  } else if (easel.context.pointer && !easel.context.viewing) {
    to = *easel.context.pointer / easel.layout.scale;
  }
  if (to.y >= from.y) {
    return;
  }
  const glm::vec2 bend(from.x, to.y - 30);
  const int sparks = 4 + static_cast<int>(glm::distance(from, to) / 22);
  for (int spark = 0; spark < sparks; ++spark) {
    const float share =
        (static_cast<float>(spark) + easel.motion.cycle(0.5F)) / static_cast<float>(sparks);
    const glm::vec2 at = glm::mix(glm::mix(from, bend, share), glm::mix(bend, to, share), share);
    easel.canvas.glow(Rect::square(at, 22), color.faded(0.6F));
    draw_diamond(easel.canvas, at, 4 + 3 * share, mix(color, ink::cream, 0.6F));
  }
}

void draw_card_in_hand(const Field& field, const MovingCard& card, const CardSpot& spot) {
  const Easel& easel = field.easel;
  const Context& context = easel.context;
  if (card.id == field.held) {
    draw_tether(field, card.rect,
                field.refusal ? ink::blood : color_of(field.plan.campaign.card(card.id)));
  }
  const float uncovered = std::min(spot.rect.width / spot.face.width, 1.F);
  draw_card_face(easel, card.card, card.rect,
                 {.raised = card.raised,
                  .unplayable = !is_playable(easel.game, card.id),
                  .uncovered = glm::mix(uncovered, 1.F, card.raised),
                  .brief = easel.compact()});
  if (context.device == Device::keyboard && !context.viewing) {
    const auto place = static_cast<std::size_t>(&spot - field.plan.cards.data());
    draw_key(easel.canvas, context.label_of(input::card_key(place)),
             {card.rect.left - 3, card.rect.top - 7});
  }
}

}  // namespace

Field::Field(const Easel& painted_with)
    : easel(painted_with),
      plan(easel.context, easel.layout, easel.game),
      held(held_card(easel.context)),
      attended(ui::attended(easel.context, easel.game, easel.hovered)),
      target(find_spot(plan.plinths, attended)) {
  if (held && target != nullptr) {
    Game copy = easel.game;
    refusal = copy.apply(PlayCard{*held, target->plinth});
    if (!refusal) {
      preview = copy;
    }
  }
}

void draw_turn_buttons(const Field& field) {
  draw_plays(field);
  const bool plays = !field.easel.context.viewing;
  if (plays) {
    draw_call(field);
  }
  if (field.easel.compact()) {
    return;
  }
  for (const Pile pile : all_of<Pile>()) {
    draw_pile(field, pile);
  }
  if (plays) {
    draw_prompt(field);
  }
}

void draw_hand(const Field& field, const HandMotion& hand) {
  const Easel& easel = field.easel;
  for (const MovingCard& card : hand.cards()) {
    const Canvas::Fade fade(easel.canvas, std::min(2 * card.opacity, 1.F));
    const CardSpot* const spot = find_spot(field.plan.cards, name_of(card.id));
    if (spot == nullptr || card.exit) {
      draw_card_face(easel, card.card, card.rect,
                     {.raised = card.raised, .brief = easel.compact()});
    } else {
      draw_card_in_hand(field, card, *spot);
    }
  }
}

}  // namespace cataclysm::ui
