#include "ascent/digger.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace cataclysm::ascent {
namespace {

/// After this many floors that were too short, the digger settles for a tile less.
constexpr std::int32_t attempts_at_each_length = 16;

Heading turned_right(Heading heading) {
  return compass[index_of(heading) % compass.size()];
}

Room spanning(Tile a, Tile b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

Room with_walls(const Room& room) {
  return {{room.low.x - 1, room.low.y - 1}, {room.high.x + 1, room.high.y + 1}};
}

class Digger {
 public:
  Digger(const AscentRules::Digging& rules, RandomStream& random)
      : rules_(rules), random_(random) {}

  /// The corridor or the branch may come out empty.
  Excavation dig_once() {
    dug_.arrival = {random_.between(1, floor_side - 2), random_.between(1, floor_side - 2)};
    open_room(with_walls({dug_.arrival, dug_.arrival}));
    const Heading way_out = compass[random_.pick(compass.size())];
    if (const Tile threshold = beside(dug_.arrival, way_out); can_dig(threshold, way_out)) {
      dig_until_stuck(threshold, way_out, dug_.corridor);
    }
    if (const std::optional<Tile> fork = choose_fork()) {
      dig_until_stuck(*fork, *choose_heading(*fork, Heading::none), dug_.branch);
    }
    return dug_;
  }

 private:
  bool is_solid(const Room& area) const {
    for (std::int32_t y = area.low.y; y <= area.high.y; ++y) {
      for (std::int32_t x = area.low.x; x <= area.high.x; ++x) {
        if (dug_.open.contains({x, y})) {
          return false;
        }
      }
    }
    return true;
  }

  /// A new tile touches nothing that is open, but for what lies behind the digger.
  bool can_dig(Tile from, Heading heading) const {
    const Tile tile = beside(from, heading);
    const Heading side = turned_right(heading);
    return is_on_floor(tile) &&
           is_solid(spanning(beside(tile, side, -1), beside(beside(tile, heading), side)));
  }

  std::optional<Heading> choose_heading(Tile from, Heading last) {
    std::array<Weight, compass.size()> weights{};
    for (std::size_t index = 0; index < compass.size(); ++index) {
      if (can_dig(from, compass[index])) {
        weights[index] = compass[index] == last ? rules_.straight_on : Weight::whole(1);
      }
    }
    const bool is_stuck = weights == decltype(weights){};
    return is_stuck ? std::nullopt : std::optional(compass[random_.pick(weights)]);
  }

  /// Not the corridor's last tile, so that no walk leads over the ladder.
  std::optional<Tile> choose_fork() {
    Tiles forks;
    for (std::size_t index = 0; index + 1 < dug_.corridor.size(); ++index) {
      const Tile tile = dug_.corridor[index];
      if (std::any_of(compass.begin(), compass.end(),
                      [&](Heading heading) { return can_dig(tile, heading); })) {
        forks.push_back(tile);
      }
    }
    return forks.empty() ? std::nullopt : std::optional(forks[random_.pick(forks.size())]);
  }

  /// Rooms open off the tile just left, so that the last is a dead end.
  void dig_until_stuck(Tile from, Heading first, Tiles& passage) {
    for (std::optional heading = first; heading; heading = choose_heading(from, *heading)) {
      const Tile left = from;
      from = beside(from, *heading);
      dug_.open.insert(from);
      if (!passage.empty() && random_.happens(rules_.room_chance)) {
        try_room(left);
      }
      passage.push_back(from);
    }
  }

  /// Through a doorway of one tile, on the first side that has space for it.
  void try_room(Tile from) {
    const std::int32_t depth = random_.between(rules_.smallest_room, rules_.largest_room);
    const std::int32_t width = random_.between(rules_.smallest_room, rules_.largest_room);
    const std::int32_t shift = random_.between(0, width - 1);
    Heading heading = compass[random_.pick(compass.size())];
    for (std::size_t tried = 0; tried < compass.size(); ++tried) {
      const Heading side = turned_right(heading);
      const Tile corner = beside(beside(from, heading, 2), side, -shift);
      const Room room =
          spanning(corner, beside(beside(corner, heading, depth - 1), side, width - 1));
      if (is_on_floor(room.low) && is_on_floor(room.high) && is_solid(with_walls(room)) &&
          can_dig(from, heading)) {
        dug_.open.insert(beside(from, heading));
        open_room(room);
        return;
      }
      heading = side;
    }
  }

  void open_room(const Room& room) {
    dug_.rooms.push_back(room);
    for (std::int32_t y = room.low.y; y <= room.high.y; ++y) {
      for (std::int32_t x = room.low.x; x <= room.high.x; ++x) {
        dug_.open.insert({x, y});
      }
    }
  }

  const AscentRules::Digging& rules_;
  RandomStream& random_;
  Excavation dug_;
};

}  // namespace

Excavation dig(const AscentRules::Digging& rules, RandomStream& random) {
  for (std::int32_t attempt = 0;; ++attempt) {
    const auto is_long_enough = [attempt](const Tiles& passage, std::int32_t shortest) {
      const std::int32_t wanted = std::max(shortest - attempt / attempts_at_each_length, 1);
      return passage.size() >= static_cast<std::size_t>(wanted);
    };
    const Excavation dug = Digger(rules, random).dig_once();
    if (is_long_enough(dug.corridor, rules.shortest_corridor) &&
        is_long_enough(dug.branch, rules.shortest_branch)) {
      return dug;
    }
  }
}

}  // namespace cataclysm::ascent
