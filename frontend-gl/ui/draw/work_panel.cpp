#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr std::string_view panel_title = "Day Work";
constexpr std::int32_t most_pips = 5;
constexpr float name_column = 30;
constexpr float terms_column = 126;
constexpr float arrow_margin = 10;
constexpr float right_padding = 5;
constexpr float row_radius = 5;

std::string actions_left(const State& state) {
  return state.actions == 0 ? std::string(explain(Refusal::no_actions))
                            : fmt::format("{} left", counted(state.actions, "action"));
}

/// From `pip` leftward. Returns where the next would lie.
glm::vec2 draw_pips(const Easel& easel, glm::vec2 pip) {
  const State& state = easel.state();
  const Rules& rules = easel.game.rules();

  const std::int32_t granted =
      state.phase == Phase::quiet ? rules.night.quiet_actions : easel.game.day_actions();

  for (std::int32_t index = granted <= most_pips ? granted : 0; index > 0; --index) {
    const bool unspent = index <= state.actions;
    easel.canvas.glow(Rect::square(pip, 28), ink::ember.faded(unspent ? 0.5F : 0));
    draw_diamond(easel.canvas, pip, 9.5F, unspent ? Paint(ink::cream, ink::ember) : ink::ash);
    draw_diamond(easel.canvas, pip, 7.5F, unspent ? ink::clear : ink::night);
    pip.x -= 17;
  }
  return pip;
}

void draw_heading(const Easel& easel, const Rect& row) {
  const State& state = easel.state();
  easel.canvas.text(panel_title, row.from_left(0), type::heading);
  easel.canvas.text(actions_left(state), draw_pips(easel, row.from_right(6)) + glm::vec2(2, 0),
                    type::label.in(state.actions > 0 ? ink::cream : ink::ash).flush_right());
}

/// What a row says of its work: the cost, then the gain or else the shortage that prevents it.
struct Terms {
  Phrase cost;
  Phrase outcome;
  bool falls_short = false;
};

/// A row's price and reward, whether it is a work or the climb.
struct Deal {
  Button button{};
  std::optional<Refusal> refusal;
  std::vector<Amount> cost;
  std::vector<Amount> gain;
  /// Stands for a gain that no figure can give.
  std::string prospect;
};

Deal deal_of(const Game& game, Work work) {
  const WorkTerms terms = game.terms(work);
  return {button_of(work), game.refusal(DoWork{work}), amounts_of(terms.cost),
          amounts_of(terms.gain)};
}

Deal deal_of_climb(const Game& game) {
  return {.button = Button::climb,
          .refusal = game.refusal(Climb{}),
          .cost = amounts_of({.sanity = game.rules().campaign->climb->sanity}),
          .prospect = fmt::format("Floor {}", game.ascent()->floor())};
}

Terms terms_of(const Easel& easel, const Deal& deal, bool named) {
  constexpr TextStyle style = type::label.sized(12);
  // The heading already says when the actions are spent.
  Terms terms{Phrase(easel), Phrase(easel), deal.refusal && deal.refusal != Refusal::no_actions};
  terms.cost.amounts(deal.cost, "", style.in(terms.falls_short ? ink::ash : ink::cream), named);
  if (terms.falls_short) {
    terms.outcome.words(explain(*deal.refusal), type::note.in(ink::rose));
  } else {
    terms.outcome.amounts(deal.gain, "+", style.in(ink::leaf), named)
        .words(deal.prospect, style.in(ink::gold));
  }
  return terms;
}

/// Sets the terms about the arrow at `arrow_x`, if they fit `area`, or else as near to it as fits.
bool draw_terms_if_they_fit(const Easel& easel, const Terms& terms, const Rect& area,
                            float arrow_x) {
  const float leftmost =
      area.left + terms.cost.width() + (terms.cost.width() > 0 ? arrow_margin : -arrow_margin);
  const float rightmost = area.right() - terms.outcome.width() - arrow_margin;
  if (leftmost > rightmost) {
    return false;
  }
  const glm::vec2 arrow(std::clamp(arrow_x, leftmost, rightmost), area.centre().y);
  terms.cost.draw(arrow - glm::vec2(arrow_margin + terms.cost.width(), 0));
  if (terms.cost.width() > 0) {
    easel.canvas.text(terms.falls_short ? "·" : "→", arrow, type::note.in(ink::ash).centred());
  }
  terms.outcome.draw(arrow + glm::vec2(arrow_margin, 0));
  return true;
}

/// A narrow panel drops the resources' names, and then the cost. The tooltip has both.
void draw_terms(const Easel& easel, const Deal& deal, const Rect& area) {
  const float room_for_names = easel.page().pick(260, 0);
  const float arrow_x = area.left + area.width * easel.page().pick(0.445F, 0);
  if (area.width >= room_for_names &&
      draw_terms_if_they_fit(easel, terms_of(easel, deal, true), area, arrow_x)) {
    return;
  }
  const Terms terse = terms_of(easel, deal, false);
  if (!draw_terms_if_they_fit(easel, terse, area, arrow_x)) {
    terse.outcome.draw(area.from_right(terse.outcome.width()));
  }
}

