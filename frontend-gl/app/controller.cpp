#include "app/controller.hpp"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

#include "cataclysm/overloaded.hpp"

#include "app/rebinding.hpp"
#include "ui/buttons.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using input::Action;
using input::Device;
using input::Key;
using input::Navigation;
using ui::AppRequest;
using ui::Screen;

/// A shorter stall is played through. After a longer one, such as a sleep, the game waits.
constexpr Elapsed longest_stall = 3s;
constexpr Elapsed double_click_time = 350ms;
/// As a share of the window.
constexpr float double_click_reach = 0.005F;

std::optional<ui::Request> request_for(Action action) {
  for (const Spell spell : all_of<Spell>()) {
    if (action == ui::action_of(spell)) {
      return ChooseSpell{spell};
    }
  }
  switch (action) {
    case Action::cycle_spell:
      return CycleSpell{};
    case Action::work_panel:
      return AppRequest::toggle_work_panel;
    case Action::pause:
      return AppRequest::pause;
    default:
      return std::nullopt;
  }
}

}  // namespace

Controller::Controller(Session& session, input::Surroundings surroundings, input::Instant now)
    : session_(session), surroundings_(std::move(surroundings)), clock_(now) {
  widgets();
}

void Controller::advance(input::Instant now, std::span<const input::TimedEvent> events) {
  if (now - clock_ > longest_stall) {
    skip_stall(now, events);
  } else {
    for (const input::TimedEvent& timed : events) {
      run_until(timed.at);
      handle(timed.event);
    }
    run_until(now);
  }
  widgets();
}

ui::Context Controller::context() const {
  ui::Context context = session_.context();
  context.surroundings = surroundings_;
  context.device = device_;
  context.focused = focus_.name();
  if (device_ == Device::keyboard) {
    context.pointer = pointer_ * glm::vec2(surroundings_.framebuffer);
  } else if (context.screen == Screen::playing && !context.viewing) {
    context.gamepad_aim = Aim::by_gamepad(session_.run().game(), stick_);
  }
  return context;
}

Feedback Controller::take_feedback() {
  return std::exchange(feedback_, {});
}

void Controller::run_until(input::Instant instant) {
  const input::Instant from = std::exchange(clock_, std::max(clock_, instant));
  session_.advance(clock_ - from, [this](const Game& game) { return aim_for_tick(game); });
}

// Presses at a frozen picture were meant for it, and not for the menu that follows.
void Controller::skip_stall(input::Instant now, std::span<const input::TimedEvent> events) {
  clock_ = now;
  interrupt();
  for (const input::TimedEvent& timed : events) {
    if (!std::holds_alternative<input::KeyChanged>(timed.event)) {
      handle(timed.event);
    }
  }
}

Point Controller::aim_for_tick(const Game& game) {
  if (std::exchange(aimed_take_, session_.take()) != session_.take()) {
    aim_ = {};
  }
  const Point pointed = aim_.by_pointer(game, pointer_, surroundings_.framebuffer);
  const std::optional<glm::vec2> stick =
      device_ == Device::gamepad ? Aim::by_gamepad(game, stick_) : std::nullopt;
  return stick ? Aim::rounded(*stick) : pointed;
}

// A spectator may well work in another window meanwhile.
void Controller::interrupt() {
  dragged_.clear();
  down_.clear();
  if (session_.run().viewer() == nullptr) {
    session_.handle(AppRequest::pause);
  }
}

void Controller::handle(const input::Event& event) {
  const Overloaded handler{
      [this](const input::KeyChanged& change) { on_key(change); },
      [this](const input::TextTyped& typed) { on_text(typed.text); },
      [this](const input::PointerMoved& move) { on_pointer(move.position); },
      [this](const input::StickAimed& stick) {
        stick_ = stick.direction;
        device_ = Device::gamepad;
      },
      [this](input::FocusLost) { interrupt(); },
      [this](input::GamepadLost) {
        interrupt();
        device_ = Device::keyboard;
      },
      [this](input::CloseRequested) { session_.handle(AppRequest::quit); },
      [this](const input::Surroundings& surroundings) {
        if (surroundings.window != surroundings_.window) {
          session_.window_resized(surroundings.window);
        }
        surroundings_ = surroundings;
        if (surroundings.framebuffer == glm::ivec2()) {
          interrupt();
        }
      },
  };
  std::visit(handler, event);
}

void Controller::on_key(const input::KeyChanged& change) {
  if (!change.down) {
    down_.erase(change.key);
    session_.run().controls().release(change.key);
    dragged_ = change.key == Key::mouse_left ? "" : dragged_;
    return;
  }
  down_.insert(change.key);
  device_ = device_of(change.key);
  const Screen before = session_.screen();
  on_press(change);
  space_opened_page_ = session_.screen() != before && change.key == Key::space;
  if (before != Screen::playing && session_.screen() == Screen::playing) {
    resume_running();
  }
}

void Controller::on_press(const input::KeyChanged& press) {
  const bool clicked = press.key == Key::mouse_left;
  const bool echoes =
      clock_ < echo_.until && glm::distance(pointer_, echo_.pointer) < double_click_reach;
  if (clicked && echoes) {
    return;
  }
  if (press.key == Key::f11 && !press.repeated) {
    profile::Settings settings = session_.settings();
    settings.full_screen = !settings.full_screen;
    session_.handle(settings);
  } else if (session_.screen() == Screen::controls && session_.lobby().rebinding) {
    if (!press.repeated) {
      on_rebinding_key(press.key);
    }
  } else if (is_mouse_button(press.key) &&
             ui::shows_arrow(context(), session_.run().game().state().phase)) {
    if (clicked) {
      on_click();
    }
  } else if (session_.screen() == Screen::playing) {
    on_play_key(press);
  } else {
    on_menu_key(press);
  }
}

