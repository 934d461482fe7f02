#include "ui/interface.hpp"

#include <utility>

#include "canvas/canvas.hpp"
#include "ui/damage_numbers.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/world_marks.hpp"
#include "ui/lessons.hpp"
#include "ui/messages.hpp"
#include "ui/motion.hpp"

namespace cataclysm::ui {
namespace {

void draw_hud(const Easel& easel, const Messages& messages) {
  draw_message_stack(easel, messages);
  draw_status_panel(easel);
  draw_stock_panel(easel);
  draw_work_panel(easel);
  draw_spell_dock(easel);
  draw_viewer_panel(easel);
  draw_countdown(easel);
}

std::string hovered_in(const Widgets& widgets, const Context& context) {
  const Widget* const widget = widget_under_pointer(widgets, context);
  return widget == nullptr ? "" : widget->name;
}

}  // namespace

struct Interface::Parts {
  explicit Parts(const art::Atlas& icons) : atlas(icons) {}

  void draw_play(const Easel& easel, const view::GameView& view, const render::Camera& camera,
                 std::span<const glm::vec3> raider_offsets) const {
    draw_health_bars(easel, view, camera, raider_offsets);
    draw_damage_numbers(easel, damage_numbers, camera);
    if (easel.state().phase == Phase::raid) {
      draw_edge_markers(easel, camera);
    }
    draw_hud(easel, messages);
    const Rect tooltip = draw_tooltip(easel);
    if (easel.context.hints) {
      draw_hint_card(easel, lessons, tooltip);
    }
  }

  const art::Atlas& atlas;
  Canvas canvas;
  Messages messages;
  Lessons lessons;
  DamageNumbers damage_numbers;
  Motion motion;
};

Interface::Interface(const art::Atlas& atlas) : parts_(std::make_unique<Parts>(atlas)) {}

Interface::~Interface() = default;

void Interface::reset(const Game& game) {
  parts_->lessons = {};
  parts_->damage_numbers = {};
  parts_->messages.reset(game);
  parts_->motion.reset(game);
}

void Interface::update(const Context& context, const view::GameView& view, float seconds) {
  const float seconds_of_play = context.screen == Screen::playing ? seconds : 0;
  const bool frozen = context.viewing && !context.viewing->pace.playing;
  parts_->messages.update(view.game, view.events, seconds_of_play);
  parts_->lessons.update(view.game, view.events, context.hints ? seconds_of_play : 0);
  parts_->damage_numbers.update(view, frozen ? 0 : seconds_of_play);
  parts_->motion.set_calm(context.settings.reduced_flashes);
  parts_->motion.update(view.game, context.screen,
                        hovered_in(widgets_of(context, view.game), context), seconds);
}

void Interface::observe_text(canvas::TextObserver observer) {
  parts_->canvas.observe_text(std::move(observer));
}

void Interface::draw(const Context& context, const view::GameView& view,
                     const render::Camera& camera, std::span<const glm::vec3> raider_offsets) {
  if (context.size().x <= 0 || context.size().y <= 0) {
    return;
  }
  const Layout layout(context);
  const Widgets widgets = widgets_of(context, view.game);
  const Easel easel{.canvas = parts_->canvas,
                    .atlas = parts_->atlas,
                    .layout = layout,
                    .context = context,
                    .game = view.game,
                    .motion = parts_->motion,
                    .widgets = widgets,
                    .hovered = hovered_in(widgets, context)};

  easel.canvas.begin(context.size(), layout.scale);
  if (context.screen == Screen::playing) {
    parts_->draw_play(easel, view, camera, raider_offsets);
  } else {
    const float entrance = easel.motion.entrance();
    if (entrance < 1) {
      const Canvas::Fade fade_out(easel.canvas, 1 - entrance);
      draw_hud(easel, parts_->messages);
    }
    const Canvas::Fade fade_in(easel.canvas, entrance);
    draw_screen(easel);
  }
  draw_cursor(easel, camera);
  easel.canvas.flush();
}

}  // namespace cataclysm::ui
