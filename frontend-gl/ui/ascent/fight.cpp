#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <variant>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "scene/diorama/framing.hpp"
#include "ui/ascent/draw.hpp"
#include "ui/ascent/memory.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using input::Action;

constexpr float radius = 10;
/// Narrower than this, a button has a small picture and no key.
constexpr float roomy_width = 200;

// In world units. A callout starts above the tallest head, clear of a blow's flash.
constexpr float callout_height = 2.75F;
constexpr float callout_rise = 0.7F;

/// What a button of the fight says.
struct Choice {
  std::string_view symbol;
  Color color;
  std::string effect;
  std::string caveat;
  bool is_free = false;
};

Choice choice_for(Action tactic, const Easel& easel) {
  const Ascent& shown = easel.climb.shown;
  const Vitals vitals = vitals_of(easel.game.rules().ascent.value(), shown.climber);
  const auto damage = [&vitals](Attack attack) {
    return fmt::format("{} damage", damage_of(attack, vitals));
  };
  switch (tactic) {
    case Action::punch:
      return {"punch", color_of(Talent::body), damage(Attack::punch), "Never fails"};
    case Action::spell:
      return {"fireball", color_of(Talent::mind), damage(Attack::spell),
              percent_text(spell_failure(vitals.mind)) + " to fail", shown.fight.opening};
    case Action::use_item: {
      const auto items = static_cast<std::int64_t>(shown.climber.pack.size());
      return {"pack", ink::gold, items == 0 ? "Pack is empty" : counted(items, "item"),
              "Takes a turn"};
    }
    default:
      return {"flee", ink::lilac, "Try your luck", "May cost a turn"};
  }
}

/// Whether the recording is about to make this choice.
bool is_pointed_out(Action tactic, const Context& context) {
  if (!context.viewing || !context.viewing->next_command || context.bout->beat) {
    return false;
  }
  const Command& next = *context.viewing->next_command;
  const Request request = request_for(tactic);
  const auto* const command = std::get_if<Command>(&request);
  return command == nullptr ? std::holds_alternative<UseItem>(next) : *command == next;
}

void draw_opening_tag(const Easel& easel, const Rect& button) {
  easel.canvas.box(button, ink::gilt, {.radius = radius, .stroke = 1.5F});
  draw_gold_tag(easel, "FREE OPENING", button.from_top(easel.page().pick(-1, -4)));
}

void draw_choice(const Easel& easel, Action tactic, const Rect& rect) {
  Canvas& canvas = easel.canvas;
  const Choice choice = choice_for(tactic, easel);
  const bool roomy = rect.width >= roomy_width;
  const Widget pane{.name = std::string(name_of(tactic)),
                    .rect = rect,
                    .lit = is_pointed_out(tactic, easel.context)};
  draw_pane(easel, pane, radius);

  const Page& page = easel.page();
  const float picture = page.pick(roomy ? 30 : 18, 24);
  const glm::vec2 centre = rect.from_left(picture * 1.4F);
  canvas.glow(Rect::square(centre, picture * 3.4F), choice.color.faded(0.4F));
  draw_medallion(canvas, centre, picture, choice.color);
  draw_emblem(easel, art::Subject::symbol, choice.symbol, centre, picture * 1.6F);

  const float left = rect.left + picture * 2.8F;
  const float room = rect.right() - left - 6;
  canvas.text(pane.name, {left, rect.top + page.pick(24, 17)},
              type::heading.sized(page.pick(24, 22)).within(room));
  canvas.text(choice.effect, {left, rect.top + page.pick(48, 37)},
              type::label.sized(14).within(room));
  canvas.text(choice.caveat, {left, rect.top + page.pick(66, 54)}, type::note.within(room));
  if (roomy && !easel.context.viewing) {
    Phrase key(easel);
    key.key(easel.context.key_for(tactic))
        .draw({rect.right() - 8 - key.width(), rect.bottom() - 20});
  }
  if (choice.is_free) {
    draw_opening_tag(easel, rect);
  }
}

