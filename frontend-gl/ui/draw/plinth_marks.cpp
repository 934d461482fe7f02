#include <algorithm>
#include <cmath>

#include "ui/draw/card_face.hpp"
#include "ui/draw/field.hpp"
#include "ui/draw/widgets.hpp"
#include "view/game_view.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

constexpr float curtain_height = 52;
constexpr float level_radius = 10.5F;
constexpr glm::vec2 mutation_chip{21, 16};

Rect clipped(const Rect& line, const Rect& window) {
  const float left = std::max(line.left, window.left);
  return {left, line.top, std::min(line.right(), window.right()) - left, 0};
}

/// Light that rises from a line on the ground.
void draw_curtain(const Field& field, const Rect& line, float height, Color color) {
  Canvas& canvas = field.easel.canvas;
  const Rect seen = clipped(line, field.plan.window);
  canvas.box({seen.left, seen.top - height, seen.width, height},
             {color.faded(0), color.faded(0.42F)});
  canvas.box({seen.left, seen.top, seen.width, 12}, {color.faded(0.42F), color.faded(0)});
  canvas.box({seen.left, seen.top - 1.5F, seen.width, 3}, mix(color, ink::cream, 0.5F));
}

/// The ends of a stretch: a post, or an arrow where it runs on out of view.
void draw_ends(const Field& field, const Rect& line, float height, Color color) {
  Canvas& canvas = field.easel.canvas;
  const Color bright = mix(color, ink::cream, 0.6F);
  for (const float side : {-1.F, 1.F}) {
    const float x = side < 0 ? line.left : line.right();
    const float seen = std::clamp(x, 10.F, field.plan.window.width - 10);
    if (seen != x) {
      draw_pointer(canvas, {seen, line.top}, 16, x < seen ? -1 : 1, bright);
      continue;
    }
    canvas.box({x - 1, line.top - height, 2, height}, {bright.faded(0), bright});
    draw_diamond(canvas, {x, line.top}, 8, bright);
  }
}

Span around(Length x, Length reach) {
  return {x - reach, x + reach};
}

void draw_range(const Field& field, const Game& game, PlinthId id) {
  const Plinth& plinth = game.state().campaign.of(id);
  if (!plinth.sentry) {
    return;
  }
  const CampaignRules::Card& card = field.plan.campaign.card(plinth.sentry->card);
  const Length blind = card.sentry ? card.sentry->blind_range : Length{};
  const Span reach = around(plinth.x, plinth.sentry->figures.range);
  const Color color = color_of(card);
  draw_curtain(field, field.plan.on_path({reach.from, plinth.x - blind}), curtain_height, color);
  draw_curtain(field, field.plan.on_path({plinth.x + blind, reach.to}), curtain_height, color);
  draw_ends(field, field.plan.on_path(reach), 1.5F * curtain_height, color);
  if (blind > Length{}) {
    const Rect gap = field.plan.on_path(around(plinth.x, blind));
    const int strokes = static_cast<int>(gap.width / 14);
    for (int stroke = 1; stroke < strokes; ++stroke) {
      const float x =
          gap.left + gap.width * static_cast<float>(stroke) / static_cast<float>(strokes);
      field.easel.canvas.box(Rect::around({x, gap.top}, {2.5F, 16}), ink::blood, {.turn = 0.1F});
    }
    draw_ends(field, gap, curtain_height, ink::blood);
  }
}

void draw_aura_span(const Field& field, Span span) {
  const Rect line = field.plan.at_plinths(span);
  const float height = line.top - field.plan.plinths.front().rect.top;
  draw_curtain(field, line, height, ink::gold);
  draw_ends(field, line, height, ink::gold);
}

void draw_preview(const Field& field, const PlinthSpot& target) {
  const CampaignView& campaign = field.plan.campaign;
  if (!field.preview || !field.held) {
    draw_range(field, field.easel.game, target.plinth);
  } else if (campaign.card(*field.held).aura) {
    draw_aura_span(field, campaign.span(campaign.state().of(*field.held).kind, target.plinth));
  } else {
    draw_range(field, *field.preview, target.plinth);
    if (const Plinth& plinth = campaign.state().of(target.plinth); plinth.sentry) {
      draw_ends(field, field.plan.on_path(around(plinth.x, plinth.sentry->figures.range)),
                curtain_height / 2, ink::ash);
    }
  }
}

