#include "ui/draw/campaign/screens.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "ui/ascent/draw.hpp"
#include "ui/ascent/memory.hpp"
#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/exhibit.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

void draw_choice_veil(const Easel& easel) {
  draw_veil(easel, Color::hex(0x1c0a44).faded(0.9F), Color::hex(0x10042a).faded(0.78F));
}

/// In the top left corner of `pane`.
void draw_shortcut(const Easel& easel, const Widget& widget, const Rect& pane) {
  if (widget.shortcut && easel.context.device == input::Device::keyboard &&
      !easel.context.viewing) {
    draw_key(easel.canvas, easel.context.label_of(*widget.shortcut),
             {pane.left + 10, pane.top + 20});
  }
}

/// A figure before and after a point is spent.
struct Change {
  std::string_view name;
  std::string before;
  std::string after;
};

std::vector<Change> changes_by(Talent talent, const Game& game) {
  const Game trained = after(game, Train{talent});
  const auto change = [&](std::string_view name, const auto& figure) {
    return Change{name, figure(game), figure(trained)};
  };
  const auto vitals = [](const Game& of) {
    return vitals_of(of.rules().ascent.value(), of.state().ascent.climber);
  };
  const Attack attack = talent == Talent::body ? Attack::punch : Attack::spell;
  std::vector changes{
      change(talent == Talent::body ? "Punch damage" : "Spell damage",
             [&](const Game& of) { return std::to_string(damage_of(attack, vitals(of))); })};
  if (talent == Talent::mind) {
    changes.push_back(change("Chance to fail", [&](const Game& of) {
      return percent_text(spell_failure(vitals(of).mind));
    }));
  }
  if (game.campaign() && talent == Talent::body) {
    changes.push_back(change("Maximum Life, outside",
                             [](const Game& of) { return figure_text(to_double(of.max().life)); }));
  } else if (game.campaign()) {
    changes.push_back(change("Spell damage, outside", [](const Game& of) {
      const double each = to_double(of.rules().campaign->climb->spell_damage_per_mind);
      return fmt::format("+{}%",
                         figure_text(each * of.state().ascent.climber.trained[Talent::mind]));
    }));
  }
  return changes;
}

void draw_change(Canvas& canvas, const Change& change, const Rect& row) {
  constexpr TextStyle style = type::figure.sized(16).flush_right();
  canvas.box(row.grown(-1.5F), ink::leaf.faded(0.1F), {.radius = 5});
  canvas.text(change.name, row.from_left(10), type::note.sized(14).in(ink::cream));
  const float width = canvas.text(change.after, row.from_right(10), style.in(ink::leaf));
  canvas.text(change.before + " →", row.from_right(width + 16), style.sized(14).in(ink::mist));
}

void draw_talent(const Easel& easel, Talent talent, const Widget& widget) {
  constexpr EnumArray<Talent, const char*> mottoes{
      {"What you hit stays hit.", "The fire listens a little harder."}};
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  const Color color = color_of(talent);
  const Page& page = easel.page();
  const float size = page.pick(1, 0.55F);
  const glm::vec2 emblem = rect.from_top(104 * size);
  draw_pane(easel, widget, 14);
  draw_shortcut(easel, widget, rect);
  canvas.glow(Rect::square(emblem, 260 * size),
              color.faded(0.4F + 0.2F * emphasis_of(easel, widget.name)));
  draw_sigil(easel, emblem, 72 * size, 16 * size, mix(color, ink::cream, 0.4F).faded(0.55F));
  draw_emblem(easel, Subject::symbol, key_of(talent), emblem, 108 * size);

  const std::int32_t now =
      vitals_of(easel.game.rules().ascent.value(), easel.state().ascent.climber).of(talent);
  Phrase(easel)
      .words(widget.name, type::title.sized(30))
      .gap(14)
      .words(fmt::format("{} → ", now), type::figure.sized(22).in(ink::mist))
      .words(std::to_string(now + 1), type::figure.sized(26).in(ink::leaf))
      .draw_centred(rect.from_top(page.pick(216, 124)));
  canvas.text(mottoes[talent], rect.from_top(page.pick(250, 152)),
              type::story.sized(19).in(ink::mist).centred().within(rect.width - 24));
  draw_rule(canvas, rect.from_top(page.pick(276, 170)), rect.width - 40, ink::gold.faded(0.5F));
  Rect row{rect.left + 16, rect.top + page.pick(288, 176), rect.width - 32, page.pick(32, 28)};
  for (const Change& change : changes_by(talent, easel.game)) {
    draw_change(canvas, change, row);
    row.top += row.height;
  }
}