// A player who holds a direction while leaving a pause wants to be off at once.
void Controller::resume_running() {
  for (const Key key : down_) {
    const std::optional<Action> action = session_.settings().bindings.action_for(key);
    if (action == Action::left || action == Action::right) {
      session_.run().controls().press(key, *action);
    }
  }
}

void Controller::on_rebinding_key(Key key) {
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  const bool clicked_away = key == Key::mouse_left && (under == nullptr || !under->lit);
  ui::Lobby lobby = session_.lobby();
  profile::Settings settings = session_.settings();
  lobby.remark = rebind(settings.bindings, *std::exchange(lobby.rebinding, std::nullopt),
                        clicked_away ? Key::escape : key, surroundings_.labels);
  session_.handle(settings);
  ask(lobby);
}

void Controller::on_menu_key(const input::KeyChanged& press) {
  const Screen screen = session_.screen();
  if (screen == Screen::seed && press.key == Key::backspace) {
    ui::Lobby lobby = session_.lobby();
    lobby.erase_from_seed();
    session_.handle(lobby);
    return;
  }
  // Space is typed into a seed, and a late jump must not dismiss the score.
  if (press.key == Key::space && (screen == Screen::seed || screen == Screen::defeat)) {
    return;
  }
  std::optional<Navigation> step = menu_navigation(press);
  if (!step && screen == Screen::paused &&
      session_.settings().bindings.action_for(press.key) == Action::pause) {
    step = Navigation::back;
  }
  if (step && !(press.repeated && (step == Navigation::activate || step == Navigation::back))) {
    navigate(*step);
  }
}

void Controller::on_play_key(const input::KeyChanged& press) {
  const Viewer* const viewer = session_.run().viewer();
  const std::optional<input::ViewerKey> viewer_key =
      viewer == nullptr ? std::nullopt : viewer_key_for(press.key);
  const bool seeks =
      viewer_key == input::ViewerKey::back || viewer_key == input::ViewerKey::forward;
  if (press.repeated && !seeks) {
    return;
  }
  widgets();
  const std::optional<Action> action =
      press.key == Key::escape ? Action::pause : session_.settings().bindings.action_for(press.key);
  if (viewer_key) {
    ask(ui::viewer_request(*viewer_key, viewer->viewing()));
  } else if (const auto step = panel_navigation(press, !focus_.name().empty())) {
    navigate(*step);
  } else if (action) {
    on_action(press.key, *action);
  }
}

void Controller::on_action(Key key, Action action) {
  if (const std::optional<ui::Request> request = request_for(action)) {
    session_.handle(*request);
    return;
  }
  // Once the wizard runs, a gamepad's A has to jump again.
  if (device_ == Device::gamepad && (action == Action::left || action == Action::right)) {
    focus_.move_to("");
  }
  session_.run().controls().press(key, action);
}

void Controller::on_text(const std::string& text) {
  if (session_.screen() == Screen::seed && !space_opened_page_) {
    ui::Lobby lobby = session_.lobby();
    lobby.type_seed(text);
    session_.handle(lobby);
    // Enter should now finish, and not press a key of the keypad.
    const ui::Widgets all = widgets();
    focus_.move_to(all.back().name);
  }
}

void Controller::on_pointer(glm::vec2 position) {
  pointer_ = position;
  device_ = Device::keyboard;
  const bool on_page = session_.screen() != Screen::playing && !session_.lobby().rebinding;
  if (!on_page && dragged_.empty()) {
    return;
  }
  const ui::Widgets all = widgets();
  if (const ui::Widget* const slider = ui::find_widget(all, dragged_)) {
    session_.handle(*slider->request_at(pointer_x()));
  } else if (const ui::Widget* const under = ui::widget_under_pointer(all, context());
             under != nullptr && under->focusable && under->name != focus_.name()) {
    focus_.move_to(under->name);
    feedback_.focus_moved = true;
  }
}

void Controller::on_click() {
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  const Screen screen = session_.screen();
  if (screen == Screen::playing) {
    // The pointer takes over from the keyboard, whose focus would otherwise keep a tooltip up.
    focus_.move_to("");
  } else if (under != nullptr) {
    focus_.move_to(under->name);
  }
  constexpr float knob_reach = 12;
  if (under == nullptr || (under->slide && pointer_x() < under->control.left - knob_reach)) {
    return;
  }
  dragged_ = under->slide ? under->name : "";
  ask(under->request_at(pointer_x()));
  if (session_.screen() != screen || session_.lobby().rebinding) {
    echo_ = {clock_ + double_click_time, pointer_};
  }
}

ui::Widgets Controller::widgets() {
  const ui::Context now = context();
  ui::Widgets all = ui::widgets_of(now, session_.run().game());
  focus_.follow(now, all);
  return all;
}

void Controller::navigate(Navigation step) {
  const ui::Widgets all = widgets();
  const std::string before = focus_.name();
  const std::optional<ui::Request> request = focus_.navigate(all, step);
  feedback_.focus_moved = feedback_.focus_moved || focus_.name() != before;
  ask(request);
}

void Controller::ask(const std::optional<ui::Request>& request) {
  if (request) {
    feedback_.pressed = true;
    session_.handle(*request);
  }
}

/// In the layout's units.
float Controller::pointer_x() const {
  return pointer_.x * ui::Layout(context()).window.width;
}

}  // namespace cataclysm::app
