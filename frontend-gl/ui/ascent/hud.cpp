#include "ui/draw/hud.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "ui/ascent/draw.hpp"
#include "ui/ascent/memory.hpp"
#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;
using input::Action;

constexpr float padding = 12;
constexpr float icon_column = 27;
constexpr Paint xp_paint{Color::hex(0xc88c38), Color::hex(0x6c4016)};

const AscentRules& rules_of(const Easel& easel) {
  return easel.game.rules().ascent.value();
}

void draw_floor(const Easel& easel, const Rect& panel) {
  const std::string title = floor_in_words(easel.climb.shown.floor.number);
  const TextStyle style =
      shrunk_to_fit(easel.canvas, title, type::heading.sized(easel.page().pick(26, 21)).centred(),
                    panel.width - 2 * padding);
  easel.canvas.glow(Rect::around(panel.from_top(22), {panel.width, 70}),
                    ink::ember.faded(0.8F * std::abs(easel.climb.floor.flash)));
  easel.canvas.text(title, panel.from_top(easel.page().pick(21, 15)), style);
  if (!easel.compact()) {
    draw_flourish(easel.canvas, panel.from_top(41), panel.width - 2 * padding,
                  ink::gold.faded(0.7F));
  }
}

void draw_bars(const Easel& easel, const Rect& panel) {
  const Climber& climber = easel.climb.shown.climber;
  const std::int32_t most_hp = vitals_of(rules_of(easel), climber).hp;
  const std::int32_t next_level = xp_for_level(rules_of(easel), climber.level);
  Rect bar{panel.left + padding + icon_column, panel.top + easel.page().pick(52, 29),
           panel.width - 2 * padding - icon_column, 20};
  draw_emblem(easel, Subject::symbol, "hp", bar.from_left(10 - icon_column), 24);
  draw_gauge(easel, easel.climb.hp, bar, {static_cast<double>(most_hp), life_paint, true});
  draw_bar_lettering(easel.canvas, bar, "HP",
                     fmt::format("{} / {}", easel.climb.hp.value, most_hp));

  bar = {bar.left, bar.bottom() + easel.page().pick(5, 3), bar.width, 18};
  draw_emblem(easel, Subject::symbol, "xp", bar.from_left(10 - icon_column), 22);
  draw_gauge(easel, easel.climb.xp, bar, {static_cast<double>(next_level), xp_paint});
  draw_bar_lettering(easel.canvas, bar, fmt::format("Level {}", climber.level),
                     fmt::format("{} / {}", climber.xp, next_level));
}

void draw_talent(const Easel& easel, Talent talent, const Rect& cell) {
  const Climber& climber = easel.climb.shown.climber;
  const std::int32_t boost = climber.boost[talent];
  const Color color = color_of(talent);
  const float light = boost > 0 ? 0.3F + 0.2F * easel.motion.pulse(1.6F) : 0.14F;
  easel.canvas.box(cell, {color.faded(light), color.faded(0.03F), Gradient::across}, {.radius = 6});
  if (boost > 0) {
    easel.canvas.box(cell, color, {.radius = 6, .stroke = 1});
  }
  const std::int32_t own = vitals_of(rules_of(easel), climber).of(talent) - boost;
  if (easel.compact()) {
    Phrase(easel)
        .words(name_of(talent), type::label.sized(12).in(mix(color, ink::cream, 0.5F)))
        .gap(6)
        .words(std::to_string(own + boost),
               type::figure.sized(16).in(boost > 0 ? ink::leaf : ink::cream))
        .draw_centred(cell.centre());
    return;
  }
  draw_emblem(easel, Subject::symbol, key_of(talent), cell.from_left(20), 34);
  const glm::vec2 left = cell.from_left(41);
  Phrase(easel)
      .words(std::to_string(own), type::figure.sized(19))
      .words(boost > 0 ? fmt::format(" +{}", boost) : "", type::figure.sized(15).in(ink::leaf))
      .draw(left - glm::vec2(0, 8));
  easel.canvas.text(name_of(talent), left + glm::vec2(0, 12), type::caption);
}

void draw_score(const Easel& easel, const Rect& panel) {
  draw_glass(easel.canvas, panel);
  easel.canvas.glow(Rect::square(panel.from_left(27), 110),
                    ink::ember.faded(0.15F + 0.7F * std::abs(easel.climb.score.flash)));
  draw_emblem(easel, Subject::symbol, "score", panel.from_left(27), 36);
  easel.canvas.text(std::to_string(easel.climb.shown.score), panel.from_right(14) - glm::vec2(0, 8),
                    type::figure.sized(22).in(ink::gilt).flush_right().within(panel.width - 62));
  easel.canvas.text("SCORE", panel.from_right(13) + glm::vec2(0, 14), type::caption.flush_right());
}

