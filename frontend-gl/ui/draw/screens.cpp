#include "ui/draw/screens.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "cataclysm/seed.hpp"

#include "ui/ascent/draw.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/campaign/screens.hpp"
#include "ui/draw/controls_list.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/page_widgets.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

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

void draw_score(const Easel& easel, const Rect& panel) {
  const State& state = easel.state();
  const std::array<Tally, 2> tallies{
      {{state.days_survived() == 1 ? "DAY SURVIVED" : "DAYS SURVIVED", state.days_survived()},
       {state.banished == 1 ? "RAIDER BANISHED" : "RAIDERS BANISHED", state.banished}}};
  draw_tallies(easel, tallies, panel);
}

/// Deep violet behind the lettering, which thins toward the edge and clears around the tower.
void draw_start_backdrop(const Easel& easel) {
  const Rect& window = easel.layout.window;
  const Color deep = Color::hex(0x190738).faded(0.88F);
  const Color thin = Color::hex(0x2a0c66).faded(0.06F);
  const Rect solid{easel.layout.page.left + 120, 0, easel.page().pick(340, 300), window.height};
  const Rect fading{solid.right(), 0, 190, window.height};
  easel.canvas.box({0, 0, solid.left, window.height}, {deep.faded(0.6F), deep, Gradient::across});
  easel.canvas.box(solid, deep);
  easel.canvas.box(fading, {deep, thin, Gradient::across});
  easel.canvas.box({fading.right(), 0, window.width - fading.right(), window.height}, thin);
}

/// A finger has no focus to move, so it is told of the chosen mode.
std::string_view start_help(const Easel& easel) {
  const auto lit = std::find_if(easel.widgets.begin(), easel.widgets.end(),
                                [](const Widget& widget) { return widget.lit; });
  return easel.context.by_touch() && lit != easel.widgets.end() ? lit->help
                                                                : help_of_focused(easel);
}

void draw_start_screen(const Easel& easel) {
  const Page& page = easel.layout.page;
  const auto at = [&page](float roomy, float compact) {
    return glm::vec2(page.left + page.pick(start_column), page.top + page.pick(roomy, compact));
  };
  const float size = page.pick(1, 0.68F);
  constexpr canvas::Halo halo{.color = ink::arcane, .blur = 20};
  draw_start_backdrop(easel);
  draw_moon_shade(easel);
  easel.canvas.glow(Rect::around(at(100, 56), glm::vec2(640, 300) * size), ink::arcane.faded(0.3F));
  draw_embers(easel, ink::ember);
  easel.canvas.text("CATACLYSM", at(72, 36), type::title.sized(66 * size).centred().haloed(halo));
  easel.canvas.text(
      "TOWER", at(132, 76),
      type::title.sized(38 * size).with(&TextStyle::tracking, 0.5F).centred().haloed(halo));
  for (const float side : {-1.F, 1.F}) {
    draw_flourish(easel.canvas, at(132, 76) + glm::vec2(side * 182 * size, 0), 110 * size,
                  ink::gold);
  }
  easel.canvas.paragraph(story, at(220, 144),
                         type::story.sized(page.pick(20, 18)).centred().within(540),
                         page.pick(26, 22));
  easel.canvas.text(start_help(easel), at(522, 212), type::note.sized(13).centred().within(490));
  if (!page.compact) {
    draw_controls_list(easel);
  }
}

void draw_pause_screen(const Easel& easel) {
  draw_veil(easel, Color::hex(0x1c0a44).faded(0.84F), Color::hex(0x160534).faded(0.62F));
  if (is_inside(easel.context, easel.game)) {
    draw_climber_panels(easel);
  } else {
    draw_status_panel(easel);
    draw_stock_panel(easel);
  }
  draw_title(easel, "PAUSED", easel.page().pick(140, 30),
             type::title.sized(easel.page().pick(52, 32)), ink::arcane);
  draw_mode_and_seed(easel, easel.page().line(214, 76));
  draw_controls_list(easel);
}

void draw_defeat_screen(const Easel& easel) {
  const Page& page = easel.layout.page;
  const Ending ending = ending_of(easel.state().outcome);
  draw_veil(easel, Color::hex(0x200a26).faded(0.3F), ink::night.faded(0.92F));
  // The tower, if it stands, rises behind the lettering.
  easel.canvas.box(Rect::around(page.line(190, 160), {640, 250}), Color::hex(0x1a0618).faded(0.6F),
                   {.radius = 100, .blur = 70});
  draw_embers(easel, ink::blood);

  const glm::vec2 emblem = page.line(80, 54);
  const float size = page.pick(1, 0.7F);
  easel.canvas.glow(Rect::square(emblem, 300), ink::blood.faded(0.35F));
  draw_sigil(easel, emblem, 54 * size, 17 * size, ink::rose.faded(0.55F));
  draw_medallion(easel.canvas, emblem, 41 * size, ink::gold);
  draw_icon(easel, ending.icon, emblem, 58 * size, 0.2F);

  draw_title(easel, ending.title, page.pick(182, 128), type::heading.sized(page.pick(54, 42)),
             ink::blood.faded(0.8F));
  easel.canvas.text(ending.epitaph, page.line(254, 188),
                    type::story.haloed(type::outline).centred());
  draw_score(easel, Rect::around(page.line(545, 290), {656, 78}));
  easel.canvas.text(standing_of(easel.context), page.line(290, 222),
                    type::label.sized(15).in(ink::gold).haloed(type::outline).centred());
}

}  // namespace

