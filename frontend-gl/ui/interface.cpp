#include "ui/interface.hpp"

#include <optional>
#include <utility>

#include "canvas/canvas.hpp"
#include "ui/ascent/draw.hpp"
#include "ui/ascent/memory.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/buttons.hpp"
#include "ui/damage_numbers.hpp"
#include "ui/draw/field.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/world_marks.hpp"
#include "ui/field/turn.hpp"
#include "ui/lessons.hpp"
#include "ui/messages.hpp"
#include "ui/motion.hpp"
#include "ui/pages/campaign_pages.hpp"

namespace cataclysm::ui {
namespace {

void draw_panels(const Easel& easel) {
  draw_status_panel(easel);
  draw_stock_panel(easel);
  draw_work_panel(easel);
  if (shows_dock(easel.context, easel.state())) {
    draw_spell_dock(easel);
  }
  draw_thumb_controls(easel);
  draw_viewer_panel(easel);
  draw_countdown(easel);
}

std::optional<Field> field_of(const Easel& easel) {
  return easel.game.campaign() ? std::make_optional<Field>(easel) : std::nullopt;
}

std::string hovered_in(const Widgets& widgets, const Context& context) {
  const Widget* const widget = widget_under_pointer(widgets, context);
  return widget == nullptr ? "" : widget->name;
}

}  // namespace

struct Interface::Parts {
  explicit Parts(const art::Atlas& icons) : atlas(icons) {}

  void draw_messages(const Easel& easel, Rect area) const {
    area.top += easel.context.hints ? draw_top_hint(easel, lessons, area) : 0;
    draw_message_stack(easel, messages, area);
  }

  void draw_field(const Field& field) const {
    const Easel& easel = field.easel;
    if (is_turn(easel.state())) {
      draw_forecast(field);
      draw_turn_buttons(field);

    } else if (easel.state().phase == Phase::raid) {
      draw_wave_panel(field);
    }
    if (!draw_boss_warning(field)) {
      draw_messages(easel, field.plan.messages);
    }
    draw_tray(field);
  }

  /// `field` is empty in Classic.
  void draw_hud(const Easel& easel, const std::optional<Field>& field) const {
    if (field) {
      draw_field(*field);
    } else {
      draw_messages(easel, easel.layout.messages);
    }
    draw_panels(easel);
    if (field) {
      draw_hand(*field, hand);
    }
  }

  /// What fades out as a screen opens.
  void draw_last_hud(const Easel& easel) const {
    if (is_inside(easel.context, easel.game)) {
      draw_climb_hud(easel);
    } else {
      draw_hud(easel, field_of(easel));
    }
  }

  void draw_play(const Easel& easel, const view::GameView& view, const render::Camera& camera,
                 std::span<const glm::vec3> raider_offsets) const {
    const std::optional<Field> field = field_of(easel);
    if (field) {
      draw_plinth_marks(*field);
    }
    draw_health_bars(easel, view, camera, raider_offsets);
    draw_damage_numbers(easel, damage_numbers, camera);
    if (easel.state().phase == Phase::raid) {
      draw_edge_markers(easel, camera);
    }
    draw_hud(easel, field);
    draw_parting_words(easel);
    const Rect tooltip = draw_tooltip(easel);
    if (easel.context.hints) {
      draw_hint_card(easel, lessons, tooltip);
    }
    if (field) {
      draw_field_tooltip(*field);
    }
  }

  const art::Atlas& atlas;
  art::Gallery gallery;
  Canvas canvas;
  Messages messages;
  Lessons lessons;
  DamageNumbers damage_numbers;
  Motion motion;
  HandMotion hand;
  ClimbMemory climb;
};

Interface::Interface(const art::Atlas& atlas) : parts_(std::make_unique<Parts>(atlas)) {}

Interface::~Interface() = default;

void Interface::reset(const Game& game) {
  parts_->lessons = {};
  parts_->damage_numbers = {};
  parts_->hand = {};
  parts_->climb.reset(game);
  parts_->messages.reset(game);
  parts_->motion.reset(game);
}

void Interface::update(const Context& context, const view::GameView& view, float seconds) {
  const float seconds_of_play = context.screen == Screen::playing ? seconds : 0;
  const bool frozen = context.viewing && !context.viewing->pace.playing;
  const float seconds_outside = view.is_inside() ? 0 : seconds_of_play;
  parts_->messages.update(view.game, view.events, seconds_outside);
  // By day the work panel lies where the stick would be.
  if (context.by_touch()) {
    parts_->lessons.learn(Lesson::move);
  }
  parts_->lessons.update(view.game, view.events, context.hints ? seconds_outside : 0,
                         context.held.has_value());
  parts_->climb.update(context, view, frozen ? 0 : seconds);
  parts_->damage_numbers.update(view, frozen ? 0 : seconds_of_play);
  parts_->motion.set_calm(context.settings.reduced_flashes);
  const std::string hovered = hovered_in(widgets_of(context, view.game), context);
  parts_->motion.update(view.game, context.screen, hovered, seconds);
  if (view.game.campaign() && context.screen == Screen::playing) {
    parts_->hand.update(FieldPlan(context, Layout(context), view.game), view.events,
                        held_card(context), attended(context, view.game, hovered), seconds);
  }
}

void Interface::observe_text(canvas::TextObserver observer) {
  parts_->canvas.observe_text(std::move(observer));
}

void Interface::draw(const Context& context, const view::GameView& view,
                     const render::Camera& camera, std::span<const glm::vec3> raider_offsets) {
  if (context.size().x <= 0 || context.size().y <= 0) {
    return;
  }
  if (shows_choice_in_play(context, view.game)) {
    draw_layer(choice_in_play(context, view.game), view, camera, raider_offsets);
  }
  draw_layer(context, view, camera, raider_offsets);
}

void Interface::draw_layer(const Context& context, const view::GameView& view,
                           const render::Camera& camera,
                           std::span<const glm::vec3> raider_offsets) {
  const Layout layout(context);
  const Widgets widgets = widgets_of(context, view.game);
  const Easel easel{.canvas = parts_->canvas,
                    .atlas = parts_->atlas,
                    .gallery = parts_->gallery,
                    .layout = layout,
                    .context = context,
                    .game = subject_of(context, view.game),
                    .motion = parts_->motion,
                    .climb = parts_->climb,
                    .widgets = widgets,
                    .hovered = hovered_in(widgets, context)};

  easel.canvas.begin(context.size(), layout.scale);
  if (shows_choice_in_play(context, view.game)) {
    draw_viewer_panel(easel);
  } else if (context.screen == Screen::playing && view.is_inside()) {
    draw_climb(easel, camera);
  } else if (context.screen == Screen::playing) {
    parts_->draw_play(easel, view, camera, raider_offsets);
  } else {
    const float entrance = easel.motion.entrance();
    if (entrance < 1) {
      const Canvas::Fade fade_out(easel.canvas, 1 - entrance);
      parts_->draw_last_hud(easel);
    }
    const Canvas::Fade fade_in(easel.canvas, entrance);
    draw_screen(easel);
  }
  draw_second_tap_tag(easel);
  draw_cursor(easel, camera);
  easel.canvas.flush();
}

}  // namespace cataclysm::ui
