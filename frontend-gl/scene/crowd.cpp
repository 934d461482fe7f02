#include "scene/crowd.hpp"

#include <array>
#include <cmath>

#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

/// Raiders closer than this are in each other's way.
constexpr float elbow_room = 0.9F;
/// Whoever is held higher than this flies over the heads of the others.
constexpr float flying_height = 1.8F;

// Each fills the widest gap that those before it leave. None strays by much more than a body's
// width, so a spell aimed along the road at the picture still hits.
constexpr auto on_foot = std::to_array<glm::vec3>({
    {0, 0, 0},
    {1.15F, 0, -1.1F},
    {-1.15F, 0, 1.2F},
    {-1.3F, 0, -1.3F},
    {1.3F, 0, 1.4F},
    {0.1F, 0, -1.7F},
    {0.1F, 0, 1.7F},
});
constexpr auto in_flight = std::to_array<glm::vec3>({
    {0, 0, 0},
    {1.1F, 0.7F, -0.9F},
    {-1.1F, 0.8F, -0.6F},
    {0, 1.1F, -1.5F},
    {1.4F, -0.1F, -1.4F},
    {-1.4F, 0, -1.6F},
});

bool flies(const Game& game, std::size_t row) {
  return view::to_float(game.rules().of(game.state().raiders.kind[row]).height) > flying_height;
}

}  // namespace

glm::vec3 place_in_crowd(const Game& game, std::size_t row) {
  const Raiders& raiders = game.state().raiders;
  // A boss gives way to nobody, so that it stands where its warnings are drawn.
  if (raiders.id[row] == game.state().campaign.boss.id) {
    return {};
  }
  const bool flying = flies(game, row);
  std::size_t earlier = 0;
  for (std::size_t other = 0; other < row; ++other) {
    const bool close = std::abs(view::to_float(raiders.x[other] - raiders.x[row])) < elbow_room;
    if (close && flies(game, other) == flying) {
      ++earlier;
    }
  }
  return flying ? in_flight.at(earlier % in_flight.size()) : on_foot.at(earlier % on_foot.size());
}

}  // namespace cataclysm::scene
