#pragma once

#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "cataclysm/ascent_state.hpp"

#include "render/dice.hpp"
#include "render/draw_list.hpp"

namespace cataclysm::scene::diorama {

/// What a draw of chance is for, so that no two things share one.
enum class Lot : std::uint8_t {
  ground,
  paving,
  walls,
  rubble,
  footing,
  shell,
  props,
  fittings,
  air
};

/// All of a floor that never changes. Its stonework follows from this alone, so it tells no secret.
struct Plan {
  std::int32_t number = 0;
  TileSet open;
  Tile arrival;
  Tile ladder;

  static Plan of(const Floor& floor);

  render::Dice dice(Lot lot, int x = 0, int y = 0) const;
  /// Smooth from 0 to 1, with about one feature in a unit of `point`.
  float noise(Lot lot, glm::vec2 point) const;

  /// Whether `tile`, which may be off the floor, is still there. Far from any open one, it has
  /// fallen into the void.
  bool has_ground(Tile tile) const;
  /// How high anything at `point` may rise before it hides an open tile.
  float headroom(glm::vec3 point) const;

  friend bool operator==(const Plan& a, const Plan& b) {
    return a.number == b.number && a.open.rows == b.open.rows && a.arrival == b.arrival &&
           a.ladder == b.ladder;
  }
};

/// The middle of its ground.
glm::vec3 middle_of(Tile tile);
/// The least that holds all of `tiles`.
render::Area area_of(const TileSet& tiles);

/// Calls `visit` with each tile that has ground, from the nearest row to the farthest.
template <class Visit>
void for_each_ground_tile(const Plan& plan, Visit visit) {
  constexpr std::int32_t overhang = 2;
  for (std::int32_t y = floor_side + overhang - 1; y >= -overhang; --y) {
    for (std::int32_t x = -overhang; x < floor_side + overhang; ++x) {
      if (plan.has_ground({x, y})) {
        visit(Tile{x, y});
      }
    }
  }
}

}  // namespace cataclysm::scene::diorama
