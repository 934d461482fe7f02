#pragma once

#include <string_view>

#include "client/desk.hpp"
#include "ui/layout.hpp"

namespace cataclysm::support {

/// 844 by 390 CSS pixels, at two pixels to each.
inline input::Surroundings phone_screen() {
  return {.framebuffer = {1688, 780}, .density = 2, .in_browser = true};
}

/// Works a desk by touch, on a phone's screen.
class Phone {
 public:
  static constexpr int left_thumb = 1;
  static constexpr int right_thumb = 2;
  static constexpr int forefinger = 3;
  /// No screen has a widget there.
  static constexpr glm::vec2 sky{0.03F, 0.47F};

  explicit Phone(Desk& desk) : desk_(desk) {
    desk.send(phone_screen());
    tap_at(sky);
  }

  /// Places are shares of the window.
  glm::vec2 place_of(std::string_view widget) const {
    return ui::centre_of(widget, desk_.context(), desk_.game()) / size();
  }
  /// Where a thumb gives the stick this share of its reach, with y down.
  glm::vec2 on_stick(glm::vec2 push) const {
    const ui::Rect ring = find_widget(widgets(), "Stick")->control;
    return (ring.centre() + push * ring.size() / 2.F) / ui::Layout(desk_.context()).window.size();
  }
  ui::Widgets widgets() const { return widgets_of(desk_.context(), desk_.game()); }
  bool shows(std::string_view widget) const { return find_widget(widgets(), widget) != nullptr; }
  glm::vec2 size() const { return desk_.context().size(); }

  void land(int finger, glm::vec2 place) { send(finger, input::Contact::landed, place); }
  void slide(int finger, glm::vec2 place) { send(finger, input::Contact::moved, place); }
  void lift(int finger) { send(finger, input::Contact::lifted, {}); }
  void cancel(int finger) { send(finger, input::Contact::cancelled, {}); }
  void tap_at(glm::vec2 place) {
    land(forefinger, place);
    lift(forefinger);
  }
  /// After a pause that is longer than any guard against a hurried press.
  void tap(std::string_view widget) {
    desk_.pass(1s);
    tap_at(place_of(widget));
  }

 private:
  void send(int finger, input::Contact contact, glm::vec2 place) {
    desk_.send(input::Touched{finger, contact, place});
  }

  Desk& desk_;
};

}  // namespace cataclysm::support
