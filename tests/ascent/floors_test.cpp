#include "ascent/floors.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/ascent_figures.hpp"

#include "ascent/digger.hpp"
#include "ascent/dungeon.hpp"

namespace cataclysm::support {
namespace {

using Steps = std::array<std::array<int, floor_side>, floor_side>;

/// The environment variable CATACLYSM_FLOORS asks for a larger sample.
std::uint32_t floors_to_try() {
  const char* const asked = std::getenv("CATACLYSM_FLOORS");
  return asked == nullptr ? 1500 : static_cast<std::uint32_t>(std::stoul(asked));
}

int& at(Steps& steps, Tile tile) {
  return steps.at(static_cast<std::size_t>(tile.y)).at(static_cast<std::size_t>(tile.x));
}

/// By breadth-first search, which shares no code with the game's. It is -1 for a tile not reached.
Steps steps_from(const TileSet& open, Tile start) {
  Steps steps{};
  for (auto& row : steps) {
    row.fill(-1);
  }
  at(steps, start) = 0;
  for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
    const auto [x, y] = queue.front();
    for (const Tile next : {Tile{x + 1, y}, Tile{x - 1, y}, Tile{x, y + 1}, Tile{x, y - 1}}) {
      if (open.contains(next) && at(steps, next) < 0) {
        at(steps, next) = at(steps, {x, y}) + 1;
        queue.push_back(next);
      }
    }
  }
  return steps;
}

bool share_a_side(Tile a, Tile b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1;
}

template <class Suits>
std::ptrdiff_t count_open(const TileSet& open, Suits suits) {
  const Tiles tiles = open.tiles();
  return std::count_if(tiles.begin(), tiles.end(), suits);
}

void check_ways(const Floor& floor) {
  Steps steps = steps_from(floor.open, floor.arrival);
  ASSERT_EQ(floor.loot.size(), 1);
  const Tile item = floor.loot[0].tile;
  EXPECT_NE(item, floor.ladder);
  for (const Tile end : {floor.ladder, item}) {
    EXPECT_GT(at(steps, end), 0);
    EXPECT_EQ(count_open(floor.open, [end](Tile tile) { return share_a_side(tile, end); }), 1)
        << "it is no dead end";
  }
  EXPECT_EQ(count_open(floor.open, [&](Tile tile) { return at(steps, tile) < 0; }), 0);
}

/// Nine open tiles, in a wall with one door.
void check_start_room(const Floor& floor) {
  const auto open_at = [&floor](std::int32_t distance) {
    return count_open(floor.open,
                      [&](Tile tile) { return tiles_apart(tile, floor.arrival) == distance; });
  };
  EXPECT_EQ(open_at(1), 8);
  EXPECT_EQ(open_at(2), 1);
}

void check_distance(const Floor& floor, std::int32_t distance) {
  const auto is_far = [&](Tile tile) { return tiles_apart(tile, floor.arrival) > distance; };
  const std::ptrdiff_t room = count_open(floor.open, [&](Tile tile) {
    return is_far(tile) && tile != floor.ladder && tile != floor.loot[0].tile;
  });
  TileSet taken;
  for (const Monster& monster : floor.monsters) {
    const Tile tile = monster.walker.next;
    if (!floor.open.contains(tile) || taken.contains(tile)) {
      FAIL() << "a monster is in a wall or on another, at " << tile.x << ", " << tile.y;
    }
    taken.insert(tile);
  }
  EXPECT_EQ(count_open(taken, is_far), std::min(room, std::ssize(floor.monsters)));
}

TEST(Floors, HaveAWayToLadderAndItemAStartRoomAndDistantMonsters) {
  const AscentRules& rules = *ascent_rules()->ascent;
  for (std::uint32_t seed = 0; seed < floors_to_try() && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Floor floor = ascent::make_floor(rules, Seed{seed}, static_cast<int>(seed % 50 + 1));
    check_ways(floor);
    check_start_room(floor);
    check_distance(floor, 3);
  }
}

TEST(Floors, MonstersComeNearerOnlyWhereThereIsNoRoom) {
  const SharedRules rules =
      ascent_rules({"population.first=32", "population.most=32", "population.distance=9"});
  int crowded = 0;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Floor floor = ascent::make_floor(*rules->ascent, Seed{seed}, 1);
    check_distance(floor, 9);
    ASSERT_FALSE(floor.monsters.empty());
    crowded += tiles_apart(floor.monsters.back().walker.next, floor.arrival) <= 9 ? 1 : 0;
  }
  EXPECT_GT(crowded, 10);
}

bool touch(const ascent::Room& a, const ascent::Room& b) {
  return a.low.x <= b.high.x + 1 && b.low.x <= a.high.x + 1 && a.low.y <= b.high.y + 1 &&
         b.low.y <= a.high.y + 1;
}

void check_passage(const Tiles& passage) {
  for (std::size_t index = 1; index < passage.size(); ++index) {
    EXPECT_TRUE(share_a_side(passage[index - 1], passage[index]));
  }
}

TEST(Digger, DigsACorridorABranchOffItAndRoomsThatKeepApart) {
  const AscentRules::Digging& rules = ascent_rules()->ascent->digging;
  std::size_t rooms = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    RandomStream random(Seed{seed}, Purpose::digging);
    const ascent::Excavation dug = ascent::dig(rules, random);
    ASSERT_GE(std::ssize(dug.corridor), rules.shortest_corridor);
    ASSERT_GE(std::ssize(dug.branch), rules.shortest_branch);
    check_passage(dug.corridor);
    check_passage(dug.branch);
    EXPECT_TRUE(std::any_of(dug.corridor.begin(), dug.corridor.end(),
                            [&](Tile tile) { return share_a_side(tile, dug.branch[0]); }));
    for (std::size_t room = 0; room < dug.rooms.size(); ++room) {
      EXPECT_TRUE(std::none_of(dug.rooms.begin(), dug.rooms.begin() + room,
                               [&](const auto& other) { return touch(other, dug.rooms[room]); }));
    }
    rooms += dug.rooms.size() - 1;
  }
  EXPECT_GT(rooms, 300);
}

