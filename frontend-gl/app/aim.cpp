#include "app/aim.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "view/game_view.hpp"

namespace cataclysm::app {
namespace {

/// A pointer dragged far outside the window can look at the plane almost edge on.
constexpr float farthest_aim = 1000;
/// How far from the wizard's hand a stick holds the crosshair.
constexpr float stick_reach = 5;

Length to_length(float world_units) {
  constexpr std::int32_t steps = 100;
  const float bounded =
      std::isnan(world_units) ? 0 : std::clamp(world_units, -farthest_aim, farthest_aim);
  return Length::from_raw(Length::scale / steps) *
         static_cast<std::int32_t>(std::lround(bounded * steps));
}

}  // namespace

Point Aim::by_pointer(const Game& game, glm::vec2 pointer, glm::ivec2 framebuffer_size) {
  rig_.frame(scene::framing_of(game));
  rig_.follow(view::to_vec(game.state().wizard.position), 1.F / ticks_per_second, framebuffer_size);
  return rounded(rig_.camera().to_plane(pointer * rig_.camera().viewport));
}

std::optional<glm::vec2> Aim::by_gamepad(const Game& game, glm::vec2 stick) {
  const glm::vec2 hand =
      view::to_vec(game.rules().wizard.casting_point(game.state().wizard.position));
  if (stick != glm::vec2()) {
    return hand + stick * stick_reach;
  }
  const view::GameView now{game, game};
  std::optional<glm::vec2> nearest;
  for (std::size_t row = 0; row < game.state().raiders.size(); ++row) {
    const glm::vec2 centre = now.raider_centre(row);
    if (!nearest || glm::distance(centre, hand) < glm::distance(*nearest, hand)) {
      nearest = centre;
    }
  }
  return nearest;
}

Point Aim::rounded(glm::vec2 world) {
  return {to_length(world.x), to_length(world.y)};
}

}  // namespace cataclysm::app
