// Leading the climber across a floor.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"

namespace cataclysm::support::climbing {
namespace {

TEST(Walking, AClickLeadsRoundCornersToATileOrToTheLadderThatHidesIt) {
  Climbing climb(hall());
  climb.desk.pass(a_round);
  click_at(climb.desk, pixel_of({1, 3}, climb.desk));
  climb.desk.pass(a_round);
  EXPECT_EQ(climb.tile(), (Tile{1, 3}));

  click_at(climb.desk, pixel_of(ladder, climb.desk, 3));
  climb.desk.pass(a_round);
  EXPECT_EQ(climb.ascent().floor.number, 2);
  climb.desk.profile.finish_writing();
  EXPECT_EQ(load_save(climb.home.path("data/ascent.save.json")).state().ascent.floor.number, 2);
}

TEST(Walking, AWallCountsAsTheCorridorBesideItAndThePanelsAsNothing) {
  Climbing climb(hall());
  Desk& desk = climb.desk;
  desk.pass(a_round);
  click_at(desk, {30, 30});
  click_at(desk, {300, Desk::size.y - 30});
  EXPECT_THAT(commands_of(desk), IsEmpty());
  click_at(desk, pixel_of({5, 1}, desk));
  EXPECT_THAT(commands_of(desk), ElementsAre(Command(WalkTo{{5, 2}})));
}

TEST(Walking, EachKeyAndEachWayOfAGamepadMakesOneStep) {
  using Compass = std::array<Key, 4>;
  Climbing climb(hall());
  for (const Compass& keys :
       {Compass{key_at('W'), key_at('D'), key_at('S'), key_at('A')},
        Compass{Key::up, Key::right, Key::down, Key::left},
        Compass{Key::pad_up, Key::pad_right, Key::pad_down, Key::pad_left},
        Compass{Key::stick_up, Key::stick_right, Key::stick_down, Key::stick_left}}) {
    std::vector<Tile> visited;
    for (const Key key : keys) {
      climb.desk.tap(key);
      climb.desk.pass(500ms);
      visited.push_back(climb.tile());
    }
    EXPECT_THAT(visited, ElementsAre(Tile{2, 1}, Tile{3, 1}, Tile{3, 2}, arrival));
  }
}

TEST(Walking, AKeyThatIsHeldThroughAPauseLeadsOnAndOneLetGoThereDoesNot) {
  Climbing climb(hall());
  Desk& desk = climb.desk;
  desk.press(key_at('A'));
  desk.tap(Key::escape);
  desk.release(key_at('A'));
  desk.press(key_at('D'));
  desk.pass(a_round);
  EXPECT_EQ(climb.tile(), arrival);
  desk.tap(Key::escape);
  desk.pass(a_round);
  EXPECT_EQ(climb.tile(), (Tile{6, 2}));
}

}  // namespace
}  // namespace cataclysm::support::climbing
