#include "ui/draw/campaign/exhibits.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "cataclysm/overloaded.hpp"

#include "ui/draw/campaign/panels.hpp"
#include "ui/draw/card_face.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/exhibit.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

void draw_copies(Canvas& canvas, std::int32_t copies, const glm::vec2& centre, float size) {
  if (copies > 1) {
    const std::string text = fmt::format("×{}", copies);
    const TextStyle style = type::label.sized(size).in(inviting.lettering).centred();
    const Rect badge =
        Rect::around(centre, {canvas.width_of(text, style) + size * 0.7F, size * 1.4F});
    canvas.box(badge.grown(1.5F), ink::night, {.radius = size});
    canvas.box(badge, ink::gilt, {.radius = size});
    canvas.text(text, centre, style);
  }
}

void draw_stack(const Easel& easel, const Widget& widget, const Stack& stack) {
  const float emphasis = emphasis_of(easel, widget.name);
  const Rect rect = widget.rect.moved({0, -5 * emphasis});
  if (widget.lit) {
    easel.canvas.box(rect.grown(7), ink::blood, {.radius = 16, .blur = 10});
  }
  if (emphasis > 0) {
    easel.canvas.box(rect.grown(7), ink::cream, {.radius = 12, .stroke = 1.5F});
  }
  draw_card_face(easel, stack.card, rect, {.raised = emphasis, .unplayable = widget.exhibit->gone});
  draw_copies(easel.canvas, stack.copies,
              {rect.right() - easel.page().pick(5, 22), rect.top + rect.height * 0.2F}, 15);
  if (widget.lit) {
    const glm::vec2 mark = rect.from_top(rect.height * 0.3F);
    draw_medallion(easel.canvas, mark, 28, ink::blood);
    draw_emblem(easel, Subject::symbol, "remove", mark, 42);
  }
  draw_tag(easel, widget, widget.rect.from_top(rect.height + 8 + rect.height / 20), rect.width);
}

void draw_thumbnail(const Easel& easel, const Widget& widget, const Exhibit::Thumbnail& thumbnail) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  const DeckCard& card = thumbnail.card;
  const CampaignRules::Card& rules = easel.game.rules().of(card.kind);
  if (widget.lit) {
    canvas.box(rect.grown(4), ink::ember, {.radius = 8, .blur = 8});
    draw_diamond(canvas, rect.from_top(rect.height + 2), 12, ink::gold);
  }
  if (emphasis_of(easel, widget.name) > 0) {
    canvas.box(rect.grown(4), ink::cream, {.radius = 6, .stroke = 1.5F});
  }
  canvas.box(rect, widget.lit ? ink::gold : color_of(rules), {.radius = 4});
  draw_card_art(easel, rules, rect.grown(-2));

  const float badge = std::min(rect.height * 0.2F, 12.F);
  if (rules.sentry && card.branch) {
    const glm::vec2 centre(rect.left + badge + 2, rect.top + badge + 2);
    draw_medallion(canvas, centre, badge, ink::gold);
    draw_emblem(easel, Subject::sentry_class, rules.sentry->of(*card.branch).name, centre,
                badge * 1.5F);
  }
  const float pitch = std::min(badge, rect.width / 2 / static_cast<float>(std::max(card.rank, 1)));
  for (std::int32_t rank = 0; rank < card.rank; ++rank) {
    const glm::vec2 star(rect.left + badge + static_cast<float>(rank) * pitch,
                         rect.bottom() - badge);
    draw_emblem(easel, Subject::symbol, "level", star, badge * 1.4F);
  }
  draw_copies(canvas, thumbnail.copies, {rect.right() - 12, rect.bottom() - 8}, 12);
  if (thumbnail.titled) {
    draw_passage(canvas, title_of(rules), {rect.left - 2, rect.bottom() + 3, rect.width + 4, 20},
                 type::name.sized(16));
  }
}

/// From 0 to 1, as the options of an offer are dealt from left to right.
float arrival_of(const Easel& easel, const Widget& widget) {
  constexpr float seconds_across = 0.2F;
  constexpr float seconds_each = 0.25F;
  if (easel.context.screen != Screen::offer) {
    return 1;
  }
  const Page& page = easel.layout.page;
  const float delay = seconds_across * (widget.rect.left - page.left) / page.width;
  return std::clamp((easel.context.seconds_on_offer - delay) / seconds_each, 0.F, 1.F);
}

}  // namespace

void draw_passage(Canvas& canvas, std::string_view text, const Rect& room, TextStyle style) {
  constexpr float leading = 1.12F;
  constexpr float smallest = 4;
  // A single word cannot wrap.
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    style = shrunk_to_fit(canvas, word, style, room.width);
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  style = style.centred().within(room.width);
  while (style.size > smallest &&
         static_cast<float>(canvas.count_lines(text, style)) * leading * style.size > room.height) {
    style.size -= 0.5F;
  }
  canvas.paragraph(text, room.centre(), style, leading * style.size);
}

void draw_exhibit(const Easel& easel, const Widget& widget) {
  constexpr float rise = 36;
  const float arrival = arrival_of(easel, widget);
  const Canvas::Fade fade(easel.canvas, arrival);
  Widget shown = widget;
  shown.rect.top += rise * (1 - arrival) * (1 - arrival);

  easel.canvas.text(widget.exhibit->heading, {widget.rect.left + 4, widget.rect.top - 13},
                    type::caption.in(ink::gold));
  const Overloaded draw{
      [&](const Exhibit::CardFace& stack) { draw_stack(easel, shown, stack); },
      [&](const Exhibit::Thumbnail& thumbnail) { draw_thumbnail(easel, shown, thumbnail); },
      [&](const Exhibit::Row& row) { draw_row(easel, shown, row); },
      [&](const Exhibit::Panel& panel) { draw_panel(easel, shown, panel); },
      [&](Exhibit::Hero hero) { draw_hero(easel, shown, easel.context.heroes[hero.index]); },
  };
  std::visit(draw, widget.exhibit->form);
}

void draw_enlargement(const Easel& easel) {
  const Widget* const widget =
      find_widget(easel.widgets, easel.context.by_touch() ? easel.hovered : easel.context.focused);
  const auto* const thumbnail = widget != nullptr && widget->exhibit
                                    ? std::get_if<Exhibit::Thumbnail>(&widget->exhibit->form)
                                    : nullptr;
  if (thumbnail == nullptr || !thumbnail->enlarges) {
    return;
  }
  const glm::vec2 size = card_size * easel.page().pick(1.3F, 1.15F);
  const Rect bounds = easel.layout.window.grown(-size.x / 2 - 12);
  const glm::vec2 centre(std::clamp(widget->rect.centre().x, bounds.left, bounds.right()),
                         widget->rect.top - size.y / 2 - 12);
  draw_card_face(easel, thumbnail->card, Rect::around(centre, size), {.raised = 1});
}

}  // namespace cataclysm::ui
