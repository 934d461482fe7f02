#pragma once

#include <cstdint>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/random.hpp"
#include "cataclysm/tiles.hpp"

namespace cataclysm::ascent {

/// A rectangle of tiles, with both corners in it.
struct Room {
  Tile low;
  Tile high;
};

/// A floor before anything is put on it.
struct Excavation {
  TileSet open;
  Tile arrival;
  /// In the order of digging. The ladder belongs at the end of one, and the item of the other.
  Tiles corridor;
  Tiles branch;
  /// The first is round the arrival. No room is smaller than two tiles a side.
  BoundedVector<Room, tiles_on_a_floor / 4> rooms;
};

/// All that is open is connected, and there is a tile in the corridor and in the branch.
Excavation dig(const AscentRules::Digging& rules, RandomStream& random);

}  // namespace cataclysm::ascent