/// The climb has no `icon`, as its picture is in the gallery.
void draw_row(const Easel& easel, const Deal& deal, std::optional<art::Icon> icon) {
  const Button button = deal.button;
  const Rect& row = easel.layout.of(button);
  const std::optional<Refusal>& refusal = deal.refusal;
  // A compact row has its terms on a second line.
  const Rect line = easel.compact() ? Rect{row.left, row.top + 2, row.width, row.height / 2} : row;
  const float terms_left = easel.page().pick(terms_column, right_padding);

  easel.canvas.box(row,
                   {ink::arcane.faded(refusal ? 0.04F : 0.2F),
                    ink::arcane.faded(refusal ? 0.02F : 0.05F), Gradient::across},
                   {.radius = row_radius});
  draw_highlight(easel, button, row_radius);
  {
    const Canvas::Fade fade(easel.canvas, refusal ? 0.5F : 1);
    const glm::vec2 centre = line.from_left(name_column / 2);
    const float saturation = refusal ? 0 : 1;
    if (icon) {
      draw_icon(easel, *icon, centre, line.height - 1, saturation);
    } else {
      draw_emblem(easel, art::Subject::symbol, "climb", centre, line.height - 1, saturation);
    }
    easel.canvas.text(
        label_of(button, easel.state().phase), line.from_left(name_column),
        easel.compact() ? type::name.sized(19) : type::name.within(terms_column - name_column - 4));
  }

  const Canvas::Fade fade(easel.canvas, refusal == Refusal::no_actions ? 0.45F : 1);
  draw_terms(easel, deal,
             {row.left + terms_left, row.bottom() - line.height,
              row.width - terms_left - right_padding, line.height});
}

/// Heads a compact panel, and stands in for it while it is closed.
void draw_work_switch(const Easel& easel) {
  const Rect& chip = easel.layout.of(Button::show_work);
  const bool is_open = easel.context.work_panel_open;
  if (!is_open) {
    draw_glass(easel.canvas, chip);
  }
  draw_highlight(easel, Button::show_work, row_radius);
  easel.canvas.text(panel_title, chip.from_left(9) - glm::vec2(0, 10), type::heading.sized(20));
  easel.canvas.text(actions_left(easel.state()), chip.from_left(10) + glm::vec2(0, 12),
                    type::label.in(easel.state().actions > 0 ? ink::cream : ink::ash));
  easel.canvas.dart(Rect::around(chip.from_right(18) - glm::vec2(0, 9), {14, 10}), ink::gold,
                    {.turn = is_open ? 0.5F : 0});
}

/// Fills the compact panel's sixth place with what a finger cannot learn by hovering.
void draw_night_outlook(const Easel& easel) {
  const Rect& place = easel.layout.of(Button::climb);
  const TextStyle style =
      type::note.sized(13).in(raid_would_end_run(easel.game) ? ink::rose : ink::mist).centred();
  const double chance = 100 * to_double(easel.game.raid_chance());
  easel.canvas.text(fmt::format("{}% chance of a raid,", figure_text(chance)), place.from_top(15),
                    style);
  easel.canvas.text(
      fmt::format("which takes {} Mind", figure_text(to_double(easel.game.raid_sanity_loss()))),
      place.from_top(33), style);
}

void draw_reminder(const Easel& easel) {
  const Rect& chip = easel.layout.of(Button::show_work);
  draw_glass(easel.canvas, chip);
  draw_highlight(easel, Button::show_work, 10);
  Phrase(easel)
      .key(easel.context.key_for(input::Action::work_panel))
      .gap(6)
      .words(panel_title, type::heading.sized(19))
      .draw(chip.from_left(7));
  easel.canvas.text(actions_left(easel.state()), chip.from_right(12),
                    type::note.flush_right().within(96));
}

}  // namespace

void draw_work_panel(const Easel& easel) {
  const WorkCorner corner = work_corner(easel.context, easel.state().phase);
  if (corner == WorkCorner::reminder && easel.compact()) {
    draw_work_switch(easel);
  } else if (corner == WorkCorner::reminder) {
    draw_reminder(easel);
  } else if (corner == WorkCorner::panel) {
    const Rect& panel = easel.layout.work;
    draw_glass(easel.canvas, panel);
    if (easel.compact()) {
      draw_work_switch(easel);
    } else {
      draw_heading(easel, {panel.left + 14, panel.top + 2, panel.width - 28, 30});
    }
    for (const Work work : all_of<Work>()) {
      draw_row(easel, deal_of(easel.game, work), icon_of(work));
    }
    if (easel.context.offers_climb) {
      draw_row(easel, deal_of_climb(easel.game), std::nullopt);
    } else if (easel.compact() && easel.state().phase == Phase::day) {
      draw_night_outlook(easel);
    }
    const Widget end_day{.name = std::string(name_of(Button::end_day)),
                         .rect = easel.layout.of(Button::end_day),
                         .label = std::string(label_of(Button::end_day, easel.state().phase))};
    // A spectator's is dimmed, as it cannot be pressed.
    const Canvas::Fade fade(easel.canvas, easel.context.viewing ? 0.45F : 1);
    draw_main_button(easel, end_day, raid_would_end_run(easel.game) ? perilous : inviting);
  }
}

}  // namespace cataclysm::ui