void draw_empty_place(const Easel& easel, const Rect& pane) {
  easel.canvas.box(pane, ink::night.faded(0.4F), {.radius = 12});
  easel.canvas.box(pane, ink::lilac.faded(0.2F), {.radius = 12, .stroke = 1});
  draw_diamond(easel.canvas, pane.from_top(easel.page().pick(84, 80)), 12, ink::lilac.faded(0.2F));
  easel.canvas.text("Empty", pane.from_top(easel.page().pick(164, 116)),
                    type::story.sized(20).in(ink::ash).centred().within(pane.width - 8));
}

void draw_carried(const Easel& easel, std::size_t place, const Rect& pane) {
  const ItemKind item = easel.state().ascent.climber.pack[place].kind;
  const glm::vec2 centre = pane.from_top(easel.page().pick(84, 34));
  const float side = std::min(pane.width * 0.8F, easel.page().pick(108, 56));
  draw_pane(easel, {.name = "Place", .rect = pane}, 12);
  easel.canvas.glow(Rect::square(centre, side * 1.7F), ink::arcane.faded(0.5F));
  draw_item(easel, item, centre, side);
  draw_passage(easel.canvas, title_case(easel.game.rules().ascent->of(item).name),
               Rect::around(pane.from_top(easel.page().pick(164, 78)),
                            {pane.width - 10, easel.page().pick(44, 32)}),
               type::heading.sized(easel.page().pick(24, 21)));
  draw_shortcut(easel, easel.widgets.at(2 * place), pane);
}

void draw_find(const Easel& easel, ItemKind item, const Widget& widget) {
  constexpr float least_lettered_width = 150;
  const Rect& rect = widget.rect;
  const Canvas::Fade fade(easel.canvas, widget.refused ? 0.55F : 1);
  draw_pane(easel, widget, 8);
  if (rect.width < least_lettered_width) {
    draw_item(easel, item, rect.centre(), 36);
    return;
  }
  draw_item(easel, item, rect.from_left(26), 36);
  easel.canvas.text(widget.name, rect.from_left(52), type::name.sized(21).within(rect.width - 60));
}

void draw_underfoot(const Easel& easel, const AscentView& view) {
  const Page& page = easel.layout.page;
  const std::vector<ItemKind> kinds = underfoot(view);
  if (!page.compact) {
    easel.canvas.text("AT YOUR FEET", page.from_top(underfoot_line),
                      type::caption.in(ink::gold).centred());
  }
  if (kinds.empty()) {
    easel.canvas.text(page.compact ? "Only dust at your feet." : "Only dust.",
                      page.line(underfoot_line + 40, footer_line.compact),
                      type::story.sized(20).in(ink::ash).centred());
  }
  const std::size_t first = 2 * view.climber().pack.size();
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    draw_find(easel, kinds[index], easel.widgets.at(first + index));
  }
}

/// The one under the pointer, or else the one whose button has the focus, or else the newest.
std::optional<ItemKind> attended_item(const Easel& easel, const Climber& climber,
                                      std::span<const Rect> panes) {
  const Widget* const focused = find_widget(easel.widgets, easel.context.focused);
  const std::optional<glm::vec2>& pointer = easel.context.pointer;
  std::optional<ItemKind> attended;
  for (std::size_t place = 0; place < climber.pack.size(); ++place) {
    if (pointer && panes[place].contains(*pointer / easel.layout.scale)) {
      return climber.pack[place].kind;
    }
    const bool has_focus = focused != nullptr && panes[place].contains(focused->rect);
    if (has_focus || (!attended && place + 1 == climber.pack.size())) {
      attended = climber.pack[place].kind;
    }
  }
  return attended;
}

