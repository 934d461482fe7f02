#include "ui/draw/screens.hpp"

#include <array>
#include <string>
#include <string_view>

#include "ui/draw/backdrop.hpp"
#include "ui/draw/controls_list.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr std::string_view story =
    "Nine wizards kept the tower, until the night the sky tore open.\n"
    "Eight climbed the stairs to mend it. You stayed to hold the lantern.\n"
    "There are no stairs now. The villages blame you for the dark,\n"
    "and something in the rift is slowly learning your name.";

struct Ending {
  std::string_view title;
  std::string_view epitaph;
  art::Icon icon;
};

Ending ending_of(Outcome outcome) {
  if (outcome == Outcome::tower) {
    return {"The Tower Collapses", "The last stone rolls into the ash, and the rift opens wide.",
            art::Icon::tower};
  }
  if (outcome == Outcome::sanity) {
    return {"Your Name Dissolves into the Void",
            "Someone still stands by the tower. They do not remember why.", art::Icon::mind};
  }
  return {"The Last Wizard Falls", "The lantern burns a little longer, and then it does not.",
          art::Icon::life};
}

std::string seed_text(const State& state) {
  return std::to_string(static_cast<std::uint32_t>(state.seed));
}

void draw_title(const Easel& easel, std::string_view title, float y, const TextStyle& style,
                Color glow) {
  const Rect& page = easel.layout.page;
  easel.canvas.text(
      title, page.from_top(y),
      style.centred().within(page.width - 80).haloed({.color = glow, .blur = style.size / 3}));
  draw_flourish(easel.canvas, page.from_top(y + style.size * 0.78F), 560, ink::gold);
}

/// The world shows through at the sides, and less so behind the lettering.
void draw_violet_backdrop(const Easel& easel, float depth) {
  draw_veil(easel, Color::hex(0x34107c).faded(0.62F), Color::hex(0x160534).faded(0.86F));
  easel.canvas.circle(easel.layout.page.centre(), 470, Color::hex(0x180a36).faded(depth),
                      {.blur = 110});
}

void draw_menu(const Easel& easel) {
  const std::span<const Button> menu = menu_of(easel.context.screen);
  draw_main_button(easel, menu.front());
  for (const Button button : menu.subspan(1)) {
    draw_minor_button(easel, button);
  }
}

void draw_mode_and_seed(const Easel& easel, float y) {
  constexpr TextStyle value = type::label.sized(14).in(ink::gold).within(240);
  Phrase labels(easel);
  labels.words("MODE", type::caption).gap(9).words(easel.context.mode, value).gap(30);
  labels.words("SEED", type::caption).gap(9).words(seed_text(easel.state()), value);
  labels.draw_centred(easel.layout.page.from_top(y));
}

void draw_score(const Easel& easel, const Rect& panel) {
  struct Entry {
    std::string_view caption;
    std::string figure;
  };
  const State& state = easel.state();
  const std::array<Entry, 3> entries{{{"DAYS SURVIVED", std::to_string(state.days_survived())},
                                      {"RAIDERS BANISHED", std::to_string(state.banished)},
                                      {"SEED", seed_text(state)}}};
  draw_glass(easel.canvas, panel);
  Rect cell = panel.left_part(1.F / entries.size());
  for (const Entry& entry : entries) {
    if (&entry != &entries.front()) {
      easel.canvas.box({cell.left, cell.top + 22, 1, cell.height - 44}, ink::gold.faded(0.25F));
    }
    easel.canvas.text(entry.figure, cell.from_top(42),
                      type::figure.sized(34).in(ink::gilt).centred().within(cell.width - 32));
    easel.canvas.text(entry.caption, cell.from_top(78), type::caption.centred());
    cell.left += cell.width;
  }
}

}  // namespace

void draw_start_screen(const Easel& easel) {
  const Rect& page = easel.layout.page;
  draw_violet_backdrop(easel, 0.86F);
  easel.canvas.glow(Rect::around(page.from_top(110), {1100, 420}), ink::arcane.faded(0.26F));
  draw_sigil(easel, page.centre(), 510, 36, mix(ink::arcane, ink::lilac, 0.4F).faded(0.45F));
  draw_embers(easel, ink::ember);

  draw_title(easel, "CATACLYSM TOWER", 108, type::title.sized(66), ink::arcane);
  easel.canvas.paragraph(story, page.from_top(254), type::story.centred().within(760), 31);
  draw_mode_and_seed(easel, 356);
  draw_menu(easel);
  draw_controls_list(easel);
}

void draw_pause_screen(const Easel& easel) {
  draw_violet_backdrop(easel, 0.68F);
  draw_status_panel(easel);
  draw_stock_panel(easel);
  draw_title(easel, "PAUSED", 170, type::title.sized(52), ink::arcane);
  draw_mode_and_seed(easel, 244);
  draw_menu(easel);
  draw_controls_list(easel);
}

void draw_defeat_screen(const Easel& easel) {
  const Rect& page = easel.layout.page;
  const Ending ending = ending_of(easel.state().outcome);
  draw_veil(easel, Color::hex(0x200a26).faded(0.8F), ink::night.faded(0.88F));
  draw_embers(easel, ink::blood);

  const glm::vec2 emblem = page.from_top(130);
  easel.canvas.glow(Rect::square(emblem, 300), ink::blood.faded(0.35F));
  draw_sigil(easel, emblem, 68, 20, ink::rose.faded(0.55F));
  draw_medallion(easel.canvas, emblem, 52, ink::gold);
  draw_icon(easel, ending.icon, emblem, 72, 0.2F);

  draw_title(easel, ending.title, 256, type::heading.sized(54), ink::blood.faded(0.8F));
  easel.canvas.text(ending.epitaph, page.from_top(330), type::story.centred());
  draw_score(easel, Rect::around(page.from_top(428), {720, 104}));
  draw_menu(easel);
}

}  // namespace cataclysm::ui
