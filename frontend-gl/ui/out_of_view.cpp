#include "ui/out_of_view.hpp"

#include <algorithm>
#include <cstddef>

#include "view/game_view.hpp"

namespace cataclysm::ui {
namespace {

Beyond look_beyond(float side, float edge, const Game& game) {
  Beyond beyond{.side = side, .tower = -edge * side > 0};
  const Raiders& raiders = game.state().raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const float distance = (view::to_float(raiders.x[row]) - edge) * side;
    if (distance > 0) {
      beyond.nearest = beyond.raiders == 0 ? distance : std::min(beyond.nearest, distance);
      ++beyond.raiders;
    }
  }
  return beyond;
}

}  // namespace

std::array<Beyond, 2> out_of_view(const Game& game, const render::Camera& camera) {
  const float ground = camera.to_pixel({camera.target.x, 0, 0}).y;
  return {look_beyond(-1, camera.to_plane({0, ground}).x, game),
          look_beyond(1, camera.to_plane({camera.viewport.x, ground}).x, game)};
}

bool tower_is_beset(const Game& game) {
  for (std::size_t row = 0; row < game.state().raiders.size(); ++row) {
    const RaiderView raider = game.raider(row);
    if (raider.target == StrikeTarget::tower && raider.windup + raider.recovery > Duration{}) {
      return true;
    }
  }
  return false;
}

}  // namespace cataclysm::ui
