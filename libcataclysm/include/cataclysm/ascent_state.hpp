#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/ascent_names.hpp"
#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/tiles.hpp"

namespace cataclysm {

/// Where someone is on a floor, and where they are going.
struct Walker {
  Point position;
  /// The tile being stepped onto, or stood on.
  Tile next;
  Tile goal;

  Tile tile() const { return tile_at(position); }
  bool is_between_tiles() const { return position != centre_of(next); }

  static Walker standing_on(Tile tile) { return {centre_of(tile), tile, tile}; }
};

struct Carried {
  ItemKind kind{};
  /// It cannot be dropped until the next ladder.
  bool clinging = false;
};

struct Climber {
  static constexpr std::size_t max_places = 12;
  static constexpr std::int32_t max_level = 1000;

  Walker walker;
  /// Whether the present step was made by a held heading. The goal is then only where it leads.
  bool steered = false;
  std::int32_t hp = 0;
  std::int32_t level = 0;
  /// Toward the next level.
  std::int32_t xp = 0;
  /// Points from levels. Each level after the first has one, once it is chosen.
  EnumArray<Talent, std::int32_t> trained;
  /// Until the end of the next fight.
  EnumArray<Talent, std::int32_t> boost;
  BoundedVector<Carried, max_places> pack;

  std::int32_t unspent_points() const {
    return level - 1 - trained[Talent::body] - trained[Talent::mind];
  }
};

struct Monster {
  MonsterId id{};
  MonsterKind kind{};
  Activity activity{};
  /// Whether the climber has fought it before.
  bool met = false;
  /// The item that it passes for.
  std::optional<ItemKind> guise;
  std::int32_t level = 0;
  /// The HP that it has lost.
  std::int32_t wounds = 0;
  Walker walker;
  /// Until its activity changes by itself.
  Duration timer;
  Duration dazed;
};

struct Loot {
  ItemKind kind{};
  Tile tile;
  /// What was dropped is not picked up by walking over it.
  bool dropped = false;
};

struct Floor {
  static constexpr std::size_t max_monsters = 32;
  /// The floor's own item, and all that the pack can hold.
  static constexpr std::size_t max_loot = Climber::max_places + 1;

  std::int32_t number = 0;
  TileSet open;
  Tile arrival;
  Tile ladder;
  BoundedVector<Loot, max_loot> loot;
  BoundedVector<Monster, max_monsters> monsters;
  MonsterId last_monster{};
  /// Outside fights.
  Duration time;
  /// How many monsters lingering has drawn, and the time until the next.
  std::int32_t drawn = 0;
  Duration until_drawn;
  /// How many fights have begun, and how many random streams moves and fights have used.
  std::int32_t fights = 0;
  std::int32_t moves = 0;
  std::int32_t rolls = 0;
};

/// All zero when there is none. A lost one stays, to tell who won.
struct Fight {
  MonsterId foe{};
  /// Whether a spell cast now would go unanswered.
  bool opening = false;

  bool is_on() const { return foe != MonsterId{}; }
};

struct Ascent {
  Climber climber;
  Floor floor;
  Fight fight;
  std::int32_t slain = 0;
  std::int32_t score = 0;
};

}  // namespace cataclysm