void draw_plate(const Easel& easel, const glm::vec2& centre, std::string_view name,
                const Gauge& gauge, const Scale& scale) {
  constexpr glm::vec2 bar_size{150, 12};
  const Rect bar = Rect::around(centre + glm::vec2(0, 12), bar_size);
  easel.canvas.box(Rect::around(centre, {190, 46}), ink::night.faded(0.6F),
                   {.radius = 22, .blur = 14});
  easel.canvas.text(name, centre - glm::vec2(0, 10),
                    type::name.sized(22).haloed(type::outline).centred().within(210));
  draw_gauge(easel, gauge, bar, scale);
}

void draw_callout(const Easel& easel, const Callout& callout, const glm::vec2& place) {
  constexpr std::array colors{ink::gold, Color::hex(0xff6a1e), ink::lilac, ink::leaf};
  constexpr auto sizes = std::to_array<float>({40, 52, 28, 28});
  const bool hurts = callout.over == Fighter::climber && callout.tone == Tone::hit;
  const Color color = hurts ? Color::hex(0xff4a5a) : colors.at(index_of(callout.tone));
  const TextStyle& face = callout.tone <= Tone::critical ? type::label : type::story;
  // Few sizes only, since each one takes room in the glyph sheet.
  const float pop = 4 * std::round(std::max(3 - 22 * callout.progress, 0.F));

  const Canvas::Fade fade(easel.canvas, std::min(3 * (1 - callout.progress), 1.F));
  easel.canvas.text(callout.text, place,
                    face.sized(sizes.at(index_of(callout.tone)) + pop)
                        .in({mix(color, ink::cream, 0.7F), color})
                        .haloed(type::outline)
                        .centred());
  if (callout.tone == Tone::critical) {
    easel.canvas.text("CRITICAL", place - glm::vec2(0, 38),
                      type::caption.sized(14).in(ink::cream).haloed(type::outline).centred());
  }
}

}  // namespace

void draw_choices(const Easel& easel, const ClimbPlan& plan) {
  constexpr float rise = 18;
  const float entrance = easel.climb.fight_entrance;
  const bool is_over = easel.context.bout.value().is_over();
  const Canvas::Fade fade(easel.canvas, entrance * (is_over ? 0.45F : 1));
  for (std::size_t index = 0; index < tactics.size(); ++index) {
    draw_choice(easel, tactics.at(index),
                plan.choices.at(index).moved({0, -rise * (1 - entrance) * (1 - entrance)}));
  }
}

void draw_fighters(const Easel& easel, const ClimbPlan& plan, const render::Camera& camera) {
  const view::Bout& bout = easel.context.bout.value();
  const ClimbMemory& climb = easel.climb;
  const AscentRules& rules = easel.game.rules().ascent.value();
  const scene::Marks marks = scene::marks_for(bout, climb.shown.floor.open);
  const auto above = [&](const glm::vec3& feet, float height) {
    return camera.to_pixel(feet + glm::vec3(0, height, 0)) / easel.layout.scale;
  };
  const auto under = [&](const glm::vec3& feet) {
    const glm::vec2 place = above(feet, 0);
    return glm::vec2(place.x, std::min(place.y + 40, plan.choices.front().top - 38));
  };
  {
    const Canvas::Fade fade(easel.canvas, climb.fight_entrance * climb.fight_entrance);
    const double most_hp = vitals_of(rules, climb.shown.climber).hp;
    draw_plate(easel, under(marks.climber), "You", climb.hp, {most_hp, life_paint, true});
    draw_plate(easel, under(marks.foe), title_case(rules.of(bout.kind).name), climb.foe_hp,
               {static_cast<double>(bout.foe_max_hp), life_paint});
  }
  for (const Callout& callout : climb.callouts) {
    const float left = 1 - callout.progress;
    draw_callout(easel, callout,
                 above(callout.over == Fighter::climber ? marks.climber : marks.foe,
                       callout_height + callout_rise * (1 - left * left)));
  }
}

}  // namespace cataclysm::ui
