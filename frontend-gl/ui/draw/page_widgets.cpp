#include "ui/draw/page_widgets.hpp"

#include <algorithm>
#include <iterator>

#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float widget_radius = 6;
constexpr float indent = 14;
constexpr TextStyle row_label = type::name.sized(21);
constexpr TextStyle row_value = type::label.sized(14);

/// From the left of a row.
struct Columns {
  float rank = 40;
  float days = 130;
  float banished = 240;
  float ending = 290;
  /// Zero if there is no such column.
  float hero = 0;
  float seed = 490;
  float date = 680;
};

Columns columns_for(const Context& context) {
  constexpr Columns with_heroes{30, 88, 186, 214, 394, 532, 686};
  constexpr Columns of_climbs{40, 130, 220, 262, 0, 532, 686};
  constexpr EnumArray<profile::Mode, Columns> all{{Columns{}, with_heroes, with_heroes, of_climbs}};
  constexpr Columns tight{30, 90, 186, 214, 0, 440, 600};
  constexpr Columns tight_with_heroes{22, 68, 154, 170, 346, 474, 612};
  constexpr Columns tight_of_climbs{30, 96, 170, 194, 0, 466, 612};
  constexpr EnumArray<profile::Mode, Columns> compact{
      {tight, tight_with_heroes, tight_with_heroes, tight_of_climbs}};
  return (Layout(context).page.compact ? compact : all)[context.lobby.listed_mode];
}

void draw_well(const Easel& easel, const Widget& widget) {
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  canvas.box(rect, {mix(ink::fog, ink::arcane, 0.08F).faded(0.85F), ink::night.faded(0.8F)},
             {.radius = widget_radius});
  if (widget.lit) {
    canvas.box(rect, {ink::ember.faded(0.05F), ink::ember.faded(0.4F)}, {.radius = widget_radius});
  }
  canvas.box(rect, widget.lit ? ink::gold : ink::lilac.faded(0.25F),
             {.radius = widget_radius, .stroke = 1});
  draw_highlight(easel, widget.name, rect, widget_radius);
}

void draw_chip(const Easel& easel, const Widget& chip) {
  draw_well(easel, chip);
  constexpr TextStyle style = type::name.sized(18).in(ink::mist);
  const float room = chip.rect.width - indent - 38;
  // A long value takes the caption's room.
  const bool is_captioned =
      easel.canvas.width_of(chip.text(), style) + easel.canvas.width_of(chip.value, row_value) <
      room;
  const float caption =
      is_captioned ? easel.canvas.text(chip.text(), chip.rect.from_left(indent), style) : -8;
  easel.canvas.text(chip.value, chip.rect.from_right(30),
                    row_value.in(ink::gold).flush_right().within(room - caption));
  draw_pointer(easel.canvas, chip.rect.from_right(15), 9, 1, ink::mist);
}

void draw_tab(const Easel& easel, const Widget& tab) {
  draw_well(easel, tab);
  // Its value stands at the right end or, in a compact tab, on a second line.
  glm::vec2 centre = tab.rect.centre();
  if (!easel.compact()) {
    centre.x -= easel.canvas.text(tab.value, tab.rect.from_right(indent),
                                  type::figure.sized(14).in(ink::gold).flush_right()) /
                2;
  } else if (!tab.value.empty()) {
    easel.canvas.text(tab.value, centre + glm::vec2(0, 11),
                      type::figure.sized(12).in(ink::gold).centred());
    centre.y -= 8;
  }
  const TextStyle style = type::name.sized(20).in(tab.lit ? ink::cream : ink::mist).centred();
  easel.canvas.text(tab.text(), centre,
                    shrunk_to_fit(easel.canvas, tab.text(), style, tab.rect.width - 12));
  if (tab.lit) {
    draw_diamond(easel.canvas, tab.rect.from_top(tab.rect.height), 6, ink::gilt);
  }
}

void draw_keypad_key(const Easel& easel, const Widget& key) {
  draw_well(easel, key);
  easel.canvas.text(key.text(), key.rect.centre(),
                    type::label.sized(key.text().size() > 1 ? 13 : 19).centred());
}

void draw_row_label(const Easel& easel, const Widget& row) {
  draw_highlight(easel, row.name, row.rect.grown(-2), widget_radius);
  easel.canvas.text(row.text(), row.rect.from_left(indent),
                    row_label.within(row.control.left - row.rect.left - 2 * indent));
}

