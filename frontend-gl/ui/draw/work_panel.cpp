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
constexpr float terms_column = 140;
constexpr float right_padding = 7;
constexpr float row_radius = 5;

/// How much a row says, from most to least. A narrow panel leaves the rest to the tooltip.
enum class Detail : std::uint8_t { names, icons, outcome };

std::string actions_left(const State& state) {
  return state.actions == 0 ? std::string(explain(Refusal::no_actions))
                            : fmt::format("{} left", counted(state.actions, "action"));
}

void draw_heading(const Easel& easel, const Rect& row) {
  const State& state = easel.state();
  const Rules& rules = easel.game.rules();
  easel.canvas.text(panel_title, row.from_left(0), type::heading);

  const std::int32_t granted =
      state.phase == Phase::quiet ? rules.night.quiet_actions : rules.day.actions;
  glm::vec2 pip = row.from_right(6);
  for (std::int32_t index = granted <= most_pips ? granted : 0; index > 0; --index) {
    const bool unspent = index <= state.actions;
    easel.canvas.glow(Rect::square(pip, 28), ink::ember.faded(unspent ? 0.5F : 0));
    draw_diamond(easel.canvas, pip, 9.5F, unspent ? Paint(ink::cream, ink::ember) : ink::ash);
    draw_diamond(easel.canvas, pip, 7.5F, unspent ? ink::clear : ink::night);
    pip.x -= 17;
  }
  easel.canvas.text(actions_left(state), pip + glm::vec2(2, 0),
                    type::label.in(state.actions > 0 ? ink::cream : ink::ash).flush_right());
}

/// The cost, then the gain or else the shortage that prevents it.
Phrase terms_phrase(const Easel& easel, Work work, Detail detail) {
  constexpr TextStyle style = type::label.sized(12);
  const WorkTerms terms = easel.game.terms(work);
  const std::vector<Amount> cost = amounts_of(terms.cost);
  const std::optional<Refusal> refusal = easel.game.refusal(DoWork{work});
  const bool named = detail == Detail::names;

  Phrase phrase(easel);
  // The heading already says when the actions are spent.
  const bool falls_short = refusal && refusal != Refusal::no_actions;
  if (detail != Detail::outcome && !cost.empty()) {
    phrase.amounts(cost, "", style.in(falls_short ? ink::rose : ink::cream), named);
    phrase.gap(5).words(falls_short ? "·" : "→", type::note.in(ink::ash)).gap(4);
  }
  if (falls_short) {
    phrase.words(explain(*refusal), type::note.in(ink::rose));
  } else {
    phrase.amounts(amounts_of(terms.gain), "+", style.in(ink::leaf), named);
  }
  return phrase;
}

Phrase fullest_terms_within(const Easel& easel, Work work, Detail most, float room) {
  for (const Detail detail : {most, Detail::icons}) {
    if (Phrase phrase = terms_phrase(easel, work, detail); phrase.width() <= room) {
      return phrase;
    }
  }
  return terms_phrase(easel, work, Detail::outcome);
}

void draw_row(const Easel& easel, Work work) {
  constexpr float room_for_names = 220;
  const Button button = button_of(work);
  const Rect& row = easel.layout.of(button);
  const std::optional<Refusal> refusal = easel.game.refusal(DoWork{work});

  easel.canvas.box(row,
                   {ink::arcane.faded(refusal ? 0.04F : 0.2F),
                    ink::arcane.faded(refusal ? 0.02F : 0.05F), Gradient::across},
                   {.radius = row_radius});
  draw_highlight(easel, button, row_radius);
  {
    const Canvas::Fade fade(easel.canvas, refusal ? 0.5F : 1);
    draw_icon(easel, icon_of(work), row.from_left(name_column / 2), 24, refusal ? 0 : 1);
    easel.canvas.text(label_of(button, easel.state().phase), row.from_left(name_column),
                      type::name.within(terms_column - name_column - 4));
  }

  const float room = row.width - terms_column - right_padding;
  const Phrase terms = fullest_terms_within(
      easel, work, room >= room_for_names ? Detail::names : Detail::icons, room);
  const Canvas::Fade fade(easel.canvas, refusal == Refusal::no_actions ? 0.45F : 1);
  terms.draw(row.from_right(right_padding + terms.width()));
}

void draw_reminder(const Easel& easel) {
  const Rect& chip = easel.layout.work_reminder;
  draw_glass(easel.canvas, chip);
  const float key = draw_key(easel.canvas, easel.context.keys.work_panel, chip.from_left(9));
  easel.canvas.text(panel_title, chip.from_left(key + 17), type::heading.sized(19));
  easel.canvas.text(actions_left(easel.state()), chip.from_right(12),
                    type::note.flush_right().within(96));
}

}  // namespace

void draw_work_panel(const Easel& easel) {
  const WorkCorner corner = work_corner(easel.context, easel.state().phase);
  if (corner == WorkCorner::reminder) {
    draw_reminder(easel);
  } else if (corner == WorkCorner::panel) {
    const Rect& panel = easel.layout.work;
    draw_glass(easel.canvas, panel);
    draw_heading(easel, {panel.left + 14, panel.top + 2, panel.width - 28, 30});
    for (const Work work : all_of<Work>()) {
      draw_row(easel, work);
    }
    draw_main_button(easel, Button::end_day,
                     raid_would_end_run(easel.game) ? ink::blood : ink::ember);
  }
}

}  // namespace cataclysm::ui