/// A hairline with a tick at each end, which point `down` or up.
void draw_bracket(const Field& field, const Rect& line, float y, Color color, bool down) {
  constexpr float tick = 7;
  Canvas& canvas = field.easel.canvas;
  const Rect seen = clipped(line, field.plan.window);
  canvas.box({seen.left, y - 2, seen.width, 4}, ink::night.faded(0.5F));
  canvas.box({seen.left, y - 0.75F, seen.width, 1.5F}, color);
  for (const float x : {line.left, line.right()}) {
    canvas.box({x - 0.75F, down ? y : y - tick, 1.5F, tick}, color);
  }
}

void draw_terrain(const Field& field) {
  constexpr EnumArray<TerrainKind, Color> colors{{Color::hex(0x8fbf6a), Color::hex(0xc79bff)}};
  for (const StretchSpot& spot : field.plan.terrain) {
    const TerrainKind kind = field.plan.campaign.map().terrain[spot.index].kind;
    const Rect line = field.plan.on_path(spot.span);
    const bool lit = spot.name == field.attended;
    if (lit) {
      draw_curtain(field, line, curtain_height, colors[kind]);
    }
    draw_bracket(field, line, spot.rect.centre().y, colors[kind].faded(lit ? 1 : 0.8F), false);
    draw_medallion(field.easel.canvas, spot.rect.centre(), 13, lit ? ink::cream : colors[kind]);
    draw_emblem(field.easel, Subject::symbol, key_of(kind), spot.rect.centre(), 20);
  }
}

void draw_auras(const Field& field) {
  Canvas& canvas = field.easel.canvas;
  for (const StretchSpot& spot : field.plan.auras) {
    if (spot.name == field.attended) {
      draw_aura_span(field, spot.span);
    }
    draw_bracket(field, field.plan.at_plinths(spot.span), spot.rect.centre().y, ink::gold, true);
  }
  for (const StretchSpot& spot : field.plan.auras) {
    const ActiveAura& aura = field.plan.campaign.state().auras[spot.index];
    canvas.box(spot.rect.grown(1), spot.name == field.attended ? ink::cream : ink::gold,
               {.radius = 3});
    draw_card_art(field.easel, field.plan.campaign.rules().of(aura.kind), spot.rect.grown(-1));
    const glm::vec2 corner(spot.rect.right() - 3, spot.rect.top + 1);
    draw_medallion(canvas, corner, 8, ink::gold);
    canvas.text(std::to_string(aura.nights_left), corner, type::figure.sized(12).centred());
  }
}

/// Sets the hand off from the ground, and lit plinths from a bright sky.
void draw_shade(const Field& field) {
  const Rect& window = field.plan.window;
  const float path = field.plan.on_path({}).top;
  const Color dusk = ink::night.faded(field.held ? 0.2F : 0);
  field.easel.canvas.box({0, 0, window.width, path}, dusk);
  field.easel.canvas.box({0, path, window.width, window.height - path},
                         {dusk, ink::night.faded(0.72F)});
}

void draw_invitation(const Field& field, const PlinthSpot& spot, Color color) {
  const Easel& easel = field.easel;
  const bool is_target = &spot == field.target;
  const float throb = easel.motion.pulse(1.2F);
  const float width = spot.rect.width;
  const float height = spot.seat.y - spot.rect.top;
  const bool is_taken = easel.state().campaign.of(spot.plinth).sentry.has_value();
  // Light in front of a sentry would wash it out.
  if (!is_taken) {
    easel.canvas.glow(
        Rect::around(spot.seat - glm::vec2(0, height / 4), {width * 1.2F, height * 1.4F}),
        color.faded(is_target ? 0.8F : 0.4F + 0.15F * throb));
  }
  easel.canvas.glow(Rect::around(spot.seat, {width * 1.4F, is_target ? 26 : 16}),
                    mix(color, ink::cream, 0.6F).faded(0.9F));

  const float y = is_taken ? spot.tag.y - 26 : spot.seat.y - 40;
  const Rect dart = Rect::square({spot.tag.x, y - 5 * throb}, is_target ? 26 : 19);
  easel.canvas.dart(dart.grown(2), ink::night.faded(0.8F), {.blur = 3, .turn = 0.5F});
  easel.canvas.dart(dart, {ink::cream, color}, {.turn = 0.5F});
}

