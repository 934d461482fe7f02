#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "cataclysm/tiles.hpp"

#include "render/camera.hpp"
#include "view/bout.hpp"
#include "view/tiles.hpp"

// Where a floor lies in the world, and how it is looked at. East is +x and south is +z.

namespace cataclysm::scene {

using view::tile_side;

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

/// They stand to each side of the middle of a tile, the roomiest near to where they met.
Marks marks_for(const view::Bout& bout, const TileSet& open);

/// Close and low. `stage` is the ground between the two sides.
render::Camera fight_camera(glm::vec3 stage, glm::vec2 viewport);

/// `share` of the way along the swoop from one to the other. At 0 it is exactly `from`.
render::Camera swoop(const render::Camera& from, const render::Camera& to, float share);

}  // namespace cataclysm::scene
