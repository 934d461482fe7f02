#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/ascent_names.hpp"
#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/units.hpp"

// The geometry of a floor. A tile is one unit wide, and its centre has whole coordinates.

namespace cataclysm {

inline constexpr std::int32_t floor_side = 16;
inline constexpr std::size_t tiles_on_a_floor = std::size_t{floor_side} * floor_side;

inline constexpr std::array compass{Heading::north, Heading::east, Heading::south, Heading::west};

constexpr bool is_on_floor(Tile tile) {
  return tile.x >= 0 && tile.x < floor_side && tile.y >= 0 && tile.y < floor_side;
}

/// It may be off the floor.
constexpr Tile beside(Tile tile, Heading heading, std::int32_t steps = 1) {
  constexpr EnumArray<Heading, Tile> offsets{{{{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}}};
  return {tile.x + offsets[heading].x * steps, tile.y + offsets[heading].y * steps};
}

/// Through walls, with a diagonal counting as one.
constexpr std::int32_t tiles_apart(Tile a, Tile b) {
  return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

constexpr Point centre_of(Tile tile) {
  return {Length::whole(tile.x), Length::whole(tile.y)};
}

/// `point` is on the floor.
constexpr Tile tile_at(Point point) {
  constexpr std::int32_t half = Length::scale / 2;
  return {(point.x.raw() + half) / Length::scale, (point.y.raw() + half) / Length::scale};
}

using Tiles = BoundedVector<Tile, tiles_on_a_floor>;

struct TileSet {
  /// Bit x of row y.
  std::array<std::int32_t, floor_side> rows{};

  bool contains(Tile tile) const {
    return is_on_floor(tile) && (rows[static_cast<std::size_t>(tile.y)] & bit_of(tile)) != 0;
  }
  /// These two take a tile that is on the floor.
  void insert(Tile tile) { rows[static_cast<std::size_t>(tile.y)] |= bit_of(tile); }
  void erase(Tile tile) { rows[static_cast<std::size_t>(tile.y)] &= ~bit_of(tile); }

  /// Row by row.
  Tiles tiles() const;

 private:
  static std::int32_t bit_of(Tile tile) { return 1 << tile.x; }
};

/// A shortest walk, by A*: each tile after `from`, up to `to`. Empty if there is none. From any
/// tile of it, the rest is again the path, so a walker who asks at each step keeps to it.
std::optional<Tiles> find_path(const TileSet& open, Tile from, Tile to);

/// Whether the straight line between the two centres crosses only open tiles.
bool in_line_of_sight(const TileSet& open, Tile from, Tile to);

/// The last open tile that way.
Tile end_of_run(const TileSet& open, Tile from, Heading heading);

/// How many steps each tile is from one.
class StepCounts {
 public:
  StepCounts(const TileSet& open, Tile from);

  /// Empty if it cannot be reached.
  std::optional<std::int32_t> to(Tile tile) const;

 private:
  /// One more than the count, so that 0 is for a tile not reached.
  std::array<std::uint16_t, tiles_on_a_floor> marks_{};
};

}  // namespace cataclysm
