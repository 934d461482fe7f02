#include <gtest/gtest.h>

#include "cataclysm/listener.hpp"

#include "support/stage.hpp"
#include "ui/lessons.hpp"

namespace cataclysm::ui {
namespace {

using support::Stage;

class Teaching : public testing::Test {
 protected:
  std::optional<Lesson> after(float seconds, const std::vector<Event>& events = {}) {
    lessons.update(game, events, seconds);
    return lessons.current();
  }

  std::optional<Lesson> after(const Command& command) {
    EventLog log;
    game.apply(command, &log);
    return after(0, log.events());
  }

  Lessons lessons;
  Game game = Stage({"night.raid_chance=1"}).game();
};

TEST_F(Teaching, TheFirstDayLeadsFromWorkToNightfallAndCasting) {
  EXPECT_EQ(after(0), Lesson::work);
  EXPECT_EQ(after(60), Lesson::work);
  EXPECT_EQ(after(DoWork{Work::research}), Lesson::move);
  game.tick({.move = Move::left});
  EXPECT_EQ(after(0), std::nullopt);
  after(DoWork{Work::research});
  EXPECT_EQ(after(DoWork{Work::rebuild}), Lesson::end_day);
  EXPECT_EQ(after(EndDay{}), Lesson::cast);
  EXPECT_EQ(after(60), Lesson::cast);
}

TEST_F(Teaching, AHintThatIsIgnoredGoesForGood) {
  game = Stage().day(2).game();
  EXPECT_EQ(after(0), Lesson::move);
  EXPECT_EQ(after(10), std::nullopt);
}

TEST_F(Teaching, MoonWardIsTaughtOnceRaidersCrowdItsRing) {
  const auto after_a_first_kill = [this](double second_x) {
    State state = Stage().raid().raider("demon", 3).raider("demon", second_x).game().state();
    state.banished = 1;
    game = Game(game.shared_rules(), state);
    return after(0);
  };
  EXPECT_EQ(after_a_first_kill(-12), std::nullopt);
  EXPECT_EQ(after_a_first_kill(-6), Lesson::spells);
  EXPECT_EQ(after_a_first_kill(-12), Lesson::spells) << "it stays to be read";
}

TEST_F(Teaching, APotionIsUrgedFirstAndOnlyIfThereIsOne) {
  game = Stage().raid().life(30).stock({}).game();
  EXPECT_EQ(after(0), Lesson::cast);
  game = Stage().raid().life(30).game();
  EXPECT_EQ(after(0), Lesson::potion);
  EXPECT_EQ(after(0, {PotionDrunk{}}), Lesson::cast);
}

}  // namespace
}  // namespace cataclysm::ui
