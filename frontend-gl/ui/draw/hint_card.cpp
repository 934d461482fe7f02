#include <algorithm>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/field/plan.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using input::Action;

constexpr TextStyle title_style = type::hint_title;
constexpr TextStyle advice_style = type::hint;

/// Two lines, and the part of the HUD that they speak of.
struct Hint {
  Phrase title;
  Phrase text;
  std::optional<Rect> subject;
};

/// Adds how to press one of the work panel's buttons, or the end of the day.
Phrase& how_to_press(Phrase& text, const Context& context, input::Key step) {
  if (!context.by_gamepad()) {
    return text.words(context.by_touch() ? "Tap " : "Click ", advice_style);
  }
  return text.key(context.label_of(step)).key(context.label_of(input::Key::pad_a)).gap(4);
}

void teach_day(Hint& hint, Lesson lesson, const Easel& easel) {
  const Context& context = easel.context;
  const Layout& layout = easel.layout;
  if (lesson == Lesson::work) {
    const bool by_day = easel.state().phase == Phase::day;
    hint.title.words(by_day ? "Prepare before night falls" : "There is time for more work",
                     title_style);
    how_to_press(hint.text, context, input::Key::pad_down)
        .words(easel.compact() ? "a work. Research is a good start."
                               : "a work to spend an action. Research is a good start.",
               advice_style);
    hint.subject = layout.work;
  } else if (lesson == Lesson::end_day) {
    hint.title.words("The work is done", title_style);
    how_to_press(hint.text, context, input::Key::pad_down)
        .words(
            fmt::format("“{}” when you are ready.", label_of(Button::end_day, easel.state().phase)),
            advice_style);
    hint.subject = layout.of(Button::end_day);

  } else if (lesson == Lesson::move) {
    hint.title.words("Stretch your legs", title_style);
    hint.text.words("Run with ", advice_style).key(context.key_for(Action::left));
    hint.text.key(context.key_for(Action::right)).words(" and jump with ", advice_style);
    hint.text.key(context.key_for(Action::jump));
  } else {
    hint.title.words("Each raid wears down your Mind", title_style);
    hint.text.words("Anchor sanity restores it. At 0, you lose.", advice_style);
    hint.subject = layout.of(Button::anchor);
  }
}

void teach_keys(Hint& hint, Lesson lesson, const Easel& easel) {
  const Context& context = easel.context;
  if (lesson == Lesson::cast) {
    const bool by_mouse = context.device == input::Device::keyboard;

    hint.text.words(by_mouse ? "Aim with the mouse. Hold " : "Hold ", advice_style);
    hint.text.key(context.key_for(Action::cast));
    hint.text.words(by_mouse ? " to cast." : " to cast at the nearest.", advice_style);
  } else if (lesson == Lesson::spells) {
    hint.text.key(context.key_for(Action::moon_ward));
    hint.text.words(" chooses Moon Ward, for all in its ring.", advice_style);
    hint.subject = easel.layout.of(Button::moon_ward);
  } else if (lesson == Lesson::dodge) {
    hint.text.words("Step away, or jump with ", advice_style).key(context.key_for(Action::jump));
  } else {
    hint.text.words("Drink a potion with ", advice_style).key(context.key_for(Action::drink));
    hint.subject = easel.layout.of(Button::potion);
  }
}

void teach_thumbs(Hint& hint, Lesson lesson, const Layout& layout) {
  if (lesson == Lesson::cast) {
    hint.text.words("Hold CAST, or touch the field to aim.", advice_style);
  } else if (lesson == Lesson::spells) {
    hint.text.words("Moon Ward strikes all in its ring.", advice_style);
    hint.subject = layout.of(Button::moon_ward);
  } else if (lesson == Lesson::dodge) {
    hint.text.words("Step away, or push the stick up to jump.", advice_style);
  } else {
    hint.text.words("Tap the potion to drink it.", advice_style);
    hint.subject = layout.of(Button::potion);
  }
}

void teach_night(Hint& hint, Lesson lesson, const Easel& easel) {
  std::string_view title = "You are badly hurt";
  if (lesson == Lesson::cast) {
    title = easel.game.campaign() ? "Fight beside your sentries"
                                  : "Banish every raider to see the dawn";
  } else if (lesson == Lesson::spells) {
    title = "Too many at the tower?";
  } else if (lesson == Lesson::dodge) {
    title = "Raiders wind up before they strike";
  }
  hint.title.words(title, title_style);
  if (easel.context.by_touch()) {
    teach_thumbs(hint, lesson, easel.layout);
  } else {
    teach_keys(hint, lesson, easel);
  }
}

