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

}  // namespace cataclysm::view
