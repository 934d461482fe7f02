#include "ui/interface.hpp"

#include "canvas/canvas.hpp"
#include "ui/buttons.hpp"
#include "ui/damage_numbers.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/world_marks.hpp"
#include "ui/focus.hpp"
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
  draw_corner_chips(easel);
  draw_tooltip(easel);
}

void draw_screen(const Easel& easel, const Messages& messages) {
  const float entrance = easel.motion.entrance();
  if (entrance < 1) {
    const Canvas::Fade fade_out(easel.canvas, 1 - entrance);
    draw_hud(easel, messages);
  }
  const Canvas::Fade fade_in(easel.canvas, entrance);
  if (easel.context.screen == Screen::start) {
    draw_start_screen(easel);
  } else if (easel.context.screen == Screen::defeat) {
    draw_defeat_screen(easel);
  } else {
    draw_pause_screen(easel);
  }
}

}  // namespace

struct Interface::Parts {
  explicit Parts(const art::Atlas& icons) : atlas(icons) {}

  const art::Atlas& atlas;
  Canvas canvas;
  Focus focus;
  Messages messages;
  DamageNumbers damage_numbers;
  Motion motion;
};

Interface::Interface(const art::Atlas& atlas) : parts_(std::make_unique<Parts>(atlas)) {}

Interface::~Interface() = default;

void Interface::reset(const Game& game) {
  parts_->focus = {};
  parts_->damage_numbers = {};
  parts_->messages.reset(game);
  parts_->motion.reset(game);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it pairs with `click`.
bool Interface::covers_pointer(const Context& context, const Game& game) const {
  return panel_under_pointer(context, game.state().phase);
}

std::optional<Request> Interface::click(const Context& context, const Game& game) {
  // The pointer takes over from the keyboard, whose focus would otherwise keep a tooltip up.
  parts_->focus = {};
  const std::optional<Button> button = button_under_pointer(context, game.state().phase);
  return button ? std::optional(request_of(*button)) : std::nullopt;
}

std::optional<Request> Interface::navigate(const Context& context, const Game& game,
                                           Navigation step) {
  return parts_->focus.navigate(context, game.state().phase, step);
}

void Interface::update(const Context& context, const view::GameView& view, float seconds) {
  const Phase phase = view.game.state().phase;
  const float seconds_of_play = context.screen == Screen::playing ? seconds : 0;
  parts_->focus.follow(context, phase);
  parts_->messages.update(view.game, view.events, seconds_of_play);
  parts_->damage_numbers.update(view, seconds_of_play);
  parts_->motion.update(view.game, context.screen, button_under_pointer(context, phase), seconds);
}

void Interface::draw(const Context& context, const view::GameView& view,
                     const render::Camera& camera) {
  if (context.size.x <= 0 || context.size.y <= 0) {
    return;
  }
  const Layout layout(context.size);
  const Easel easel{.canvas = parts_->canvas,
                    .atlas = parts_->atlas,
                    .layout = layout,
                    .context = context,
                    .game = view.game,
                    .motion = parts_->motion,
                    .hovered = button_under_pointer(context, view.game.state().phase),
                    .focused = parts_->focus.button()};

  easel.canvas.begin(context.size, layout.scale);
  if (context.screen == Screen::playing) {
    draw_health_bars(easel, view, camera);
    draw_damage_numbers(easel, parts_->damage_numbers, camera);
    if (easel.state().phase == Phase::raid) {
      draw_edge_markers(easel, camera);
    }
    draw_hud(easel, parts_->messages);
  } else {
    draw_screen(easel, parts_->messages);
  }
  draw_cursor(easel);
  easel.canvas.flush();
}

}  // namespace cataclysm::ui