void draw_slider(const Easel& easel, const Widget& row) {
  const Rect track = Rect::around(row.control.centre(), {row.control.width, 6});
  const Rect fill = track.left_part(row.share);
  draw_row_label(easel, row);
  easel.canvas.box(track, ink::night, {.radius = 3});
  easel.canvas.box(track, ink::lilac.faded(0.3F), {.radius = 3, .stroke = 1});
  easel.canvas.box(fill, {ink::arcane, ink::ember, Gradient::across}, {.radius = 3});
  draw_diamond(easel.canvas, fill.from_right(0), 12, ink::gilt);
  easel.canvas.text(row.value, row.rect.from_right(indent), type::figure.sized(14).flush_right());
}

void draw_choice(const Easel& easel, const Widget& row) {
  draw_row_label(easel, row);
  draw_pointer(easel.canvas, row.control.from_left(6), 12, -1, ink::gold);
  draw_pointer(easel.canvas, row.control.from_right(8), 12, 1, ink::gold);
  easel.canvas.text(row.value, row.control.centre(), row_value.centred());
}

void draw_toggle(const Easel& easel, const Widget& row) {
  const Rect track = Rect::around(row.control.from_left(22), {44, 22});
  draw_row_label(easel, row);
  easel.canvas.box(track, row.lit ? Paint(ink::ember, perilous.face.to) : ink::night,
                   {.radius = 11});
  easel.canvas.box(track, row.lit ? ink::gold : ink::lilac.faded(0.3F),
                   {.radius = 11, .stroke = 1});
  easel.canvas.circle(row.lit ? track.from_right(11) : track.from_left(11), 8,
                      row.lit ? ink::gilt : Paint(ink::ash));
  easel.canvas.text(row.value, row.rect.from_right(indent),
                    row_value.in(row.lit ? ink::cream : ink::ash).flush_right());
}

/// The first of a row also bears the action's name.
void draw_binding(const Easel& easel, const Widget& cell) {
  constexpr float name_width = 190;
  if (!cell.label.empty()) {
    easel.canvas.text(cell.label, cell.rect.from_left(-name_width), row_label.sized(20));
  }
  {
    const bool idle = cell.value.empty() && !cell.lit && easel.context.focused != cell.name;
    const Canvas::Fade fade(easel.canvas, idle ? 0.35F : 1);
    draw_well(easel, cell);
  }
  easel.canvas.text(cell.lit ? "Press…" : cell.value, cell.rect.centre(),
                    row_value.in(cell.lit ? ink::gold : ink::cream).centred());
}

/// "2026-12-25 18:04"
std::string minute_of(std::string utc_text) {
  constexpr std::size_t length = 16;
  std::replace(utc_text.begin(), utc_text.end(), 'T', ' ');
  return utc_text.substr(0, length);
}

std::string ending_of(const profile::Score& score) {
  constexpr EnumArray<Outcome, const char*> endings{{"Unfinished", "The tower fell",
                                                     "The wizard fell", "The mind broke", "Stalled",
                                                     "A narrow win", "A dominant win"}};
  const bool was_slain = score.height && !score.height->slain_by.empty();
  return was_slain && score.mode == profile::Mode::ascent
             ? "Slain by " + with_article(title_case(score.height->slain_by))
             : endings[score.outcome];
}

void draw_record(const Easel& easel, const Widget& row) {
  constexpr EnumArray<Outcome, art::Icon> icons{{art::Icon::sun, art::Icon::tower, art::Icon::life,
                                                 art::Icon::mind, art::Icon::lock, art::Icon::sun,
                                                 art::Icon::sun}};
  const profile::Score& score = std::get<Watch>(*row.request).score;
  const Columns column = columns_for(easel.context);
  Canvas& canvas = easel.canvas;
  const Rect& rect = row.rect;

  canvas.box({rect.left + indent, rect.top, rect.width - 2 * indent, 1}, ink::gold.faded(0.14F));
  draw_highlight(easel, row.name, rect.grown(-1), widget_radius);
  canvas.text(row.value, rect.from_left(column.rank), type::figure.in(ink::ash).flush_right());
  canvas.text(std::to_string(score.height ? score.height->floors : score.days),
              rect.from_left(column.days), type::figure.sized(19).in(ink::gilt).flush_right());
  const bool shows_points = score.height && score.mode == profile::Mode::ascent;
  canvas.text(std::to_string(shows_points ? score.height->score : score.banished),
              rect.from_left(column.banished), type::figure.sized(15).flush_right());
  Phrase(easel)
      .icon(icons[score.outcome], 24)
      .gap(8)
      .words(ending_of(score), type::name.sized(19).within(column.seed - column.ending - 40))
      .draw(rect.from_left(column.ending));
  if (column.hero > 0) {
    canvas.text(score.height ? "Ascent" : title_case(score.hero), rect.from_left(column.hero),
                type::name.sized(19).in(ink::gold).within(column.seed - column.hero - indent));
  }
  canvas.text(score.seed_text(), rect.from_left(column.seed),
              type::note.sized(14).within(column.date - column.seed - indent));
  canvas.text(minute_of(score.started), rect.from_left(column.date),
              type::figure.sized(14).in(ink::mist));
  draw_pointer(canvas, rect.from_right(easel.page().pick(26, 14)), 14, 1, ink::gold);
}

