#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "input/navigation.hpp"
#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float tip_gap = 8;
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

/// What goes in with the wizard, which nothing else outside shows.
std::string describe_climber(const Game& game) {
  const Climber& climber = game.state().ascent.climber;
  const Vitals vitals = vitals_of(game.rules().ascent.value(), climber);
  const auto items = static_cast<std::int64_t>(climber.pack.size());
  return fmt::format("{} HP  ·  BODY {}  ·  MIND {}  ·  {}", vitals.hp, vitals.body, vitals.mind,
                     items == 0 ? "Empty pack" : counted(items, "item"));
}

Lines explain_climb(const Easel& easel) {
  const CampaignRules::Climb& climb = easel.game.rules().campaign->climb.value();
  Lines lines(4, Phrase(easel));
  lines[0].words("Go inside the tower, and find the ladder.", prose);
  lines[1].words("1 action", type::label).gap(7);
  lines[1]
      .amounts(amounts_of({.sanity = climb.sanity}), "", type::label)
      .words("  →  ", type::note);
  lines[1].words("a card, or ", type::label.in(ink::leaf));
  lines[1].amounts(amounts_of({.lore = climb.lore}), "+", type::label.in(ink::leaf));
  lines[2].words("A fall takes the pack, ", type::label.in(ink::rose));
  lines[2].amounts(amounts_of({.life = climb.fall_life, .sanity = climb.fall_sanity}), "",
                   type::label.in(ink::rose));
  lines[3].words(describe_climber(easel.game), type::note);
  return lines;
}

Lines explain_spell(const Easel& easel, Spell spell) {
  constexpr EnumArray<Spell, const char*> purposes{{
      "Burns the first raider that it meets.",
      "Strikes and repels all within the ring around the tower.",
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
  lines[0].words("Drink a potion. ", prose).key(easel.context.key_for(input::Action::drink));
  lines[1].amounts(amounts_of(easel.game.potion_effect()), "+", type::label.in(ink::leaf));
  return lines;
}

Lines explain_nightfall(const Easel& easel) {
  const Chance raid = easel.game.raid_chance();
  Lines lines(2, Phrase(easel));
  lines[0].words("Night falls. Unspent actions are lost.", prose);
  lines[1].words(
      fmt::format("{}% chance of a raid, which takes {} Mind", figure_text(100 * to_double(raid)),
                  figure_text(to_double(easel.game.raid_sanity_loss()))),
      type::label.in(raid_would_end_run(easel.game) ? ink::rose : ink::cream));
  return lines;
}

Lines explain_viewer(const Easel& easel, std::string_view name) {
  using input::ViewerKey;
  struct Help {
    Button button;
    std::string_view text;
    std::vector<ViewerKey> keys;
  };
  const bool climbs = easel.game.rules().is_ascent();
  const std::array<Help, 6> helps{{
      {Button::timeline,
       climbs ? "Drag to seek. Each step is a floor" : "Drag to seek. Red marks the raids",
       {ViewerKey::back, ViewerKey::forward}},
      {Button::previous_phase,
       climbs ? "Previous floor" : "Previous phase",
       {ViewerKey::previous_phase}},
      {Button::play, "Play or pause", {ViewerKey::play}},
      {Button::next_phase, climbs ? "Next floor" : "Next phase", {ViewerKey::next_phase}},
      {Button::speed, "Speed", {ViewerKey::slower, ViewerKey::faster}},
      {Button::take_over, "Play on from here, as a Practice run", {ViewerKey::take_over}},
  }};
  Lines lines;
  for (const Help& help : helps) {
    if (name == name_of(help.button)) {
      lines.emplace_back(easel).words(help.text, prose).gap(8);
      for (const ViewerKey key : easel.context.by_touch() ? std::vector<ViewerKey>() : help.keys) {
        lines.back().key(easel.context.label_of(key_for(key, easel.context.device)));
      }
    }
  }
  return lines;
}

/// Above or below `anchor`, and in line with its side if it lies in a corner of the window.
Rect draw_lines(const Easel& easel, const Lines& lines, const Rect& anchor) {
  if (lines.empty()) {
    return {};
  }
  const glm::vec2 size = size_of_card(lines);
  const Rect& window = easel.layout.window;
  const float across = anchor.left / (window.width - anchor.width);
  const bool above = anchor.top > window.centre().y;
  const float side = anchor.width > window.width * 0.9F ? 0.5F : std::round(2 * across) / 2;
  const Rect tip{anchor.left + side * (anchor.width - size.x),
                 above ? anchor.top - tip_gap - size.y : anchor.bottom() + tip_gap, size.x, size.y};
  draw_card(easel.canvas, lines, tip);
  return tip;
}

}  // namespace

Rect draw_tooltip(const Easel& easel) {
  const std::string& name = easel.hovered.empty() ? easel.context.focused : easel.hovered;
  const Layout& layout = easel.layout;
  const Phase phase = easel.state().phase;
  if (easel.context.viewing) {
    return draw_lines(easel, explain_viewer(easel, name), layout.viewer);
  }
  // In a raid it would cover the fight.
  if (phase == Phase::raid) {
    return {};
  }
  for (const Work work : all_of<Work>()) {
    if (name == name_of(button_of(work))) {
      return draw_lines(easel, explain_work(easel, work), layout.work);
    }
  }
  for (const Spell spell : all_of<Spell>()) {
    if (name == name_of(button_of(spell))) {
      return draw_lines(easel, explain_spell(easel, spell), layout.dock);
    }
  }
  if (name == name_of(Button::climb)) {
    return draw_lines(easel, explain_climb(easel), layout.work);
  }
  if (name == name_of(Button::potion)) {
    return draw_lines(easel, explain_potion(easel),
                      easel.compact() ? layout.of(Button::potion) : layout.stock);
  }
  const bool at_nightfall = name == name_of(Button::end_day) && phase == Phase::day;
  return at_nightfall ? draw_lines(easel, explain_nightfall(easel), layout.work) : Rect{};
}

}  // namespace cataclysm::ui
