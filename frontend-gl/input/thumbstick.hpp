#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "input/bindings.hpp"
#include "input/events.hpp"

namespace cataclysm::input {

/// Turns the push on a virtual stick into presses and releases of the four thumb keys.
class Thumbstick {
 public:
  /// `push` is a share of the stick's reach, with y down. The stronger direction is pressed last.
  std::vector<KeyChanged> move_to(glm::vec2 push);
  /// Whatever it held has been released elsewhere, so the next move presses it again.
  void forget() { down_.clear(); }

 private:
  std::vector<Key> down_;
};

/// What a thumb key does in `realm`. Outside the tower, down does nothing.
std::optional<Action> thumb_action(Key key, Realm realm);

}  // namespace cataclysm::input
