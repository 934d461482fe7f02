#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ascent/dungeon.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The climber stands in a pocket, out of sight of a hall.
Dungeon hall(const std::vector<std::string>& overrides = {}) {
  return Dungeon({"@.##########>",  //
                  "#.##########.",  //
                  "#............",  //
                  "####.........",  //
                  "####........."},
                 overrides);
}

Dungeon corridor(const std::vector<std::string>& overrides = {}) {
  return Dungeon({"@..............>"}, overrides);
}

std::vector<Activity> activities_in(const Delve& climb) {
  std::vector<Activity> activities;
  for (const MonsterStirred& stirred : climb.events<MonsterStirred>()) {
    activities.push_back(stirred.activity);
  }
  return activities;
}

/// Each tile that the first monster steps onto, until `ticks` have passed or a fight begins.
std::vector<Tile> trail_of_monster(Delve& climb, int ticks) {
  std::vector<Tile> trail{climb.monster().walker.next};
  for (int tick = 0; tick < ticks && climb.phase() == Phase::floor; ++tick) {
    climb.ticks(1);
    if (climb.monster().walker.next != trail.back()) {
      trail.push_back(climb.monster().walker.next);
    }
  }
  return trail;
}

TEST(Walking, FollowsThePreviewAtFourTilesASecond) {
  Delve climb(hall());
  const Tiles preview = *climb.game().ascent()->path_to({9, 4});
  ASSERT_EQ(preview.size(), 13);
  ASSERT_FALSE(climb.apply(WalkTo{{9, 4}}));
  for (const Tile tile : preview) {
    climb.ticks(25);
    EXPECT_EQ(climb.climber().walker.position, centre_of(tile));
  }
  climb.ticks(50);
  EXPECT_EQ(climb.climber().walker.position, centre_of({9, 4}));
}

TEST(Walking, RefusesASolidTileAndOneOffTheFloor) {
  Delve climb(hall());
  for (const Tile tile : {Tile{0, 1}, Tile{-1, 0}, Tile{16, 2}, Tile{3, 400}}) {
    EXPECT_EQ(climb.apply(WalkTo{tile}), Refusal::no_way_there);
  }
}

TEST(Walking, AHeldHeadingStepsUntilItIsLetGoOrMeetsAWall) {
  Delve tapped(corridor());
  tapped.ticks(1, Heading::east);
  tapped.ticks(100);
  EXPECT_EQ(tapped.climber().walker.position, centre_of({1, 0}));

  Delve held(hall());
  held.ticks(100, Heading::east);
  held.ticks(100, Heading::north);
  EXPECT_EQ(held.climber().walker.position, centre_of({1, 0}));
}

TEST(Walking, AHeadingTakesOverFromAGoalAndAGoalFromAHeading) {
  Delve climb(corridor());
  climb.apply(WalkTo{{9, 0}});
  climb.ticks(50);
  climb.ticks(1, Heading::west);
  climb.ticks(100);
  EXPECT_EQ(climb.climber().walker.position, centre_of({1, 0}));
  climb.ticks(1, Heading::east);
  climb.apply(WalkTo{{5, 0}});
  climb.ticks(200);
  EXPECT_EQ(climb.climber().walker.position, centre_of({5, 0}));
}

TEST(Walking, TheLadderLeadsToTheSeedsNextFloorWhateverHappenedBelow) {
  Delve climb(corridor(), 7);
  climb.apply(WalkTo{{15, 0}});
  climb.ticks(15 * 25 - 1);
  EXPECT_EQ(climb.ascent().floor.number, 1);
  climb.ticks(1);
  const Floor& floor = climb.ascent().floor;
  const Game fresh(ascent_rules({"first_floor=2"}), Seed{7});
  EXPECT_EQ(floor.number, 2);
  EXPECT_EQ(floor.open.rows, fresh.state().ascent.floor.open.rows);
  EXPECT_EQ(climb.climber().walker.position, centre_of(floor.arrival));
  EXPECT_EQ(climb.events<FloorReached>().size(), 1);
}

TEST(Walking, NothingFromOutsideTheTowerIsLegalInsideNorTheOtherWayRound) {
  Delve climb(corridor());
  for (const Command& command : std::vector<Command>{EndDay{}, CycleSpell{}, Proceed{}, Wear{}}) {
    EXPECT_EQ(climb.apply(command), Refusal::not_now);
  }
  EXPECT_EQ(climb.game().drink_refusal(), Refusal::not_now);
  EXPECT_EQ(Game(classic(), Seed{1}).refusal(UseItem{}), Refusal::not_now);
}