std::string seed_text(const Easel& easel) {
  const std::optional<profile::Score>& score = easel.context.score;
  return score ? score->seed_text() : to_string(easel.state().seed);
}

void draw_tallies(const Easel& easel, std::span<const Tally> tallies, const Rect& panel) {
  Rect cell = panel.left_part(1 / static_cast<float>(tallies.size() + 1));
  const auto draw = [&](std::string_view caption, const std::string& text, const TextStyle& style) {
    easel.canvas.text(text, cell.from_top(31),
                      shrunk_to_fit(easel.canvas, text, style.centred(), cell.width - 24));
    easel.canvas.text(caption, cell.from_top(62), type::caption.centred());
    cell.left += cell.width;
  };
  draw_glass(easel.canvas, panel);
  for (const Tally& tally : tallies) {
    draw(tally.caption, std::to_string(tally.count), type::figure.sized(34).in(ink::gilt));
    easel.canvas.box({cell.left, cell.top + 16, 1, cell.height - 32}, ink::gold.faded(0.25F));
  }
  draw("SEED", seed_text(easel), type::figure.sized(22));
}

void draw_mode_and_seed(const Easel& easel, const glm::vec2& centre) {
  constexpr TextStyle value = type::label.sized(14).in(ink::gold).within(200);
  Phrase labels(easel);
  if (const std::optional<profile::Score>& score = easel.context.score) {
    labels.words("MODE", type::caption)
        .gap(9)
        .words(title_case(key_of(score->mode)), value)
        .gap(30);
  }
  labels.words("SEED", type::caption).gap(9).words(seed_text(easel), value);
  labels.draw_centred(centre);
}

std::string standing_of(const Context& context) {
  if (context.viewing && context.by_touch()) {
    return "That was a replay";
  }
  if (context.viewing) {
    return fmt::format("That was a replay. {} returns to its timeline",
                       context.device == input::Device::gamepad ? "B" : "Esc");
  }
  const std::vector<profile::Score> best =
      context.score ? best_of(context.scores, context.score->mode) : std::vector<profile::Score>();
  const auto place = std::find_if(best.begin(), best.end(), [&](const profile::Score& score) {
    return score.name == context.score->name;
  });
  if (place == best.end()) {
    return "";
  }
  if (place == best.begin()) {
    return "Your best run so far";
  }
  const profile::Score& first = best.front();
  if (first.height) {
    return fmt::format("Your best is {}, with a score of {}",
                       counted(first.height->floors, "floor"), first.height->score);
  }
  const std::string_view win =
      first.outcome == Outcome::dominant_win ? "a dominant win" : "a narrow win";
  return fmt::format("Your best is {}, with {} banished",
                     is_win(first.outcome) ? std::string(win) : counted(first.days, "day"),
                     first.banished);
}

void draw_title(const Easel& easel, std::string_view title, float y, const TextStyle& style,
                Color glow) {
  const Page& page = easel.layout.page;
  easel.canvas.text(
      title, page.from_top(y),
      style.centred().within(page.width - 80).haloed({.color = glow, .blur = style.size / 3}));
  draw_flourish(easel.canvas, page.from_top(y + style.size * 0.78F), page.pick(380, 300),
                ink::gold);
}

void draw_headline(const Easel& easel, std::string_view title, std::string_view words, float y) {
  constexpr TextStyle style = type::heading.sized(42).haloed({.color = ink::arcane, .blur = 14});
  const Page& page = easel.layout.page;
  if (page.compact) {
    draw_passage(easel.canvas, title, Rect::around(page.from_top(20), {780, 34}), style.sized(28));
    draw_passage(easel.canvas, words, Rect::around(page.from_top(47), {780, 22}),
                 type::story.sized(18));
    return;
  }
  draw_passage(easel.canvas, title, Rect::around(page.from_top(y), {880, 50}), style);
  draw_flourish(easel.canvas, page.from_top(y + 32), 380, ink::gold);
  draw_passage(easel.canvas, words, Rect::around(page.from_top(y + 58), {880, 28}),
               type::story.sized(21));
}

void draw_crest(const Easel& easel, std::string_view symbol) {
  if (easel.compact()) {
    return;
  }
  const glm::vec2 centre = easel.layout.page.from_top(46);
  easel.canvas.glow(Rect::around(centre, {420, 170}), ink::ember.faded(0.3F));
  draw_emblem(easel, art::Subject::symbol, symbol, centre, 60);
}

std::string_view help_of_focused(const Easel& easel) {
  const Widget* const widget = find_widget(easel.widgets, easel.context.focused);
  return widget == nullptr ? std::string_view() : widget->help;
}

void draw_screen(const Easel& easel) {
  switch (easel.context.screen) {
    case Screen::start:
      draw_start_screen(easel);
      break;
    case Screen::paused:
      draw_pause_screen(easel);
      break;
    case Screen::defeat:
      if (easel.game.rules().is_ascent()) {
        draw_climb_ending(easel);
      } else {
        draw_defeat_screen(easel);
      }
      break;
    case Screen::level_up:
      draw_level_up_screen(easel);
      break;
    case Screen::pack:
      draw_pack_screen(easel);
      break;
    default:
      if (is_campaigns(easel.context.screen)) {
        draw_campaign_screen(easel);
      } else {
        draw_sub_screen(easel);
      }
  }
  draw_widgets(easel);
}

}  // namespace cataclysm::ui
