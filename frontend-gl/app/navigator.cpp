#include "app/navigator.hpp"

#include <utility>

#include <glm/geometric.hpp>

#include "app/aim.hpp"
#include "app/rebinding.hpp"
#include "ui/layout.hpp"

namespace cataclysm::app {
namespace {

using input::Action;
using input::Device;
using input::Key;
using input::Navigation;
using ui::Screen;

constexpr Elapsed double_click_time = std::chrono::milliseconds(350);
/// As a share of the window.
constexpr float double_click_reach = 0.005F;

}  // namespace

bool Navigator::is_echo(input::Instant now) const {
  return now < echo_.until && glm::distance(hands_.pointer, echo_.pointer) < double_click_reach;
}

ui::Context Navigator::context() const {
  ui::Context context = session_.context();
  context.surroundings = hands_.surroundings;
  context.device = hands_.device;
  context.focused = focus_.name();
  if (hands_.device == Device::keyboard) {
    context.pointer = hands_.pointer * glm::vec2(hands_.surroundings.framebuffer);
  } else if (context.screen == Screen::playing && !context.viewing) {
    context.gamepad_aim = Aim::by_gamepad(session_.run().game(), hands_.stick);
  }
  return context;
}

Feedback Navigator::take_feedback() {
  return std::exchange(feedback_, {});
}

void Navigator::on_rebinding_key(Key key) {
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  const bool clicked_away = key == Key::mouse_left && (under == nullptr || !under->lit);
  ui::Lobby lobby = session_.lobby();
  profile::Settings settings = session_.settings();
  lobby.remark = rebind(settings.bindings, *std::exchange(lobby.rebinding, std::nullopt),
                        clicked_away ? Key::escape : key, hands_.surroundings.labels);
  session_.handle(settings);
  ask(lobby);
}

void Navigator::on_menu_key(const input::KeyChanged& press) {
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

void Navigator::on_text(const std::string& text) {
  if (session_.screen() == Screen::seed) {
    ui::Lobby lobby = session_.lobby();
    lobby.type_seed(text);
    session_.handle(lobby);
    // Enter should now finish, and not press a key of the keypad.
    const ui::Widgets all = widgets();
    focus_.move_to(all.back().name);
  }
}

void Navigator::on_pointer_moved() {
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

void Navigator::on_click(input::Instant now) {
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
    echo_ = {now + double_click_time, hands_.pointer};
  }
}

ui::Widgets Navigator::widgets() {
  const ui::Context now = context();
  ui::Widgets all = ui::widgets_of(now, session_.run().game());
  focus_.follow(now, all);
  return all;
}

void Navigator::navigate(Navigation step) {
  const ui::Widgets all = widgets();
  const std::string before = focus_.name();
  const std::optional<ui::Request> request = focus_.navigate(all, step);
  feedback_.focus_moved = feedback_.focus_moved || focus_.name() != before;
  ask(request);
}

void Navigator::ask(const std::optional<ui::Request>& request) {
  if (request) {
    feedback_.pressed = true;
    session_.handle(*request);
  }
}

/// In the layout's units.
float Navigator::pointer_x() const {
  return hands_.pointer.x * ui::Layout(context()).window.width;
}

}  // namespace cataclysm::app