void draw_widget(const Easel& easel, const Widget& widget) {
  const bool disabled = widget.refused || (!widget.request && !widget.slide && !widget.exhibit);
  const Canvas::Fade fade(easel.canvas, disabled ? 0.4F : 1);
  switch (widget.look) {
    case Look::main:
    case Look::perilous:
      draw_main_button(easel, widget, widget.look == Look::main ? inviting : perilous);
      break;
    case Look::minor:
      draw_minor_button(easel, widget);
      break;
    case Look::chip:
      draw_chip(easel, widget);
      break;
    case Look::tab:
      draw_tab(easel, widget);
      break;
    case Look::key:
      draw_keypad_key(easel, widget);
      break;
    case Look::slider:
      draw_slider(easel, widget);
      break;
    case Look::choice:
      draw_choice(easel, widget);
      break;
    case Look::toggle:
      draw_toggle(easel, widget);
      break;
    case Look::binding:
      draw_binding(easel, widget);
      break;
    case Look::record:
      draw_record(easel, widget);
      break;
    case Look::exhibit:
      draw_exhibit(easel, widget);
      break;
    case Look::hud:
      break;
  }
}

void draw_section(const Easel& easel, const Widget& first, const Widget& last) {
  Canvas& canvas = easel.canvas;
  constexpr float heading = 40;
  const Rect rows{first.rect.left, first.rect.top, first.rect.width,
                  last.rect.bottom() - first.rect.top};
  if (easel.compact()) {
    draw_glass(canvas, rows.grown(6));
    return;
  }
  draw_glass(canvas,
             {rows.left - 8, rows.top - heading - 4, rows.width + 16, rows.height + heading + 12});
  canvas.text(first.section, {rows.left + indent, rows.top - heading / 2 - 3},
              type::heading.sized(23));
  canvas.box({rows.left + indent, rows.top - 4, rows.width - 2 * indent, 1},
             ink::gold.faded(0.25F));
}

}  // namespace

void draw_widgets(const Easel& easel) {
  const Widgets& widgets = easel.widgets;
  for (auto first = widgets.begin(); first != widgets.end();) {
    const auto end = std::find_if(first, widgets.end(), [&](const Widget& widget) {
      return widget.section != first->section;
    });
    if (!first->section.empty()) {
      draw_section(easel, *first, *std::prev(end));
    }
    first = end;
  }
  for (const Widget& widget : widgets) {
    draw_widget(easel, widget);
  }
  draw_enlargement(easel);
}

void draw_record_headings(const Easel& easel, const Rect& row) {
  const Columns column = columns_for(easel.context);
  Canvas& canvas = easel.canvas;
  canvas.text(column.hero > 0 ? "HERO" : "", row.from_left(column.hero), type::caption);
  const bool of_climbs = easel.context.lobby.listed_mode == profile::Mode::ascent;
  canvas.text(of_climbs ? "FLOORS" : "DAYS", row.from_left(column.days),
              type::caption.flush_right());
  canvas.text(of_climbs ? "SCORE" : "BANISHED", row.from_left(column.banished),
              type::caption.flush_right());
  canvas.text("END", row.from_left(column.ending), type::caption);
  canvas.text("SEED", row.from_left(column.seed), type::caption);
  canvas.text("BEGUN (UTC)", row.from_left(column.date), type::caption);
}

}  // namespace cataclysm::ui
