#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "cataclysm/tiles.hpp"

#include "render/camera.hpp"
#include "view/bout.hpp"

// Where a floor lies in the world, and how it is looked at. East is +x and south is +z.

namespace cataclysm::scene {

/// In world units.
inline constexpr float tile_side = 2;

/// The point of the ground at `place`, which is in tiles.
constexpr glm::vec3 on_floor(glm::vec2 place) {
  return {place.x * tile_side, 0, place.y * tile_side};
}

/// Shows the whole floor while the climber walks. It never moves, so a click means the same tile
/// at any frame rate.
render::Camera floor_camera(const TileSet& open, glm::vec2 viewport);

/// The tile, open or not, whose ground `pixel` shows. Empty beyond the floor.
std::optional<Tile> tile_under(const render::Camera& camera, glm::vec2 pixel);

/// Where the feet of the two sides are shown in a fight.
struct Marks {
  glm::vec3 climber{};
  glm::vec3 foe{};
};

Marks marks_for(const view::Bout& bout, const TileSet& open);

}  // namespace cataclysm::scene
