#include "ui/draw/tip.hpp"

#include <algorithm>

#include "ui/draw/prose.hpp"
#include "ui/draw/sentry_figures.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr BySize<float> tip_width{264, 228};
constexpr BySize<float> tip_padding{12, 9};
constexpr BySize<std::size_t> figure_columns{1, 2};
constexpr float title_height = 24;
constexpr float subtitle_height = 17;
constexpr float figure_height = 19;
constexpr float text_size = 12.5F;
constexpr float field_tip_gap = 8;

/// Half of a compact tip has room for a figure's name or for its change, but not for both.
void draw_tip_figure(const Easel& easel, const SentryFigure& figure, const SentryFigure& old,
                     const Rect& cell) {
  const bool changes = figure.text != old.text;
  const Color change = figure.value > old.value ? ink::leaf : ink::rose;
  draw_symbol(easel, figure, cell.from_left(8), 16);
  if (!easel.compact()) {
    easel.canvas.text(figure.name, cell.from_left(23), type::note);
  } else if (!changes) {
    easel.canvas.text(figure.short_name, cell.from_left(19), type::note);
  }
  const float width =
      easel.canvas.text(figure.text, cell.from_right(0),
                        type::figure.flush_right().in(changes ? change : ink::cream));
  if (changes) {
    easel.canvas.text(old.text + " →", cell.from_right(width + 5),
                      type::figure.flush_right().in(ink::mist));
  }
}

void draw_tip_figures(const Easel& easel, const Tip& tip, const SentryFigures& figures,
                      const Rect& row) {
  constexpr float gutter = 6;
  const auto now = listed(figures, tip.yield);
  const auto earlier = listed(tip.before.value_or(figures), tip.yield);
  const std::size_t columns = easel.page().pick(figure_columns);
  const glm::vec2 pitch((row.width + gutter) / static_cast<float>(columns), row.height);
  const Rect first{row.left, row.top, pitch.x - gutter, row.height};
  for (std::size_t index = 0; index < now.size(); ++index) {
    const glm::vec2 position(index % columns, index / columns);
    draw_tip_figure(easel, now.at(index), earlier.at(index), first.moved(position * pitch));
  }
}

/// Above `anchor`, or else below it, or else beside it.
Rect place_by(const Rect& anchor, const glm::vec2& size, const Rect& window) {
  const Rect room = window.grown(-field_tip_gap);
  Rect tip{anchor.centre().x - size.x / 2, anchor.top - field_tip_gap - size.y, size.x, size.y};
  if (tip.top < room.top && anchor.bottom() < window.height * 0.4F) {
    tip.top = anchor.bottom() + field_tip_gap;
  } else if (tip.top < room.top) {
    tip.top = room.top;
    const bool on_left = anchor.centre().x < window.centre().x;
    tip.left = on_left ? anchor.right() + field_tip_gap : anchor.left - field_tip_gap - size.x;
  }
  tip.left = std::clamp(tip.left, room.left, room.right() - size.x);
  return tip;
}

/// The least that a docked tip covers, as the panel's lettering would otherwise show around it.
Rect berth_of(Dock dock, const Layout& layout) {
  constexpr float forecast_height = 80;
  const Rect& middle = layout.messages;
  const Rect forecast{middle.left, middle.top, middle.width, forecast_height};
  return (dock == Dock::over_status ? layout.status : forecast).grown(2);
}

}  // namespace

void draw_tip(const Easel& easel, const Tip& tip) {
  constexpr TextStyle title = type::label.sized(15);
  Canvas& canvas = easel.canvas;
  const Page& page = easel.page();
  Prose prose(canvas);
  prose.add(tip.text);
  const bool docks = tip.dock != Dock::by_anchor;
  Rect berth = berth_of(tip.dock, easel.layout);
  if (docks) {
    prose.run_on();
  }
  const float padding = page.pick(tip_padding);
  const bool is_brief = tip.text.empty() && !tip.figures && !docks;
  const float brief_width =
      std::max(canvas.width_of(tip.title, title), canvas.width_of(tip.subtitle, type::note));
  const float whole_width = docks ? berth.width : page.pick(tip_width);
  const float width = is_brief ? brief_width : whole_width - 2 * padding;
  const float heading = title_height + (tip.subtitle.empty() ? 0 : subtitle_height);
  const float figures = tip.figures ? page.pick(4, 2) * figure_height + field_tip_gap : 0;
  const float text = tip.text.empty() ? 0 : prose.height(width, text_size) + 4;
  const glm::vec2 size(width + 2 * padding, heading + figures + text + padding);
  berth.height = std::max(berth.height, size.y);
  const Rect card = docks ? berth : place_by(tip.anchor, size, easel.layout.window);

  canvas.box(card, ink::night.faded(page.pick(0.94F, 1)), {.radius = 8});
  draw_glass(canvas, card, 8);
  canvas.box(card, {tip.accent, tip.accent.faded(0.35F)}, {.radius = 8, .stroke = 1.5F});
  const float left = card.left + padding;
  float top = card.top + padding / 2;
  canvas.text(tip.title, {left, top + title_height / 2},
              title.in(mix(tip.accent, ink::cream, 0.6F)).within(width + 1));
  canvas.text(tip.subtitle, {left, top + title_height + 6}, type::note.within(width + 1));
  top += heading;
  if (tip.figures) {
    draw_rule(canvas, {card.centre().x, top + 1}, width, tip.accent);
    draw_tip_figures(easel, tip, *tip.figures,
                     {left, top + field_tip_gap / 2, width, figure_height});
  }
  prose.draw({left, top + figures + 1, width, text}, text_size);
}

}  // namespace cataclysm::ui