TEST(Gaits, ABatFliesStraightFromWallToWallAtSixTilesASecond) {
  Delve climb(hall({"monsters.bat.rest_chance=0"}).monster("bat", {8, 3}));
  const TileSet& open = climb.ascent().floor.open;
  const std::vector<Tile> trail = trail_of_monster(climb, 300);
  ASSERT_EQ(trail.size(), 1 + 18);
  int turns = 0;
  for (std::size_t index = 2; index < trail.size(); ++index) {
    const Tile from = trail[index - 2];
    const Tile at = trail[index - 1];
    const Tile ahead{2 * at.x - from.x, 2 * at.y - from.y};
    EXPECT_EQ(trail[index] == ahead, open.contains(ahead));
    turns += trail[index] == ahead ? 0 : 1;
  }
  EXPECT_GT(turns, 1);
}

TEST(Gaits, ABatSometimesRoosts) {
  Delve climb(hall({"monsters.bat.rest_chance=1", "monsters.bat.rest=2"}).monster("bat", {8, 3}));
  climb.ticks(200);
  EXPECT_EQ(climb.monster().walker.position, centre_of({8, 3}));
  climb.ticks(1);
  EXPECT_NE(climb.monster().walker.position, centre_of({8, 3}));
  EXPECT_THAT(activities_in(climb), ElementsAre(Activity::roosting, Activity::roaming));
}

TEST(Gaits, AnEyeDriftsUntilItSeesTheClimberAndThenRushes) {
  Delve unseen(hall().monster("wandering_eye", {11, 3}));
  EXPECT_EQ(trail_of_monster(unseen, 400).size(), 1 + 4);
  EXPECT_THAT(activities_in(unseen), IsEmpty());

  // It covers 12 tiles, less the reach of 0.6, at 6 a second.
  Delve seen(corridor().monster("wandering_eye", {12, 0}));
  EXPECT_EQ(seen.until_fight(), 190);
  EXPECT_THAT(activities_in(seen), ElementsAre(Activity::chasing));
}

TEST(Gaits, AnEyeThatLosesSightGoesToWhereItLastSawAndDriftsAgain) {
  Delve away(Dungeon({"....##########", "###.##########", "###@.........>"})
                 .monster("wandering_eye", {12, 2}));
  away.apply(WalkTo{{0, 0}});
  away.ticks(140);
  EXPECT_EQ(away.monster().walker.goal, (Tile{3, 2}));
  away.ticks(20);
  EXPECT_THAT(activities_in(away), ElementsAre(Activity::chasing, Activity::roaming));
}

TEST(Gaits, AGhostHeadsStraightForTheClimberThroughWalls) {
  Delve climb(hall().monster("ghost", {4, 3}));
  climb.ticks(250);
  // It has come 3.3 of the 5 tiles, at 1.32 a second.
  const Point there = climb.monster().walker.position;
  EXPECT_NEAR(to_double(there.x), 4 * 1.7 / 5, 0.002);
  EXPECT_NEAR(to_double(there.y), 3 * 1.7 / 5, 0.002);
  Delve early(hall().monster("ghost", {4, 3}));
  early.ticks(200);
  EXPECT_FALSE(early.ascent().floor.open.contains(early.monster().walker.tile()));
  EXPECT_EQ(climb.until_fight(), 84);
}

TEST(Gaits, ASpiderMakesForWhereTheClimberIsGoing) {
  Dungeon ring({"@..........", ".#########.", "..........>"});
  Delve climb(ring.monster("spider", {5, 2}));
  climb.apply(WalkTo{{9, 0}});
  const std::vector<Tile> trail = trail_of_monster(climb, 100);
  EXPECT_THAT(trail, ElementsAre(Tile{5, 2}, Tile{6, 2}, Tile{7, 2}, Tile{8, 2}));

  Delve steered(ring);
  steered.ticks(1, Heading::east);
  EXPECT_EQ(steered.monster().walker.goal, (Tile{10, 0}));

  Delve standing(ring);
  standing.ticks(1);
  EXPECT_EQ(standing.monster().walker.goal, (Tile{0, 0}));
}