void check_path(const TileSet& open, Tile from, Tile to, int steps) {
  const std::optional<Tiles> path = find_path(open, from, to);
  ASSERT_EQ(path ? std::ssize(*path) : -1, steps);
  EXPECT_EQ(StepCounts(open, from).to(to).value_or(-1), steps);
  if (steps <= 0) {
    return;
  }
  check_passage(*path);
  EXPECT_TRUE(share_a_side(from, (*path)[0]));
  EXPECT_EQ(path->back(), to);
  EXPECT_TRUE(std::all_of(path->begin(), path->end(), [&](Tile on) { return open.contains(on); }));
  const Tiles rest = *find_path(open, (*path)[0], to);
  EXPECT_TRUE(std::equal(rest.begin(), rest.end(), path->begin() + 1, path->end()));
}

/// Rubble has loops and pockets, which a dug floor lacks.
TileSet rubble(RandomStream& random) {
  TileSet open;
  for (int opened = random.between(150, 700); opened > 0; --opened) {
    open.insert({random.between(0, floor_side - 1), random.between(0, floor_side - 1)});
  }
  return open;
}

TEST(Paths, AreAsShortAsBreadthFirstSearchFindsOnFloorsAndInRubble) {
  const AscentRules& rules = *ascent_rules()->ascent;
  int without_a_way = 0;
  for (std::uint32_t seed = 0; seed < floors_to_try() && !HasFailure(); ++seed) {
    RandomStream random(Seed{seed}, Purpose::bot_choices);
    for (const TileSet& open : {ascent::make_floor(rules, Seed{seed}, 1).open, rubble(random)}) {
      const Tiles tiles = open.tiles();
      const Tile from = tiles[random.pick(tiles.size())];
      const Tile to = tiles[random.pick(tiles.size())];
      Steps steps = steps_from(open, from);
      check_path(open, from, to, at(steps, to));
      without_a_way += at(steps, to) < 0 ? 1 : 0;
    }
  }
  EXPECT_GT(without_a_way, 0);
}

TEST(Paths, SightPassesOverOpenTilesButNotThroughACorner) {
  const TileSet open = Dungeon({"@....", "..#..", "....>"}).game().state().ascent.floor.open;
  EXPECT_TRUE(in_line_of_sight(open, {0, 0}, {4, 0}));
  EXPECT_TRUE(in_line_of_sight(open, {0, 0}, {1, 2}));
  EXPECT_TRUE(in_line_of_sight(open, {4, 2}, {3, 1}));
  EXPECT_FALSE(in_line_of_sight(open, {0, 1}, {4, 1}));
  EXPECT_FALSE(in_line_of_sight(open, {0, 0}, {4, 2}));
  EXPECT_FALSE(in_line_of_sight(open, {1, 1}, {2, 0}));
}

TEST(Floors, HigherOnesHoldMoreMonstersOfStrongerKindsAndLevels) {
  const AscentRules& rules = *ascent_rules()->ascent;
  struct Census {
    int monsters = 0;
    int base_hp = 0;
    std::set<int> levels;
  };
  std::map<int, Census> on;
  for (const int number : {1, 5, 6, 10, 20}) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
      const Floor floor = ascent::make_floor(rules, Seed{seed}, number);
      for (const Monster& monster : floor.monsters) {
        ++on[number].monsters;
        on[number].base_hp += rules.of(monster.kind).vitals.hp;
        on[number].levels.insert(monster.level);
      }
    }
  }
  for (const auto& [low, high] : {std::pair{1, 10}, {10, 20}}) {
    EXPECT_LT(on[low].monsters, on[high].monsters);
    EXPECT_LT(on[low].base_hp * on[high].monsters, on[high].base_hp * on[low].monsters);
  }
  EXPECT_THAT(on[5].levels, testing::ElementsAre(1));
  EXPECT_THAT(on[6].levels, testing::ElementsAre(2));
  EXPECT_THAT(on[20].levels, testing::ElementsAre(testing::Gt(2)));
}

TEST(Floors, ScrollsAndStardustAreTheCommonestOfEightFinds) {
  const AscentRules& rules = *ascent_rules()->ascent;
  std::map<std::string, int> found;
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    ++found[rules.of(ascent::make_floor(rules, Seed{seed}, 1).loot[0].kind).name];
  }
  ASSERT_EQ(found.size(), 8);
  const int rarer = std::min(found.extract("scroll").mapped(), found.extract("stardust").mapped());
  EXPECT_THAT(found, testing::Each(testing::Pair(testing::_, testing::Lt(rarer))));
}

TEST(Floors, ABannedKindIsLeftOutAndTheWallsStayAsTheyWere) {
  const SharedRules rules = ascent_rules({"monsters.bat.banned=true", "items.scroll.banned=true"});
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Floor floor = ascent::make_floor(*rules->ascent, Seed{seed}, 4);
    EXPECT_EQ(floor.open.rows,
              ascent::make_floor(*ascent_rules()->ascent, Seed{seed}, 4).open.rows);
    EXPECT_NE(rules->of(floor.loot[0].kind).name, "scroll");
    for (const Monster& monster : floor.monsters) {
      EXPECT_NE(rules->of(monster.kind).name, "bat");
    }
  }
}

}  // namespace
}  // namespace cataclysm::support
