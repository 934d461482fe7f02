#pragma once

#include <vector>

#include "cataclysm/commands.hpp"

#include "input/bindings.hpp"
#include "input/stepper.hpp"

namespace cataclysm::input {

/// Turns presses and releases, whenever they come, into the controls for each tick.
class HeldControls {
 public:
  void press(Key key, Action action);
  void release(Key key);
  /// A press that needs no release.
  void tap(Action action) { tapped_.push_back(action); }
  void release_all();
  /// Has the keys that lead the climber. Releases reach it too.
  Stepper& stepper() { return stepper_; }

  /// For one tick. A press counts at least once, however soon it was released. Of left and right,
  /// the later one wins. A potion takes a press of its own, and so does a cast outside a raid,
  /// where holding on after the last raider should not be scolded.
  Controls take(Point aim, Phase phase);

 private:
  struct Hold {
    Key key;
    Action action;
  };

  /// In order of pressing.
  std::vector<Hold> held_;
  std::vector<Action> tapped_;
  Stepper stepper_;
};

}  // namespace cataclysm::input
