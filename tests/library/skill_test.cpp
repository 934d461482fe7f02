#include "cataclysm/skill.hpp"

#include <algorithm>
#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::Key;

/// Keeps the controls of every tick.
class ControlsLog : public Listener {
 public:
  void after_tick(const Game& /*game*/, const Controls& controls) override {
    ticks.push_back(controls);
  }

  std::vector<Controls> ticks;
};

std::vector<Controls> controls_of(Game game, const std::string& lists, const Skill& skill,
                                  int ticks) {
  Bot bot(parse_policy(R"({"day": [], )" + lists + "}"), Seed{1}, skill);
  ControlsLog log;
  for (int tick = 0; tick < ticks; ++tick) {
    bot.step(game, &log);
  }
  return log.ticks;
}

Skill looking_every_tick(Skill skill) {
  skill.shortest_look_gap = one_tick;
  skill.longest_look_gap = one_tick;
  return skill;
}

TEST(Skill, IsLoadedByNameInAnyCase) {
  EXPECT_THAT(built_in_skills(), ElementsAre("novice", "average", "expert"));
  EXPECT_EQ(load_skill(" Expert"), Skill{});
  EXPECT_EQ(
      complaint([] { load_skill("novise"); }),
      R"(unknown skill "novise"; did you mean "novice"? (give one of: novice, average, expert))");
}

TEST(Skill, DelaysAReactionEvenBeyondTheGapBetweenLooks) {
  const std::vector<Controls> ticks = controls_of(
      Stage().raid().game(), R"("move": [{"do": "right"}])", {.reaction_delay = one_tick * 20}, 21);
  EXPECT_EQ(ticks.at(19).move, Move::stand);
  EXPECT_EQ(ticks.at(20).move, Move::right);
}

TEST(Skill, ASlowReactionDoesNotDrinkTwiceForOneWound) {
  const std::vector<Controls> ticks = controls_of(
      Stage().raid().life(30).stock({.potions = 5}).game(),
      R"("potion": [{"if": "life < 40", "do": "drink"}])", {.reaction_delay = one_tick * 40}, 200);
  EXPECT_EQ(
      std::count_if(ticks.begin(), ticks.end(), [](const Controls& held) { return held.drink; }),
      1);
}

TEST(Skill, TheAimStraysEvenlyToBothSides) {
  // With no raider, the aim is one unit ahead of the casting point, which is 1.1 high.
  const std::vector<Controls> ticks =
      controls_of(Stage().raid().game(), R"("spell": [{"do": "ember_bolt"}])",
                  looking_every_tick({.aim_error = exactly<Ratio>(0.2)}), 1000);
  const auto [low, high] =
      std::minmax_element(ticks.begin(), ticks.end(),
                          [](const Controls& a, const Controls& b) { return a.aim.y < b.aim.y; });
  EXPECT_NEAR(to_double(low->aim.y), 0.9, 0.005);
  EXPECT_NEAR(to_double(high->aim.y), 1.3, 0.005);
}

TEST(Skill, InARaidAMistakeIsAWrongWay) {
  std::map<Move, int> moves;
  for (const Controls& held :
       controls_of(Stage().raid().game(), R"("move": [{"do": "right"}])",
                   looking_every_tick({.mistake_chance = exactly<Chance>(0.2)}), 4000)) {
    ++moves[held.move];
  }
  EXPECT_NEAR(moves[Move::stand], 400, 70);
  EXPECT_NEAR(moves[Move::left], 400, 70);
}

TEST(Skill, OrAnotherSpellThatIsNotLocked) {
  const SharedPolicy policy = parse_policy(R"({"day": [], "spell": [{"do": "ember_bolt"}]})");
  Game game = Stage().raid().game();
  Bot bot(policy, Seed{1}, looking_every_tick({.mistake_chance = Chance::whole(1)}));
  std::map<Spell, int> chosen;
  for (int tick = 0; tick < 100; ++tick) {
    bot.step(game);
    ++chosen[game.state().magic.chosen];
  }
  EXPECT_THAT(chosen, ElementsAre(Key(Spell::ember_bolt), Key(Spell::moon_ward)));
}

TEST(Skill, ByDayAMistakeIsAnotherWorkAndNeverPutsOffTheNight) {
  Game game = Stage().game();
  Bot bot(parse_policy(R"({"day": [{"do": "research"}, {"do": "end_day"}]})"), Seed{1},
          {.mistake_chance = Chance::whole(1)});
  for (int work = 0; work < 3; ++work) {
    bot.step(game);
  }
  EXPECT_EQ(game.state().actions, 0);
  EXPECT_EQ(game.state().stock.lore, 0);
  bot.step(game);
  EXPECT_NE(game.state().phase, Phase::day);
}

}  // namespace
}  // namespace cataclysm::support
