#include "input/held_controls.hpp"

namespace cataclysm::input {
namespace {

void include(Controls& controls, Action action) {
  if (action == Action::left || action == Action::right) {
    controls.move = action == Action::left ? Move::left : Move::right;
  }
  controls.jump = controls.jump || action == Action::jump;
  controls.cast = controls.cast || action == Action::cast;
  controls.drink = controls.drink || action == Action::drink;
}

}  // namespace

void HeldControls::press(Key key, Action action) {
  held_.push_back({key, action});
  tap(action);
}

void HeldControls::release(Key key) {
  std::erase_if(held_, [key](const Hold& hold) { return hold.key == key; });
  stepper_.release(key);
}

void HeldControls::release_all() {
  stepper_.release_all();
  held_.clear();
  tapped_.clear();
}

Controls HeldControls::take(Point aim, Phase phase) {
  Controls controls{.aim = aim};
  for (const Hold& hold : held_) {
    const bool repeats =
        hold.action != Action::drink && (hold.action != Action::cast || phase == Phase::raid);
    if (repeats) {
      include(controls, hold.action);
    }
  }
  for (const Action action : tapped_) {
    include(controls, action);
  }
  tapped_.clear();
  return controls;
}

}  // namespace cataclysm::input
