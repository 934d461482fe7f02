#include "app/navigator.hpp"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

#include "app/pointing.hpp"
#include "app/rebinding.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/field/turn.hpp"
#include "ui/layout.hpp"
#include "ui/wording.hpp"

namespace cataclysm::app {
namespace {

using input::Action;
using input::Device;
using input::Key;
using input::Navigation;
using ui::Screen;

constexpr Elapsed double_click_time = std::chrono::milliseconds(350);
constexpr Elapsed long_press = std::chrono::milliseconds(600);
/// As a share of the window.
constexpr float double_click_reach = 0.005F;
constexpr float double_tap_reach = 0.04F;

bool can_be_dragged(const ui::Widget& widget) {
  return widget.slide || (widget.request && std::holds_alternative<ui::Hold>(*widget.request));
}

}  // namespace

bool Navigator::is_echo(input::Instant now) const {
  const float reach = hands_.device == Device::touch ? double_tap_reach : double_click_reach;
  return now < echo_.until && glm::distance(hands_.pointer, echo_.pointer) < reach;
}

ui::Context Navigator::context() const {
  ui::Context context = session_.context();
  context.surroundings = hands_.surroundings;
  context.device = hands_.device;
  context.focused = focus_.name();
  context.camera = hands_.camera;
  context.thumbs = hands_.thumbs;
  context.armed = hands_.device == Device::touch ? armed_ : "";
  const bool is_put_away = hands_.pointer_rests && (is_inside() || hands_.device == Device::touch);
  if (hands_.device != Device::gamepad && !is_put_away) {
    context.pointer = hands_.pointer * glm::vec2(hands_.surroundings.framebuffer);
  }
  if (context.screen == Screen::playing && !context.viewing && !in_turn() && !is_inside()) {
    context.world_aim = hands_.world_aim(session_.run().game());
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
  // Space is typed into a seed, and a late jump must not dismiss the score or take an offer.
  const bool follows_fight = screen == Screen::offer || screen == Screen::level_up;
  if (press.key == Key::space && (screen == Screen::seed || follows_fight || is_result(screen))) {
    return;
  }
  // Nor must a key that is still held from the fight point at one.
  if (press.repeated ? follows_fight : press_shortcut(press.key)) {
    return;
  }
  const std::optional<Navigation> step = navigation_for(press);
  if (step && !(press.repeated && (step == Navigation::activate || step == Navigation::back))) {
    navigate(*step);
  }
}

// The key that has opened a screen closes it, and in the tower those that walk are arrows too.
std::optional<Navigation> Navigator::navigation_for(const input::KeyChanged& press) const {
  if (const std::optional<Navigation> step = menu_navigation(press)) {
    return step;
  }
  const Screen screen = session_.screen();
  const input::Bindings& bindings = session_.settings().bindings;
  const std::optional<Action> action = bindings.action_for(press.key, input::Realm::inside);
  const bool shuts_pack = action == Action::pack || action == Action::use_item;
  if ((action == Action::pause && (screen == Screen::paused || is_choice(screen))) ||
      (shuts_pack && screen == Screen::pack)) {
    return Navigation::back;
  }
  constexpr EnumArray<Heading, std::optional<Navigation>> arrows{
      {std::nullopt, Navigation::up, Navigation::right, Navigation::down, Navigation::left}};
  return is_ascents(screen) || in_fight() ? arrows[heading_for(press.key, bindings)] : std::nullopt;
}

bool Navigator::press_shortcut(Key key) {
  const ui::Widgets all = widgets();
  const auto found = std::find_if(
      all.begin(), all.end(), [key](const ui::Widget& widget) { return widget.shortcut == key; });
  if (found == all.end()) {
    return false;
  }
  focus_.move_to(found->name);
  ask(found->request);
  return true;
}

void Navigator::on_climb_key(const input::KeyChanged& press) {
  const view::Bout* const bout = session_.run().view().bout;
  // A press that comes as the two square up was meant for walking.
  if (bout != nullptr && ui::is_squaring_up(*bout)) {
    return;
  }
  const std::optional<Action> action =
      session_.settings().bindings.action_for(press.key, input::Realm::inside);
  if (action == Action::pack || (action == Action::use_item && bout == nullptr)) {
    ask(Screen::pack);
  } else if (bout != nullptr && !press_tactic(action)) {
    const std::optional<Navigation> step = navigation_for(press);
    if (step && step != Navigation::back) {
      navigate(*step);
    }
  }
}

bool Navigator::press_tactic(std::optional<Action> action) {
  const auto* const tactic = std::find(ui::tactics.begin(), ui::tactics.end(), action);
  if (tactic == ui::tactics.end()) {
    return false;
  }
  focus_.move_to(std::string(ui::name_of(*tactic)));
  navigate(Navigation::activate);
  return true;
}

bool Navigator::in_fight() const {
  return session_.screen() == Screen::playing && session_.run().viewer() == nullptr &&
         session_.run().view().bout != nullptr;
}

bool Navigator::on_turn_key(const input::KeyChanged& press) {
  if (!in_turn()) {
    return false;
  }
  const ui::Context now = context();
  const ui::Widgets all = widgets();
  const ui::FieldPlan plan(now, ui::Layout(now), session_.run().game());
  for (std::size_t place = 0; place < plan.cards.size(); ++place) {
    if (press.key == input::card_key(place)) {
      press_in_turn(ui::find_widget(all, plan.cards[place].name));
      return true;
    }
  }
  const std::optional<Navigation> step = input::turn_navigation(press, has_focus());
  // With no card to put back, Escape pauses as it always does.
  if (!step || (press.key == Key::escape && !now.held)) {
    return false;
  }
  if (step == Navigation::back && now.held) {
    put_back();
    focus_.move_to(has_focus() ? ui::name_of(*now.held) : "");
  } else if (step == Navigation::activate) {
    press_in_turn(ui::find_widget(all, focus_.name()));
  } else {
    navigate(*step);
  }
  return true;
}

bool Navigator::in_turn() const {
  return session_.screen() == Screen::playing && ui::is_turn(session_.run().game().state());
}

// The focus goes on from a card to a plinth for it, and from there to the next card.
void Navigator::press_in_turn(const ui::Widget* widget) {
  const std::optional<CardId> before = session_.run().held();
  ask(widget == nullptr ? std::nullopt : widget->request);
  if (in_turn() && session_.run().held() != before) {
    focus_.move_to(ui::next_in_turn(context(), session_.run().game()));
  }
}

void Navigator::put_back() {
  if (in_turn() && session_.run().held()) {
    ask(ui::Hold{});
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
  if (in_turn() && session_.run().viewer() == nullptr) {
    const ui::Widgets all = widgets();
    if (ui::widget_under_pointer(all, context()) != nullptr) {
      drop_focus();
    }
    return;
  }
  const bool on_page =
      in_fight() || (session_.screen() != Screen::playing && !session_.lobby().rebinding);
  if (!on_page && dragged_.empty()) {
    return;
  }
  const ui::Widgets all = widgets();
  if (const ui::Widget* const slider = ui::find_widget(all, dragged_);
      slider != nullptr && slider->slide) {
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
  const bool was_inside = is_inside();
  if (screen == Screen::playing && !in_fight()) {
    // The pointer takes over from the keyboard, whose focus would otherwise keep a tooltip up.
    focus_.move_to("");
  } else if (under != nullptr && (under->focusable || screen != Screen::playing)) {
    focus_.move_to(under->name);
  }
  if (under == nullptr) {
    click_on_nothing();
  }
  constexpr float knob_reach = 12;
  if (under == nullptr || (under->slide && pointer_x() < under->control.left - knob_reach)) {
    return;
  }
  dragged_ = can_be_dragged(*under) ? under->name : "";
  ask(under->request_at(pointer_x()));
  const bool went_inside = is_inside() && !was_inside && session_.run().viewer() == nullptr;
  if (session_.screen() != screen || session_.lobby().rebinding || went_inside) {
    echo_ = {now + double_click_time, hands_.pointer};
  }
}

void Navigator::click_on_nothing() {
  put_back();
  if (const std::optional<Tile> tile = tile_pointed_at(context(), session_.run().game())) {
    ask(WalkTo{*tile});
  }
}

void Navigator::on_release() {
  const std::string dragged = std::exchange(dragged_, "");
  const std::optional<CardId> held = session_.run().held();
  if (!held || dragged != ui::name_of(*held)) {
    return;
  }
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  if (under != nullptr && under->section == ui::plinths_row) {
    ask(under->request);
  }
}

void Navigator::on_finger_down(input::Instant now) {
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  touched_.clear();
  if (under == nullptr || under->name != armed_) {
    armed_.clear();
  }
  if (is_echo(now)) {
    return;
  }
  if (under == nullptr || can_be_dragged(*under)) {
    on_click(now);
  } else {
    touched_ = under->name;
    touched_at_ = now;
  }
}

AfterTap Navigator::on_finger_up(input::Instant now) {
  using enum AfterTap;
  on_release();
  const ui::Widgets all = widgets();
  const ui::Widget* const under = ui::widget_under_pointer(all, context());
  const std::string armed = std::exchange(armed_, "");
  if (under == nullptr) {
    // A page may explain what is no widget, as the pack does its items.
    return session_.screen() == Screen::playing ? pointer_goes : pointer_stays;
  }
  // Sliding off a widget takes the press back.
  if (under->name != std::exchange(touched_, "")) {
    return pointer_goes;
  }
  if (under->touch == ui::Touch::spends && now - touched_at_ > long_press) {
    return pointer_stays;
  }
  if (under->touch == ui::Touch::confirms && under->request && under->name != armed) {
    armed_ = under->name;
    feedback_.focus_moved = true;
    return pointer_stays;
  }
  on_click(now);
  return !under->request || under->touch == ui::Touch::explains ? pointer_stays : pointer_goes;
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