/// A line dims once it is old, so that it is not taken for a remark on what happens now.
float opacity_of_line(float age) {
  constexpr float arrival_seconds = 0.3F;
  constexpr float fresh_seconds = 6;
  constexpr float stale_opacity = 0.5F;
  const float arriving = std::min(0.25F + age / arrival_seconds, 1.F);
  return arriving * std::clamp(1 + fresh_seconds - age, stale_opacity, 1.F);
}

// The line before stays above the new one, where there is room for both.
void draw_narration(const Easel& easel, const Rect& panel) {
  const TextStyle style = type::story.sized(easel.page().pick(22, 19)).centred();
  Canvas& canvas = easel.canvas;
  const Recital& recital = easel.climb.recital;
  const Rect room =
      Rect::around(panel.centre(), panel.size() - easel.page().pick({40, 10}, {20, 4}));
  const TextStyle faint = style.sized(17).in(ink::ash);
  const bool shows_both = !easel.compact() && !recital.earlier().empty() &&
                          canvas.width_of(recital.line(), style) <= room.width &&
                          canvas.width_of(recital.earlier(), faint) <= room.width;
  draw_glass(canvas, panel);
  const Canvas::Fade fade(canvas, opacity_of_line(recital.age()));
  if (shows_both) {
    canvas.text(recital.earlier(), panel.from_top(22), faint);
    canvas.text(recital.line(), panel.from_top(51), style);
  } else {
    draw_passage(canvas, recital.line(), room, style);
  }
}

void draw_place(const Easel& easel, const Carried* carried, const Rect& place) {
  easel.canvas.box(place, {ink::night.faded(0.8F), ink::fog.faded(0.5F)}, {.radius = 7});
  if (carried == nullptr) {
    draw_diamond(easel.canvas, place.centre(), place.width / 7, ink::lilac.faded(0.18F));
    easel.canvas.box(place, ink::lilac.faded(0.2F), {.radius = 7, .stroke = 1});
    return;
  }
  easel.canvas.glow(place, ink::arcane.faded(0.45F));
  easel.canvas.box(place, ink::gold.faded(0.6F), {.radius = 7, .stroke = 1});
  draw_item(easel, carried->kind, place.centre(), place.width * 0.86F);
}

/// In one row, or in two if they are larger so.
void draw_places(const Easel& easel, const Rect& room) {
  const Climber& climber = easel.climb.shown.climber;
  const auto places = static_cast<std::size_t>(places_of(rules_of(easel), climber));
  const bool two_rows = room.width / static_cast<float>(places) < room.height / 2;
  const std::size_t columns = std::max<std::size_t>(two_rows ? (places + 1) / 2 : places, 1);
  const float pitch =
      std::min(room.width / static_cast<float>(columns), room.height / (two_rows ? 2.F : 1.F));
  const glm::vec2 first = room.centre() - glm::vec2(columns - 1, two_rows ? 1 : 0) * pitch / 2.F;
  for (std::size_t place = 0; place < places; ++place) {
    const glm::vec2 position(place % columns, place / columns);
    draw_place(easel, place < climber.pack.size() ? &climber.pack[place] : nullptr,
               Rect::square(first + position * pitch, pitch * 0.9F));
  }
}

void draw_pack(const Easel& easel, const Rect& panel) {
  const float heading = easel.page().pick(66, 44);
  const bool beckons = !easel.context.viewing && easel.state().phase == Phase::floor &&
                       !easel.context.bout &&
                       !easel.state().ascent.climber.walker.is_between_tiles() &&
                       !underfoot(easel.game.ascent().value()).empty();
  draw_glass(easel.canvas, panel);
  draw_highlight(easel, pack_button, panel, 10);
  const glm::vec2 centre = panel.from_left(heading / 2 + 4);
  const std::string key =
      easel.context.viewing || easel.compact() ? "" : easel.context.key_for(Action::pack);
  draw_emblem(easel, Subject::symbol, "pack", centre - glm::vec2(0, key.empty() ? 0 : 12),
              easel.page().pick(42, 36));
  Phrase(easel).key(key).draw_centred(centre + glm::vec2(0, 22));
  draw_places(easel, {panel.left + heading + 2, panel.top + 6, panel.width - heading - 10,
                      panel.height - 12});
  if (beckons) {
    Lines lines(1, Phrase(easel));
    lines[0].words("Something lies here ", type::story.sized(18)).key(key);
    const glm::vec2 size = size_of_card(lines);
    draw_card(easel.canvas, lines,
              {panel.right() - size.x, panel.top - 6 - size.y, size.x, size.y});
  }
}

