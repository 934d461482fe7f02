#include "app/controller.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/overloaded.hpp"

#include "ui/buttons.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using input::Action;
using input::Device;
using input::Key;
using ui::AppRequest;
using ui::Screen;

/// A shorter stall is played through. After a longer one, such as a sleep, the game waits.
constexpr Elapsed longest_stall = 3s;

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
    : session_(session), hands_{std::move(surroundings)}, clock_(now) {
  if (hands_.surroundings.handheld) {
    hands_.device = Device::touch;
    hands_.pointer_rests = true;
  }
  navigator_.widgets();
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
  fingers_.follow_screen();
  navigator_.widgets();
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
    if (!std::holds_alternative<input::KeyChanged>(timed.event) &&
        !std::holds_alternative<input::Touched>(timed.event)) {
      handle(timed.event);
    }
  }
}

Point Controller::aim_for_tick(const Game& game) {
  if (std::exchange(aimed_take_, session_.take()) != session_.take()) {
    aim_ = {};
  }
  const Point pointed = aim_.by_pointer(game, hands_.finger_aim.value_or(hands_.pointer),
                                        hands_.surroundings.framebuffer);
  hands_.camera = aim_.camera();
  const std::optional<glm::vec2> assisted = hands_.world_aim(game);
  fingers_.aim_taken();
  return assisted ? Aim::rounded(*assisted) : pointed;
}

// A spectator may well work in another window meanwhile.
void Controller::interrupt() {
  navigator_.stop_dragging();
  fingers_.let_go();
  hands_.stick = {};
  down_.clear();
  if (session_.run().viewer() == nullptr) {
    session_.handle(AppRequest::pause);
  }
}

void Controller::handle(const input::Event& event) {
  const Overloaded handler{
      [this](const input::KeyChanged& change) { on_key(change); },
      [this](const input::TextTyped& typed) {
        if (!space_opened_page_) {
          navigator_.on_text(typed.text);
        }
      },
      [this](const input::PointerMoved& move) {
        hands_.pointer = move.position;
        hands_.pointer_rests = false;
        hands_.device = Device::keyboard;
        navigator_.on_pointer_moved();
      },
      [this](const input::StickAimed& stick) {
        hands_.stick = stick.direction;
        hands_.device = Device::gamepad;
      },
      [this](const input::Touched& touch) { fingers_.handle(touch, clock_); },
      [this](const input::FileOpened& file) { session_.open_replay(file); },
      [this](input::FocusLost) { interrupt(); },
      [this](input::GamepadLost) {
        interrupt();
        hands_.device = Device::keyboard;
      },
      [this](input::CloseRequested) { session_.handle(AppRequest::quit); },
      [this](const input::Surroundings& surroundings) {
        if (surroundings.window != hands_.surroundings.window) {
          session_.window_resized(surroundings.window);
        }
        hands_.surroundings = surroundings;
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
    if (change.key == Key::mouse_left) {
      navigator_.on_release();
    }
    return;
  }
  down_.insert(change.key);
  hands_.device = device_of(change.key);
  hands_.pointer_rests = hands_.pointer_rests && !is_mouse_button(change.key);
  const Screen before = session_.screen();
  on_press(change);
  space_opened_page_ = session_.screen() != before && change.key == Key::space;
  if (before != Screen::playing && session_.screen() == Screen::playing) {
    resume_running();
  }
}

void Controller::on_press(const input::KeyChanged& press) {
  const bool clicked = press.key == Key::mouse_left;
  if (clicked && navigator_.is_echo(clock_)) {
    return;
  }
  if (press.key == Key::f11 && !press.repeated) {
    profile::Settings settings = session_.settings();
    settings.full_screen = !settings.full_screen;
    session_.handle(settings);
  } else if (session_.screen() == Screen::controls && session_.lobby().rebinding) {
    if (!press.repeated) {
      navigator_.on_rebinding_key(press.key);
    }
  } else if (is_climbing() && !clicked) {
    on_climb_key(press);
  } else if (is_mouse_button(press.key) && ui::shows_arrow(context(), session_.run().game())) {
    if (clicked) {
      navigator_.on_click(clock_);
    } else {
      navigator_.put_back();
    }
  } else if (session_.screen() == Screen::playing) {
    on_play_key(press);
  } else {
    navigator_.on_menu_key(press);
  }
}

// A player who holds a direction while leaving a pause wants to be off at once.
void Controller::resume_running() {
  for (const Key key : down_) {
    const std::optional<Action> action = session_.settings().bindings.action_for(key);
    if (is_climbing()) {
      lead_climber(key);
    } else if (action == Action::left || action == Action::right) {
      session_.run().controls().press(key, *action);
    }
  }
}

bool Controller::is_climbing() const {
  return session_.screen() == Screen::playing && session_.run().viewer() == nullptr &&
         session_.run().view().is_inside();
}

// A direction counts as held even in a fight, so that the climber is off as soon as it ends.
void Controller::on_climb_key(const input::KeyChanged& press) {
  if (press.repeated) {
    return;
  }
  if (press.key == Key::escape ||
      session_.settings().bindings.action_for(press.key) == Action::pause) {
    session_.handle(AppRequest::pause);
    return;
  }
  lead_climber(press.key);
  navigator_.widgets();
  navigator_.on_climb_key(press);
}

void Controller::lead_climber(Key key) {
  if (const Heading heading = heading_for(key, session_.settings().bindings);
      heading != Heading::none) {
    session_.run().controls().stepper().press(key, heading);
    hands_.pointer_rests = true;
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
  navigator_.widgets();
  if (viewer == nullptr && navigator_.on_turn_key(press)) {
    return;
  }
  const std::optional<Action> action =
      press.key == Key::escape ? Action::pause : session_.settings().bindings.action_for(press.key);
  if (viewer != nullptr && viewer_key) {
    navigator_.ask(ui::viewer_request(*viewer_key, viewer->viewing()));
  } else if (const auto step = panel_navigation(press, navigator_.has_focus())) {
    navigator_.navigate(*step);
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
  if (hands_.device == Device::gamepad && (action == Action::left || action == Action::right)) {
    navigator_.drop_focus();
  }
  session_.run().controls().press(key, action);
}

}  // namespace cataclysm::app
