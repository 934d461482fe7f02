#include <algorithm>

#include <gtest/gtest.h>

#include "ascent/dungeon.hpp"
#include "view/prompter.hpp"

namespace cataclysm::view {
namespace {

/// The bat is met in the first tick. The climber goes first, and every punch deals 1.
Game with_bat() {
  return support::Dungeon({"@....>"}, {"climber.luck=0", "climber.speed=2", "monsters.bat.luck=0",
                                       "fights.punch_bias=100", "monsters.bat.hp=2"})
      .monster("bat", {0, 0})
      .carrying({"potion"})
      .hp(10)
      .game();
}

class Prompting : public testing::Test {
 protected:
  void meet() {
    game.tick({}, &prompter);
    play_out();
  }
  void punch() { game.apply(Hit{Attack::punch}, &prompter); }
  void play_out() {
    while (prompter.is_busy()) {
      prompter.tick();
    }
  }
  void play_to_next_event() {
    prompter.forget_events();
    while (prompter.is_busy() && prompter.events().empty()) {
      prompter.tick();
    }
  }
  template <class Kind>
  bool has_told() const {
    return std::any_of(prompter.events().begin(), prompter.events().end(),
                       [](const Event& event) { return std::holds_alternative<Kind>(event); });
  }
  std::pair<int, int> hp_shown() const {
    return {prompter.bout()->climber_hp, prompter.bout()->foe_hp};
  }

  Game game = with_bat();
  Prompter prompter{game};
};

TEST_F(Prompting, OutsideAFightEventsAndRefusalsAreToldAtOnce) {
  game.apply(UseItem{support::item_named(game.rules(), "potion")}, &prompter);
  EXPECT_TRUE(has_told<ItemUsed>());
  game.apply(Flee{}, &prompter);
  EXPECT_TRUE(has_told<Refused>());
  EXPECT_EQ(prompter.bout(), nullptr);
}

TEST_F(Prompting, EachBlowIsToldAndTakenOffAsItLands) {
  meet();
  punch();
  EXPECT_EQ(hp_shown(), std::pair(10, 2));
  play_to_next_event();
  EXPECT_EQ(hp_shown(), std::pair(10, 1));
  EXPECT_NEAR(prompter.bout()->progress, Bout::impact, 0.03);
  play_to_next_event();
  EXPECT_EQ(hp_shown(), std::pair(9, 1));
  EXPECT_EQ(prompter.events().size(), 1);
}

TEST_F(Prompting, APotionFillsTheBarNoFurtherThanItDoesInTheGame) {
  meet();
  game.apply(UseItem{support::item_named(game.rules(), "potion")}, &prompter);
  play_to_next_event();
  EXPECT_EQ(prompter.bout()->climber_hp, 12);
  play_out();
  EXPECT_EQ(prompter.bout()->climber_hp, game.state().ascent.climber.hp);
}

TEST_F(Prompting, OnlyARoundThatAnotherFollowsCanBeHurried) {
  game.tick({}, &prompter);
  EXPECT_FALSE(prompter.hurry());
  play_out();
  punch();
  EXPECT_TRUE(prompter.hurry());
  EXPECT_EQ(hp_shown(), std::pair(9, 1));

  punch();
  EXPECT_FALSE(prompter.hurry());
  EXPECT_FALSE(has_told<MonsterSlain>());
  play_out();
  EXPECT_TRUE(has_told<MonsterSlain>());
  EXPECT_EQ(prompter.bout(), nullptr);
}

TEST_F(Prompting, AFightIsNotOverUntilItsLastBlowIsSeenToLand) {
  meet();
  punch();
  play_out();
  punch();
  ASSERT_NE(game.state().phase, Phase::fight);
  EXPECT_FALSE(prompter.bout()->is_over());
  play_to_next_event();
  EXPECT_TRUE(prompter.bout()->is_over());
}

TEST_F(Prompting, AFightIsTakenUpWhereItStands) {
  meet();
  punch();
  prompter = Prompter(game);
  EXPECT_FALSE(prompter.is_busy());
  EXPECT_EQ(hp_shown(), std::pair(9, 1));
}

}  // namespace
}  // namespace cataclysm::view
