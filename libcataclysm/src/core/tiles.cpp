#include "cataclysm/tiles.hpp"

#include <cstdlib>
#include <functional>
#include <limits>

namespace cataclysm {
namespace {

std::size_t place_of(Tile tile) {
  return static_cast<std::size_t>(tile.y) * floor_side + static_cast<std::size_t>(tile.x);
}

/// A* from the end of a walk back to its start. It goes on through ties, so that it knows the
/// steps left from every tile of every shortest walk.
class Search {
 public:
  Search(const TileSet& open, Tile from, Tile to) : from_(from) {
    steps_left_.fill(unknown);
    offer(to, 0);
    while (!frontier_.empty()) {
      const auto [estimate, tile] = take_nearest();
      if (estimate > steps_left(from)) {
        break;
      }
      for (const Heading heading : compass) {
        if (const Tile next = beside(tile, heading); open.contains(next)) {
          offer(next, steps_left(tile) + 1);
        }
      }
    }
  }

  std::optional<Tiles> path() const {
    if (steps_left(from_) == unknown) {
      return std::nullopt;
    }
    Tiles path;
    for (Tile tile = from_; steps_left(tile) > 0; tile = path.back()) {
      const auto is_nearer = [&](Heading heading) {
        return steps_left(beside(tile, heading)) == steps_left(tile) - 1;
      };
      path.push_back(beside(tile, *std::find_if(compass.begin(), compass.end(), is_nearer)));
    }
    return path;
  }

 private:
  static constexpr std::int32_t unknown = std::numeric_limits<std::int16_t>::max();
  static constexpr auto places = static_cast<std::int32_t>(tiles_on_a_floor);

  struct Candidate {
    std::int32_t estimate;
    Tile tile;
  };

  std::int32_t steps_left(Tile tile) const {
    return is_on_floor(tile) ? steps_left_[place_of(tile)] : unknown;
  }

  void offer(Tile tile, std::int32_t steps) {
    if (steps >= steps_left(tile)) {
      return;
    }
    steps_left_[place_of(tile)] = steps;
    const std::int32_t estimate = steps + std::abs(tile.x - from_.x) + std::abs(tile.y - from_.y);
    frontier_.push_back(estimate * places + static_cast<std::int32_t>(place_of(tile)));
    std::push_heap(frontier_.begin(), frontier_.end(), std::greater<>());
  }

  Candidate take_nearest() {
    std::pop_heap(frontier_.begin(), frontier_.end(), std::greater<>());
    const std::int32_t key = frontier_.back();
    frontier_.resize(frontier_.size() - 1);
    const std::int32_t place = key % places;
    return {key / places, {place % floor_side, place / floor_side}};
  }

  Tile from_;
  std::array<std::int32_t, tiles_on_a_floor> steps_left_{};
  /// An estimate and a place in each number, so that there are no ties. A tile is offered at most
  /// once by each neighbour.
  BoundedVector<std::int32_t, tiles_on_a_floor * compass.size()> frontier_;
};

}  // namespace

Tiles TileSet::tiles() const {
  Tiles all;
  for (std::int32_t y = 0; y < floor_side; ++y) {
    for (std::int32_t x = 0; x < floor_side; ++x) {
      if (contains({x, y})) {
        all.push_back({x, y});
      }
    }
  }
  return all;
}

std::optional<Tiles> find_path(const TileSet& open, Tile from, Tile to) {
  return open.contains(from) && open.contains(to) ? Search(open, from, to).path() : std::nullopt;
}

bool in_line_of_sight(const TileSet& open, Tile from, Tile to) {
  const Heading across = to.x < from.x ? Heading::west : Heading::east;
  const Heading along = to.y < from.y ? Heading::north : Heading::south;
  const std::int32_t width = std::abs(to.x - from.x);
  const std::int32_t height = std::abs(to.y - from.y);
  // Positive while the line meets a side of the tile before its top or bottom.
  std::int32_t lead = width - height;
  for (Tile tile = from; tile != to;) {
    const bool at_corner = lead == 0;
    if (at_corner && !(open.contains(beside(tile, across)) && open.contains(beside(tile, along)))) {
      return false;
    }
    const bool goes_across = lead > 0;
    tile = beside(tile, goes_across ? across : along);
    lead += goes_across ? -2 * height : 2 * width;
    if (!open.contains(tile)) {
      return false;
    }
  }
  return true;
}

Tile end_of_run(const TileSet& open, Tile from, Heading heading) {
  while (heading != Heading::none && open.contains(beside(from, heading))) {
    from = beside(from, heading);
  }
  return from;
}

StepCounts::StepCounts(const TileSet& open, Tile from) {
  Tiles reached;
  if (open.contains(from)) {
    reached.push_back(from);
    marks_[place_of(from)] = 1;
  }
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Tile tile = reached[index];
    for (const Heading heading : compass) {
      const Tile next = beside(tile, heading);
      if (open.contains(next) && marks_[place_of(next)] == 0) {
        marks_[place_of(next)] = static_cast<std::uint16_t>(marks_[place_of(tile)] + 1);
        reached.push_back(next);
      }
    }
  }
}

std::optional<std::int32_t> StepCounts::to(Tile tile) const {
  if (!is_on_floor(tile) || marks_[place_of(tile)] == 0) {
    return std::nullopt;
  }
  return marks_[place_of(tile)] - 1;
}

}  // namespace cataclysm
