#include "ui/draw/campaign/panels.hpp"

#include <algorithm>
#include <string>

#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/card_face.hpp"
#include "ui/draw/prose.hpp"
#include "ui/draw/sentry_figures.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;
using canvas::Align;

constexpr float padding = 16;
constexpr BySize<float> figure_rows{24, 19};

bool is_dim(const Widget& widget) {
  return widget.exhibit->gone && !widget.lit;
}

std::string in_capitals(std::string text) {
  for (char& letter : text) {
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return text;
}

/// A change shows by an arrow up or down, as well as by colour.
void draw_change(const Easel& easel, const SentryFigure& before, const SentryFigure& after,
                 const Rect& row) {
  constexpr TextStyle style = type::figure.sized(14).flush_right();
  Canvas& canvas = easel.canvas;
  const bool changes = before.text != after.text;
  const bool rises = after.value > before.value;
  const Color verdict = rises ? ink::leaf : ink::rose;
  if (changes) {
    canvas.box({row.left - 6, row.top + 1, row.width + 12, row.height - 2}, verdict.faded(0.12F),
               {.radius = 5});
  }
  draw_symbol(easel, after, row.from_left(9), 19);
  canvas.text(after.short_name, row.from_left(25),
              type::note.sized(13).in(changes ? ink::cream : ink::mist));
  const float width =
      canvas.text(after.text, row.from_right(14), style.in(changes ? verdict : ink::cream));
  if (changes) {
    canvas.dart(Rect::around(row.from_right(4), {9, 9}), verdict, {.turn = rises ? 0 : 0.5F});
    canvas.text(before.text + " →", row.from_right(width + 19), style.sized(13).in(ink::mist));
  }
}

void draw_changes(const Easel& easel, const SentryFigures& before, const SentryFigures& after,
                  Yield yield, Rect row) {
  const auto earlier = listed(before, yield);
  const auto later = listed(after, yield);
  draw_rule(easel.canvas, row.from_top(-6), row.width, ink::gold.faded(0.5F));
  for (std::size_t index = 0; index < later.size(); ++index) {
    draw_change(easel, earlier.at(index), later.at(index), row);
    row.top += row.height;
  }
}

/// The emblem over the title. Returns the top of what follows.
float draw_tall_head(const Easel& easel, const Widget& widget, const Exhibit::Panel& panel) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  const float radius = panel.before ? 40 : easel.page().pick(66, 36);
  const glm::vec2 emblem = rect.from_top(radius * 1.25F + easel.page().pick(38, 30));
  const Color light = emphasis_of(easel, widget.name) > 0 || widget.lit ? ink::ember : ink::arcane;
  canvas.text(in_capitals(panel.kind), rect.from_top(easel.page().pick(20, 17)),
              type::caption.centred());
  canvas.glow(Rect::square(emblem, radius * 4.4F), light.faded(0.4F));
  draw_sigil(easel, emblem, radius * 1.18F, radius * 0.26F, ink::lilac.faded(0.45F));
  draw_medallion(canvas, emblem, radius, ink::gold);
  draw_emblem(easel, panel.subject, panel.id, emblem, radius * 1.55F, is_dim(widget) ? 0.2F : 1);
  const Rect title{rect.left + padding, emblem.y + radius * 1.3F + 4, rect.width - 2 * padding, 36};
  draw_passage(canvas, panel.title, title, type::heading.sized(28));
  return title.bottom();
}

/// The emblem beside the title, which leaves `reserved` free at the right.
float draw_low_head(const Easel& easel, const Widget& widget, const Exhibit::Panel& panel,
                    float reserved) {
  const Rect head{widget.rect.left + 8, widget.rect.top + 8, widget.rect.width - 16 - reserved, 44};
  const glm::vec2 emblem = head.from_left(22);
  draw_medallion(easel.canvas, emblem, 22, ink::gold);
  draw_emblem(easel, panel.subject, panel.id, emblem, 34, is_dim(widget) ? 0.2F : 1);
  const Rect words{head.left + 48, head.top, head.width - 48, 30};
  draw_passage(easel.canvas, panel.title, words, type::heading.sized(23));
  easel.canvas.text(in_capitals(panel.kind), words.from_top(37), type::caption.sized(11).centred());
  return head.bottom() + 2;
}

}  // namespace

void draw_rules(Canvas& canvas, const RulesText& text, Rect room, float largest, Align align) {
  Prose prose(canvas);
  prose.add(text);
  const float size = prose.size_to_fit(room.size(), largest);
  room.top += (room.height - prose.height(room.width, size)) / 2;
  prose.draw(room, size, align);
}

