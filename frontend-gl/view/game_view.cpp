#include "view/game_view.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace cataclysm::view {

glm::vec2 GameView::wizard_feet() const {
  return glm::mix(to_vec(previous.state().wizard.position), to_vec(game.state().wizard.position),
                  blend);
}

glm::vec2 GameView::raider_centre(std::size_t row) const {
  const RaiderView now = game.raider(row);
  const Raiders& earlier = previous.state().raiders;
  const std::span<const RaiderId> ids(earlier.id.data(), earlier.size());
  const auto found = std::lower_bound(ids.begin(), ids.end(), now.id);
  if (found == ids.end() || *found != now.id) {
    return to_vec(now.centre);
  }
  const RaiderView before = previous.raider(static_cast<std::size_t>(found - ids.begin()));
  return glm::mix(to_vec(before.centre), to_vec(now.centre), blend);
}

// Bolts have no identity, but fly straight, so the earlier position follows from the present one.
glm::vec2 GameView::bolt_position(std::size_t index) const {
  const Bolt& bolt = game.state().magic.bolts[index];
  const float step = to_float(each_tick(game.rules().spells.ember_bolt.speed));
  return to_vec(bolt.position) - to_vec(bolt.direction) * step * (1 - blend);
}

bool GameView::is_inside() const {
  return bout != nullptr || game.rules().is_ascent() || is_inside_tower(game.state().phase);
}

glm::vec2 GameView::climber_position() const {
  const Ascent& now = game.state().ascent;
  const Ascent& before = previous.state().ascent;
  const bool has_walked =
      before.floor.number == now.floor.number && is_inside_tower(previous.state().phase);
  const Point from = (has_walked ? before : now).climber.walker.position;
  return glm::mix(to_vec(from), to_vec(now.climber.walker.position), blend);
}

glm::vec2 GameView::monster_position(const Monster& monster) const {
  const Floor& before = previous.state().ascent.floor;
  const glm::vec2 now = to_vec(monster.walker.position);
  if (before.number != game.state().ascent.floor.number) {
    return now;
  }
  for (const Monster& earlier : before.monsters) {
    // One that sprouts elsewhere has not travelled there.
    if (earlier.id == monster.id && earlier.activity == monster.activity) {
      return glm::mix(to_vec(earlier.walker.position), now, blend);
    }
  }
  return now;
}

}  // namespace cataclysm::view