void teach_turn(Hint& hint, Lesson lesson, const Easel& easel) {
  const Context& context = easel.context;
  const bool by_mouse = !context.by_gamepad();
  const auto by_pad = [&](std::string_view what) {
    hint.text.key("D-pad").words(fmt::format(" to choose {}, then ", what), advice_style);
    hint.text.key(context.label_of(input::Key::pad_a));
  };
  if (lesson == Lesson::pick_card) {
    hint.title.words("Raise sentries before the wave", title_style);
    if (by_mouse) {
      hint.text.words(context.by_touch() ? "Tap a card, or drag it onto a plinth."
                                         : "Click a card, or drag it onto a plinth.",
                      advice_style);
    } else {
      by_pad("a card");
    }
  } else if (lesson == Lesson::place_card) {
    hint.title.words("Guard the side they come from", title_style);
    if (by_mouse) {
      hint.text.words(context.by_touch() ? "Tap a lit plinth to see its reach."
                                         : "Point at a lit plinth, and click.",
                      advice_style);
    } else {
      by_pad("a lit plinth");
    }
  } else if (lesson == Lesson::call_wave) {
    hint.title.words("Your cards are played", title_style);
    hint.text.words("Call the wave when you are ready.", advice_style);
  } else {
    hint.title.words("A lull between waves", title_style);
    hint.text.words("Play a card, then call the next.", advice_style);
  }
}

/// Empty if the moment has none to show.
std::optional<Hint> hint_for(const Lessons& lessons, const Easel& easel) {
  const std::optional<Lesson> lesson = lessons.current();
  if (!lesson) {
    return std::nullopt;
  }
  Hint hint{Phrase(easel), Phrase(easel)};
  if (is_of_turn(*lesson)) {
    teach_turn(hint, *lesson, easel);
  } else if (*lesson < Lesson::work) {
    teach_night(hint, *lesson, easel);
  } else if (work_corner(easel.context, easel.state().phase) == WorkCorner::panel) {
    teach_day(hint, *lesson, easel);
  } else {
    return std::nullopt;
  }
  return hint;
}

bool hint_is_on_top(const Easel& easel) {
  return easel.compact() || is_turn(easel.state());
}

}  // namespace

void draw_hint(Canvas& canvas, const Lines& lines, const Rect& card) {
  canvas.box(card, ink::ember.faded(0.35F), {.radius = 10, .blur = 10});
  draw_card(canvas, lines, card);
  canvas.box(card, ink::ember, {.radius = 8, .stroke = 1.5F});
}

void draw_beacon(const Easel& easel, const Rect& rect) {
  const float throb = easel.motion.pulse(1.6F);
  easel.canvas.box(rect.grown(2 + 2 * throb), ink::ember.faded(0.95F - 0.5F * throb),
                   {.radius = 10, .stroke = 2});
}

float draw_top_hint(const Easel& easel, const Lessons& lessons, const Rect& area) {
  const std::optional<Hint> hint = hint_for(lessons, easel);
  if (!hint || !hint_is_on_top(easel)) {
    return 0;
  }
  const Lines lines{hint->title, hint->text};
  const glm::vec2 size = size_of_card(lines);
  const Canvas::Fade fade(easel.canvas, lessons.opacity());
  draw_hint(easel.canvas, lines, Rect::around(area.from_top(size.y / 2 + 2), size));
  return size.y + 6;
}

void draw_hint_card(const Easel& easel, const Lessons& lessons, const Rect& tooltip) {
  const std::optional<Hint> hint = hint_for(lessons, easel);
  if (!hint) {
    return;
  }
  const Lines lines{hint->title, hint->text};
  const glm::vec2 size = size_of_card(lines);
  const Rect& dock = easel.layout.dock;
  const Rect card{dock.left, dock.top - 12 - size.y, std::max(size.x, dock.width), size.y};
  const Canvas::Fade fade(easel.canvas, lessons.opacity());
  if (!hint_is_on_top(easel) && !card.overlaps(tooltip)) {
    draw_hint(easel.canvas, lines, card);
  }
  if (hint->subject) {
    draw_beacon(easel, *hint->subject);
  }
}

}  // namespace cataclysm::ui
