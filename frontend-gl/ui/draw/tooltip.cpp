#include <algorithm>
#include <cmath>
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

using Lines = std::vector<Phrase>;

constexpr float padding = 12;
constexpr float leading = 21;
constexpr float gap = 8;
constexpr TextStyle prose = type::story.sized(18);

Lines explain_work(const Easel& easel, Work work) {
  constexpr EnumArray<Work, const char*> purposes{{
      "Bottle a cure for body and mind.",
      "Lore strengthens every spell and ward.",
      "Set fallen stones back in their place.",
      "Ward takes the blows meant for the tower.",
      "Say your own name until it holds.",
  }};
  const WorkTerms terms = easel.game.terms(work);
  Lines lines(2, Phrase(easel));
  lines[0].words(purposes[work], prose);
  lines[1].words("1 action", type::label).gap(7).amounts(amounts_of(terms.cost), "", type::label);
  lines[1]
      .words("  →  ", type::note)
      .amounts(amounts_of(terms.gain), "+", type::label.in(ink::leaf));
  return lines;
}

Lines explain_spell(const Easel& easel, Spell spell) {
  constexpr EnumArray<Spell, const char*> purposes{{
      "Burns the first raider that it meets.",
      "Throws raiders back from the tower.",
      "Pierces every raider in its path.",
  }};
  const SpellTerms terms = easel.game.terms(spell);
  Lines lines(2, Phrase(easel));
  lines[0].words(purposes[spell], prose);
  lines[1].words(fmt::format("{} damage  ·  {} s cooldown", figure_text(to_double(terms.damage)),
                             figure_text(to_double(terms.cooldown))),
                 type::label);
  return lines;
}

Lines explain_potion(const Easel& easel) {
  Lines lines(2, Phrase(easel));
  lines[0].words(fmt::format("Click or press {} to drink.", easel.context.keys.potion), prose);
  lines[1].amounts(amounts_of(easel.game.potion_effect()), "+", type::label.in(ink::leaf));
  return lines;
}

Lines explain_nightfall(const Easel& easel) {
  Lines lines(2, Phrase(easel));
  lines[0].words("Night falls. Unspent actions are lost.", prose);
  lines[1].words(fmt::format("{}% chance of a raid, which takes {} Mind",
                             figure_text(100 * to_double(easel.game.rules().night.raid_chance)),
                             figure_text(to_double(easel.game.raid_sanity_loss()))),
                 type::label.in(raid_would_end_run(easel.game) ? ink::rose : ink::cream));
  return lines;
}

/// Above or below `anchor`, and in line with its side if it lies in a corner of the window.
void draw_lines(const Easel& easel, const Lines& lines, const Rect& anchor) {
  glm::vec2 size(0, leading * static_cast<float>(lines.size()) + padding);
  for (const Phrase& line : lines) {
    size.x = std::max(size.x, line.width() + 2 * padding);
  }
  const Rect& window = easel.layout.window;
  const float across = anchor.left / (window.width - anchor.width);
  const bool above = anchor.top > window.centre().y;
  const Rect tip{anchor.left + std::round(2 * across) / 2 * (anchor.width - size.x),
                 above ? anchor.top - gap - size.y : anchor.bottom() + gap, size.x, size.y};
  draw_glass(easel.canvas, tip, 8);

  glm::vec2 left(tip.left + padding, tip.top + (padding + leading) / 2);
  for (const Phrase& line : lines) {
    line.draw(left);
    left.y += leading;
  }
}

}  // namespace

void draw_tooltip(const Easel& easel) {
  const std::optional<Button> button = easel.hovered ? easel.hovered : easel.focused;
  const Phase phase = easel.state().phase;
  // In a raid it would cover the fight.
  if (!button || phase == Phase::raid) {
    return;
  }
  for (const Work work : all_of<Work>()) {
    if (button == button_of(work)) {
      draw_lines(easel, explain_work(easel, work), easel.layout.work);
    }
  }
  for (const Spell spell : all_of<Spell>()) {
    if (button == button_of(spell)) {
      draw_lines(easel, explain_spell(easel, spell), easel.layout.dock);
    }
  }
  if (button == Button::potion) {
    draw_lines(easel, explain_potion(easel), easel.layout.stock);
  } else if (button == Button::end_day && phase == Phase::day) {
    draw_lines(easel, explain_nightfall(easel), easel.layout.work);
  }
}

}  // namespace cataclysm::ui