Lines teach(ClimbLesson lesson, const Easel& easel) {
  const Context& context = easel.context;
  const bool by_mouse = context.device == input::Device::keyboard;
  Lines lines(3, Phrase(easel));
  const auto write = [&lines](std::string_view title, std::string_view first,
                              std::string_view second) -> Phrase& {
    lines[0].words(title, type::hint_title);
    lines[1].words(first, type::hint);
    return lines[2].words(second, type::hint);
  };
  switch (lesson) {
    case ClimbLesson::opening:
      write("You saw it first", "A spell cast now", "takes no turn.");
      break;
    case ClimbLesson::fight:
      write("The floor waits", "A punch is sure to land.", "A spell grows with MIND.");
      break;
    case ClimbLesson::walk:
      if (context.by_touch()) {
        write("Find your feet", "Tap a tile to walk there,", "or step with the stick.");
        break;
      }
      if (!by_mouse) {
        write("Find your feet", "Step with the stick,", "or with ").key("D-pad");
        break;
      }
      write("Find your feet", "Click a tile to walk there,", "or step with ");
      for (const Action way : {Action::north, Action::west, Action::south, Action::east}) {
        lines[2].key(context.key_for(way));
      }
      break;
    case ClimbLesson::pack:
      write("You found something", "Use it, carry it or drop it.",
            context.by_touch() ? "Tap the pack to open it." : "Open the pack with ")
          .key(context.key_for(Action::pack));
      break;
    case ClimbLesson::ladder:
      write("Find the ladder", "There is no way back down,", "and lingering draws ghosts.");
      break;
  }
  return lines;
}

/// In the top right corner, where it covers neither floor nor fight.
void draw_lesson(const Easel& easel, const ClimbPlan& plan) {
  const ClimbLessons& lessons = easel.climb.lessons;
  if (!easel.context.hints || !lessons.current()) {
    return;
  }
  const Lines lines = teach(*lessons.current(), easel);
  const glm::vec2 size = size_of_card(lines);
  const Canvas::Fade fade(easel.canvas, lessons.opacity());
  draw_hint(easel.canvas, lines,
            {easel.layout.window.right() - padding - size.x,
             std::max(plan.score.bottom(),
                      easel.compact() ? easel.layout.of(Button::pause).bottom() : 0) +
                 padding,
             size.x, size.y});
  if (lessons.current() == ClimbLesson::pack) {
    draw_beacon(easel, plan.pack);
  }
}

}  // namespace

void draw_item(const Easel& easel, ItemKind item, const glm::vec2& centre, float side,
               float saturation) {
  draw_emblem(easel, Subject::item, id_of(art::trinket_for(rules_of(easel).of(item))), centre, side,
              saturation);
}

Color color_of(Talent talent) {
  return talent == Talent::body ? ink::ember : ink::arcane;
}

std::string percent_text(Chance chance) {
  return fmt::format("{:.0f}%", 100 * to_double(chance));
}

void draw_climber_panels(const Easel& easel) {
  const ClimbPlan plan(easel.context, easel.layout, easel.game);
  const Rect& panel = plan.climber;
  draw_glass(easel.canvas, panel);
  draw_floor(easel, panel);
  draw_bars(easel, panel);
  Rect cell{panel.left + padding, panel.top + easel.page().pick(104, 74),
            (panel.width - 2 * padding - 6) / 2, easel.page().pick(46, 24)};
  for (const Talent talent : all_of<Talent>()) {
    draw_talent(easel, talent, cell);
    cell.left += cell.width + 6;
  }
  if (plan.score.width > 0) {
    draw_score(easel, plan.score);
  }
}

void draw_parting_words(const Easel& easel) {
  constexpr float seconds_shown = 7;
  const Recital& recital = easel.climb.recital;
  if (recital.line().empty() || recital.age() > seconds_shown ||
      easel.state().phase != Phase::day) {
    return;
  }
  const Rect& messages = easel.layout.messages;
  const TextStyle style = type::story.sized(22).haloed(type::outline);
  const float width =
      std::min(easel.canvas.width_of(recital.line(), style) + 8, easel.page().width - 100);
  const Rect room = Rect::around(messages.from_top(messages.height + 4), {width, 28});
  const Canvas::Fade fade(easel.canvas, std::min(seconds_shown - recital.age(), 1.F));
  easel.canvas.box(room.grown(10), ink::night.faded(0.7F), {.radius = 24, .blur = 16});
  draw_passage(easel.canvas, recital.line(), room, style);
}

void draw_climb_hud(const Easel& easel) {
  const ClimbPlan plan(easel.context, easel.layout, easel.game);
  draw_climber_panels(easel);
  if (plan.narration.width > 0) {
    draw_narration(easel, plan.narration);
  }
  if (plan.pack.width > 0) {
    draw_pack(easel, plan.pack);
  }
  draw_thumb_controls(easel);
  if (easel.context.bout) {
    draw_choices(easel, plan);
  }
  draw_viewer_panel(easel);
}

void draw_climb(const Easel& easel, const render::Camera& camera) {
  const ClimbPlan plan(easel.context, easel.layout, easel.game);
  if (easel.context.bout) {
    draw_fighters(easel, plan, camera);
  }
  draw_climb_hud(easel);
  draw_countdown(easel);
  draw_lesson(easel, plan);
  if (easel.context.viewing) {
    draw_tooltip(easel);
  }
}

}  // namespace cataclysm::ui