/// Under the title, and clear of the climber's panel.
void draw_pack_line(const Easel& easel, std::optional<ItemKind> attended) {
  constexpr glm::vec2 largest_room{880, 54};
  constexpr float gap = 12;
  const glm::vec2 centre = easel.page().line(138, 80);
  const Rect panel = ClimbPlan(easel.context, easel.layout, easel.game).climber;
  const float width = std::min(2 * (centre.x - panel.right() - gap), largest_room.x);
  draw_passage(easel.canvas, easel.climb.pack_line(attended, easel.game),
               Rect::around(centre, {width, largest_room.y}), type::story.sized(21));
}

}  // namespace

void draw_level_up_screen(const Easel& easel) {
  const std::optional<AscentView> view = easel.game.ascent();
  if (!view) {
    return;
  }
  const Climber& climber = view->climber();
  draw_choice_veil(easel);
  draw_embers(easel, ink::gold);
  if (!easel.compact()) {
    draw_climber_panels(easel);
  }
  draw_crest(easel, "xp");
  draw_headline(easel, "Level " + number_in_words(climber.level - climber.unspent_points() + 1),
                fmt::format("You gain {} HP, and one point to spend.", view->rules().levels.hp),
                102);
  const Canvas::Fade fade(easel.canvas, std::min(easel.context.seconds_on_offer / 0.3F, 1.F));
  for (const Talent talent : all_of<Talent>()) {
    draw_talent(easel, talent, easel.widgets.at(index_of(talent)));
  }
}

void draw_pack_screen(const Easel& easel) {
  const std::optional<AscentView> view = easel.game.ascent();
  if (!view) {
    return;
  }
  const Page& page = easel.layout.page;
  draw_choice_veil(easel);
  draw_climber_panels(easel);
  draw_title(easel, "THE PACK", page.pick(62, 22), type::title.sized(page.pick(40, 26)),
             ink::arcane);
  const std::vector<Rect> panes = pack_panes(page, *view);
  for (std::size_t place = 0; place < panes.size(); ++place) {
    if (place < view->climber().pack.size()) {
      draw_carried(easel, place, panes[place]);
    } else {
      draw_empty_place(easel, panes[place]);
    }
  }
  draw_underfoot(easel, *view);
  draw_pack_line(easel, attended_item(easel, view->climber(), panes));

  const Widget* const focused = find_widget(easel.widgets, easel.context.focused);
  const bool is_refused = focused != nullptr && focused->refused;
  easel.canvas.text(help_of_focused(easel), page.line(pack_help_line),
                    type::note.sized(15).in(is_refused ? ink::rose : ink::cream).centred());
}

void draw_climb_ending(const Easel& easel) {
  const Page& page = easel.layout.page;
  const AscentView view = easel.game.ascent().value();
  const std::optional<Sighting> foe = view.foe();
  draw_veil(easel, Color::hex(0x200a26).faded(0.97F), ink::night.faded(0.92F));
  draw_embers(easel, ink::blood);
  draw_scene(easel, "ascent", Rect::around(page.line(146, 64), page.pick({576, 240}, {264, 110})),
             ink::blood);

  const std::string slayer = foe ? title_case(view.rules().of(foe->kind).name) : "Tower";
  draw_title(easel, "Slain by " + with_article(slayer), page.pick(322, 148),
             type::heading.sized(page.pick(50, 36)), ink::blood.faded(0.8F));
  draw_passage(easel.canvas, easel.climb.recital.latest(),
               Rect::around(page.line(404, 207), page.pick({800, 54}, {780, 44})), type::story);
  easel.canvas.text(standing_of(easel.context), page.line(458, 242),
                    type::label.sized(15).in(ink::gold).centred());
  const std::int32_t floors = easel.game.stages_passed();
  const std::array<Tally, 4> tallies{{{floors == 1 ? "FLOOR CLIMBED" : "FLOORS CLIMBED", floors},
                                      {"SCORE", view.score()},
                                      {"LEVEL", view.climber().level},
                                      {"SLAIN", easel.state().ascent.slain}}};
  draw_tallies(easel, tallies, Rect::around(page.line(530, 298), {page.pick(860, 780), 78}));
}

}  // namespace cataclysm::ui