void draw_denial(const Field& field, const PlinthSpot& spot) {
  Canvas& canvas = field.easel.canvas;
  const Canvas::Fade fade(canvas, &spot == field.target ? 1 : 0.6F);
  const glm::vec2 centre(spot.seat.x, (spot.seat.y + spot.rect.bottom()) / 2);
  draw_medallion(canvas, centre, 10, ink::blood);
  for (const float turn : {-0.125F, 0.125F}) {
    canvas.box(Rect::around(centre, {2.2F, 12}), ink::rose, {.radius = 1, .turn = turn});
  }
}

void draw_level(const Field& field, const Sentry& sentry, const glm::vec2& centre) {
  Canvas& canvas = field.easel.canvas;
  const std::optional<Points> needed = field.plan.campaign.experience_needed(sentry.level);
  const float share = needed && *needed > Points{}
                          ? view::to_float(sentry.experience) / view::to_float(*needed)
                          : 1;
  const Color color = color_of(field.plan.campaign.card(sentry.card));
  if (sentry.boons_owed() > 0) {
    canvas.circle(centre, level_radius + 3,
                  ink::gold.faded(0.4F + 0.5F * field.easel.motion.pulse(1)), {.blur = 6});
  }
  canvas.circle(centre, level_radius + 1, ink::night.faded(0.92F));
  canvas.circle(centre, level_radius, mix(ink::night, color, 0.45F), {.stroke = 2.5F});
  canvas.circle(centre, level_radius, ink::gilt, {.stroke = 2.5F, .sweep = std::min(share, 1.F)});
  canvas.text(std::to_string(sentry.level), centre, type::figure.sized(12).centred());
}

void draw_tag(const Field& field, const PlinthSpot& spot, const Sentry& sentry) {
  const Easel& easel = field.easel;
  const auto& mutations = easel.state().campaign.of(sentry.card).mutations;
  const float pitch = mutation_chip.x + 3;
  glm::vec2 at = spot.tag - glm::vec2(static_cast<float>(mutations.size()) * pitch / 2, 0);
  draw_level(field, sentry, at);
  for (const CardKind kind : mutations) {
    const CampaignRules::Card& mutation = field.plan.campaign.rules().of(kind);
    at.x += pitch;
    const Rect chip = Rect::around(at, mutation_chip);
    easel.canvas.box(chip.grown(1), color_of(mutation), {.radius = 3});
    draw_card_art(easel, mutation, chip);
  }
  if (sentry.stunned > Duration{}) {
    const glm::vec2 above = spot.tag - glm::vec2(0, 25);
    draw_emblem(easel, Subject::symbol, "stunned", above - glm::vec2(10, 0), 26);
    easel.canvas.text(std::to_string(std::lround(std::ceil(to_double(sentry.stunned)))) + " s",
                      above + glm::vec2(5, 0), type::figure.in(ink::rose).haloed(type::outline));
  }
}

}  // namespace

void draw_plinth_marks(const Field& field) {
  const Game& game = field.easel.game;
  if (is_turn(game.state())) {
    draw_shade(field);
  }
  if (field.target != nullptr) {
    draw_preview(field, *field.target);
  }
  draw_terrain(field);
  draw_auras(field);
  for (const PlinthSpot& spot : field.plan.plinths) {
    if (field.held && game.refusal(PlayCard{*field.held, spot.plinth})) {
      draw_denial(field, spot);
    } else if (field.held) {
      draw_invitation(field, spot, color_of(field.plan.campaign.card(*field.held)));
    }
    if (spot.name == field.easel.context.focused) {
      field.easel.canvas.box(spot.rect, ink::cream.faded(0.8F), {.radius = 10, .stroke = 1.5F});
    }
    if (const std::optional<Sentry>& sentry = game.state().campaign.of(spot.plinth).sentry) {
      draw_tag(field, spot, *sentry);
    }
  }
}

}  // namespace cataclysm::ui
