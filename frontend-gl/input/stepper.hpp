#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cataclysm/ascent_view.hpp"

#include "input/bindings.hpp"

namespace cataclysm::input {

/// The way that `key` leads inside the tower. The D-pad leads there too, unless it is bound.
Heading heading_for(Key key, const Bindings& bindings);

/// Turns presses and releases into the heading for each tick on a floor.
class Stepper {
 public:
  void press(Key key, Heading heading);
  void release(Key key);
  void release_all() { *this = {}; }
  /// For a tick in which the climber cannot walk.
  void forget_taps();

  /// For one tick. A press makes one step, however brief it was and whatever step it came in. Of
  /// the directions held the newest wins, unless it faces a wall, so a corner can be pressed early.
  Heading take(const AscentView& view);

 private:
  struct Hold {
    Key key;
    Heading heading;
  };

  /// In order of pressing.
  std::vector<Hold> held_;
  std::vector<Heading> taps_;
  /// Where the climber was to step from, when the first tap was last given out.
  std::optional<Tile> offered_at_;
  std::int32_t floor_ = 0;
};

}  // namespace cataclysm::input
