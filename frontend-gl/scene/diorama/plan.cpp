#include "scene/diorama/plan.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "scene/diorama/framing.hpp"

namespace cataclysm::scene::diorama {
namespace {

/// How steeply, at the least, the floor's camera looks down past a thing: northward, and sideways.
constexpr float northward_slope = 0.87F;
constexpr float sideways_slope = 2.7F;
/// So much of an open tile's edge may lie behind a kerb.
constexpr float spared_edge = 0.47F;
constexpr float most_headroom = 6;

int seed_of(const Plan& plan, Lot lot) {
  constexpr int floors = 1000;
  constexpr int lots = 16;
  const int place = plan.arrival.y * floor_side + plan.arrival.x;
  return (place * floors + plan.number % floors) * lots + static_cast<int>(lot);
}

bool is_near_open(const TileSet& open, Tile tile, std::int32_t reach) {
  for (std::int32_t y = tile.y - reach; y <= tile.y + reach; ++y) {
    for (std::int32_t x = tile.x - reach; x <= tile.x + reach; ++x) {
      if (open.contains({x, y})) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Plan Plan::of(const Floor& floor) {
  return {floor.number, floor.open, floor.arrival, floor.ladder};
}

render::Dice Plan::dice(Lot lot, int x, int y) const {
  return render::Dice(seed_of(*this, lot), x, y);
}

float Plan::noise(Lot lot, glm::vec2 point) const {
  constexpr int period = 64;
  return render::tiled_noise(point, period, seed_of(*this, lot));
}

bool Plan::has_ground(Tile tile) const {
  // Less is left on the near side, where the slab's broken edge should show.
  const float likelihood = tile.y >= floor_side ? 0 : 0.48F;
  return is_near_open(open, tile, 1) ||
         (is_near_open(open, tile, 2) &&
          noise(Lot::ground, glm::vec2(tile.x, tile.y) * 0.4F) < likelihood);
}

float Plan::headroom(glm::vec3 point) const {
  constexpr float half_kept = tile_side / 2 - spared_edge;
  const glm::ivec2 own(glm::round(glm::vec2(point.x, point.z) / tile_side));
  float room = most_headroom;
  for (std::int32_t y = own.y - 4; y <= own.y; ++y) {
    for (std::int32_t x = own.x - 1; x <= own.x + 1; ++x) {
      if (open.contains({x, y})) {
        const glm::vec3 away = point - middle_of({x, y});
        room = std::min(room, std::max((away.z - half_kept) * northward_slope,
                                       (std::abs(away.x) - half_kept) * sideways_slope));
      }
    }
  }
  return room;
}

glm::vec3 middle_of(Tile tile) {
  return on_floor(glm::vec2(tile.x, tile.y));
}

render::Area area_of(const TileSet& tiles) {
  if (tiles.rows == TileSet().rows) {
    return {glm::vec2(-tile_side / 2), glm::vec2(tile_side / 2)};
  }
  glm::vec2 low(floor_side);
  glm::vec2 high(0);
  for (const Tile tile : tiles.tiles()) {
    low = glm::min(low, glm::vec2(tile.x, tile.y));
    high = glm::max(high, glm::vec2(tile.x, tile.y));
  }
  return {(low - 0.5F) * tile_side, (high + 0.5F) * tile_side};
}

}  // namespace cataclysm::scene::diorama
