#pragma once

#include <algorithm>
#include <optional>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/ascent_state.hpp"

#include "core/arithmetic.hpp"

// Walking from tile to tile, for the climber and the monsters alike.

namespace cataclysm::ascent {

/// How far one tick takes a walker.
inline Length stride_at(const AscentRules& rules, Amount speed) {
  return times(each_tick(rules.moving.pace), speed);
}

/// Returns what is left of `stride` on reaching the next tile.
inline Length step_on(Walker& walker, Length stride) {
  const auto close_gap = [&stride](Length& here, Length there) {
    const Length step = std::clamp(there - here, -stride, stride);
    here += step;
    stride -= abs(step);
  };
  const Point there = centre_of(walker.next);
  close_gap(walker.position.x, there.x);
  close_gap(walker.position.y, there.y);
  return stride;
}

/// The first step toward the goal, or the walker's own tile if there is none to take.
inline Tile step_toward_goal(const TileSet& open, const Walker& walker) {
  if (walker.goal == walker.next) {
    return walker.next;
  }
  const std::optional<Tiles> path = find_path(open, walker.next, walker.goal);
  return path ? (*path)[0] : walker.next;
}

}  // namespace cataclysm::ascent