void draw_tag(const Easel& easel, const Widget& widget, const glm::vec2& centre, float room) {
  const Exhibit& exhibit = *widget.exhibit;
  Canvas& canvas = easel.canvas;
  if (!exhibit.price) {
    const bool is_live = widget.lit || (widget.request && !exhibit.gone);
    draw_passage(canvas, exhibit.note, Rect::around(centre, {room, 28}),
                 type::label.sized(14).in(is_live ? ink::gold : ink::mist).haloed(type::shadow));
    return;
  }
  const bool affordable = widget.request.has_value();
  const std::string price = figure_text(*exhibit.price);
  const TextStyle style = type::figure.sized(15).in(affordable ? ink::gilt : Paint(ink::rose));
  const Rect tag = Rect::around(centre, {canvas.width_of(price, style) + 50, 25});
  canvas.plaque(tag, {mix(ink::fog, ink::ember, affordable ? 0.25F : 0), ink::night});
  canvas.plaque(tag, affordable ? ink::gold : ink::ash.faded(0.6F), {.stroke = 1});
  if (affordable) {
    draw_emblem(easel, Subject::symbol, "shards", tag.from_left(21), 20);
  } else {
    draw_icon(easel, art::Icon::lock, tag.from_left(21), 18);
  }
  canvas.text(price, tag.from_left(35), style);
}

void draw_row(const Easel& easel, const Widget& widget, const Described& piece) {
  constexpr float least_for_rules = 50;
  const Rect& rect = widget.rect;
  Canvas& canvas = easel.canvas;
  const bool tagged = widget.exhibit->price || !widget.exhibit->note.empty();
  const float side = std::min(rect.height - 8, 56.F);
  const float left = rect.left + side + 18;
  const float width = rect.right() - left - (tagged ? 96.F : 12.F);
  draw_pane(easel, widget, 8);
  if (tagged) {
    draw_tag(easel, widget, rect.from_right(48), 84);
  }

  const Canvas::Fade fade(canvas, is_dim(widget) ? 0.5F : 1);
  const glm::vec2 emblem = rect.from_left(side / 2 + 8);
  canvas.glow(Rect::square(emblem, side * 1.3F), ink::arcane.faded(0.4F));
  draw_emblem(easel, piece.subject, piece.id, emblem, side, is_dim(widget) ? 0.2F : 1);

  const bool has_rules = rect.height >= least_for_rules;
  const float y = has_rules ? rect.top + 2 + rect.height * 0.23F : rect.centre().y;
  const std::string kind = in_capitals(piece.kind);
  const TextStyle caption = type::caption.sized(10.5F).in(ink::ash);
  const float room = width - canvas.width_of(kind, caption) - 10;
  const float title = canvas.text(
      piece.title, {left, y}, shrunk_to_fit(canvas, piece.title, type::heading.sized(19), room));
  canvas.text(kind, {left + title + 10, y + 1}, caption);
  if (has_rules) {
    draw_rules(canvas, piece.text, {left, y + 9, width, rect.bottom() - y - 12}, 13, Align::left);
  }
}

void draw_panel(const Easel& easel, const Widget& widget, const Exhibit::Panel& panel) {
  constexpr float low_tag_width = 78;
  const Rect& rect = widget.rect;
  const bool has_figures = panel.before && panel.after;
  const bool is_low = easel.compact() && has_figures;
  const bool is_tagged = widget.exhibit->price || !widget.exhibit->note.empty();
  Rect room = rect.grown(-easel.page().pick(padding, 12));
  draw_pane(easel, widget, 14);
  if (is_tagged && is_low) {
    draw_tag(easel, widget, {rect.right() - 6 - low_tag_width / 2, rect.top + 28}, low_tag_width);
  } else if (is_tagged) {
    draw_tag(easel, widget, rect.from_top(rect.height - 26), room.width);
    room.height -= 32;
  }
  const Canvas::Fade fade(easel.canvas, is_dim(widget) ? 0.45F : 1);
  if (has_figures) {
    const float figure_row = easel.page().pick(figure_rows);
    room.height -= 4 * figure_row - easel.page().pick(0, 5);
    draw_changes(easel, *panel.before, *panel.after, panel.yield,
                 {room.left, room.bottom(), room.width, figure_row});
    room.height -= 8;
  }
  const float top = is_low ? draw_low_head(easel, widget, panel, is_tagged ? low_tag_width : 0)
                           : draw_tall_head(easel, widget, panel);
  draw_rules(easel.canvas, panel.text, {room.left, top, room.width, room.bottom() - top},
             has_figures ? 14.5F : 16, Align::centre);
}

}  // namespace cataclysm::ui