TEST(Gaits, AJellyIsSeenGoingToHideAndThenPassesForTheFloor) {
  Delve climb(corridor().monster("jelly", {10, 0}));
  climb.ticks(10);
  ASSERT_EQ(climb.game().ascent()->monsters().size(), 1);
  EXPECT_EQ(abs(climb.monster().walker.position.x - Length::whole(10)), exactly<Length>(0.08));
  climb.ticks(500);
  const Tile lair = climb.monster().walker.tile();
  EXPECT_NE(lair, (Tile{10, 0}));
  EXPECT_TRUE(climb.game().ascent()->monsters().empty());

  climb.apply(WalkTo{{14, 0}});
  climb.until_fight();
  EXPECT_EQ(climb.monster().walker.position, centre_of(lair));
  EXPECT_THAT(activities_in(climb), ElementsAre(Activity::hidden, Activity::standing));
}

TEST(Gaits, ASkeletonWandersAlikeWhereverTheClimberIs) {
  Delve beside_it(Dungeon({"@.......>", ".........", "........."}).monster("skeleton", {6, 1}));
  Delve elsewhere(Dungeon({"........>", ".........", "@........"}).monster("skeleton", {6, 1}));
  const std::vector<Tile> trail = trail_of_monster(beside_it, 300);
  EXPECT_EQ(trail.size(), 1 + 6);
  EXPECT_EQ(trail_of_monster(elsewhere, 300), trail);

  std::set<std::pair<int, int>> first_steps;
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    Delve climb(hall().monster("skeleton", {8, 3}), seed);
    climb.ticks(1);
    first_steps.emplace(climb.monster().walker.next.x, climb.monster().walker.next.y);
  }
  EXPECT_EQ(first_steps.size(), 4);
}

TEST(Gaits, ABookPassesForLootUntilApproachedAndThenFollows) {
  Delve climb(corridor({"monsters.book.range=2"}).monster("book", {8, 0}));
  climb.apply(WalkTo{{5, 0}});
  climb.ticks(300);
  EXPECT_TRUE(climb.game().ascent()->monsters().empty());
  ASSERT_EQ(climb.game().ascent()->finds().size(), 1);
  EXPECT_EQ(climb.game().ascent()->finds()[0].tile, (Tile{8, 0}));

  climb.ticks(1, Heading::east);
  climb.apply(WalkTo{{0, 0}});
  climb.ticks(30);
  EXPECT_TRUE(climb.game().ascent()->finds().empty());
  EXPECT_EQ(climb.game().ascent()->monsters().size(), 1);
  climb.until_fight();
  EXPECT_EQ(climb.climber().walker.position, centre_of({0, 0}));
}

TEST(Gaits, ASunflowerSproutsAfterAWarningAndSinksAgain) {
  Delve climb(hall({"monsters.sunflower.range=16", "monsters.sunflower.rest=2",
                    "monsters.sunflower.warning=1", "monsters.sunflower.stand=3"})
                  .monster("sunflower", {8, 3}));
  EXPECT_TRUE(climb.game().ascent()->monsters().empty());
  std::map<Activity, int> ticks;
  for (int tick = 0; tick < 1800; ++tick) {
    climb.ticks(1);
    ++ticks[climb.monster().activity];
  }
  EXPECT_EQ(ticks[Activity::sprouting], 300);
  EXPECT_EQ(ticks[Activity::standing], 900);
  const std::vector<MonsterStirred> stirs = climb.events<MonsterStirred>();
  EXPECT_EQ(stirs.at(0).activity, Activity::sprouting);
  EXPECT_EQ(stirs.at(1).tile, stirs.at(0).tile);
  EXPECT_NE(stirs.at(3).tile, stirs.at(0).tile);
}

TEST(Gaits, ASunflowerUnderfootIsHarmlessUntilItStands) {
  Delve climb(corridor({"monsters.sunflower.range=0", "monsters.sunflower.rest=0",
                        "monsters.sunflower.warning=1"})
                  .monster("sunflower", {8, 0}));
  EXPECT_EQ(climb.until_fight(), 101);
}

TEST(Lingering, DrawsEverStrongerGhostsFromADistance) {
  Delve climb(corridor({"lingering.after=1", "lingering.every=0.2", "lingering.levels=2"}));
  climb.ticks(99);
  EXPECT_TRUE(climb.ascent().floor.monsters.empty());
  climb.ticks(41);
  std::vector<int> levels;
  for (const Monster& ghost : climb.ascent().floor.monsters) {
    EXPECT_EQ(climb.game().rules().of(ghost.kind).name, "ghost");
    levels.push_back(ghost.level);
  }
  EXPECT_THAT(levels, ElementsAre(1, 3, 5));
  for (const MonsterDrawn& drawn : climb.events<MonsterDrawn>()) {
    EXPECT_GT(drawn.tile.x, 3);
  }
}

}  // namespace
}  // namespace cataclysm::support
