#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/overloaded.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/random.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

Intent intent_of(const SharedPolicy& policy, const Game& game, std::uint32_t luck = 1) {
  RandomStream random(Seed{luck}, Purpose::bot_choices);
  return policy->clone()->decide(Observation(game), random);
}

std::string_view name_of(const std::optional<Command>& command) {
  const Overloaded name{[](DoWork order) { return key_of(order.work); },
                        [](ChooseSpell choice) { return key_of(choice.spell); },
                        [](EndDay) { return std::string_view("end_day"); },
                        [](CycleSpell) { return std::string_view("cycle"); },
                        [](auto) { return std::string_view("another"); }};
  return command ? std::visit(name, *command) : "wait";
}

Intent steady(const Stage& stage) {
  return intent_of(load_policy("steady"), stage.game());
}

std::string_view steady_holds(const Stage& stage) {
  const Intent intent = steady(stage);
  if (!intent.controls.cast) {
    return "nothing";
  }
  return intent.command ? name_of(intent.command) : key_of(stage.game().state().magic.chosen);
}

SharedPolicy policy_with(const std::string& lists) {
  return parse_policy(R"({"day": [], )" + lists + "}");
}

TEST(Steady, ByDayTakesTheFirstWorkThatAppliesAndCanBePaidFor) {
  EXPECT_EQ(name_of(steady(Stage().day(3).sanity(15).tower(10, 0).life(10)).command), "anchor");
  EXPECT_EQ(name_of(steady(Stage().day(3).sanity(16).tower(64, 0).life(10)).command), "rebuild");
  EXPECT_EQ(name_of(steady(Stage().tower(64, 0).life(59).stock({1, 1, 1})).command), "brew");
  EXPECT_EQ(name_of(steady(Stage().life(60)).command), "research");
}

TEST(Steady, OutOfActionsWaitsForFullMana) {
  EXPECT_EQ(name_of(steady(Stage({"day.actions=0"}).mana(99)).command), "wait");
  EXPECT_EQ(name_of(steady(Stage({"day.actions=0"})).command), "end_day");
}

TEST(Steady, DoesNothingWhileTheFieldIsEmpty) {
  const Intent intent = steady(Stage().raid().life(10).wizard_at(20));
  EXPECT_FALSE(intent.command);
  EXPECT_EQ(intent.controls, Controls{});
}

TEST(Steady, DrinksFrom50LifeAndAimsAtTheNearestRaider) {
  const Stage stage = Stage().raider("demon", 3).raider("voidling", -9);
  EXPECT_TRUE(steady(Stage(stage).life(50)).controls.drink);
  EXPECT_FALSE(steady(Stage(stage).life(51)).controls.drink);
  EXPECT_EQ(steady(stage).controls.aim, point(-9, 2.2));
}

TEST(Steady, HoldsTheSpellThatTheFieldCallsFor) {
  const Stage pair = Stage().wizard_at(5).raider("rogue", 7).raider("rogue", 20);
  EXPECT_EQ(steady_holds(pair), "ember_bolt");
  EXPECT_EQ(steady_holds(Stage(pair).lore(2)), "void_lance");
  EXPECT_EQ(steady_holds(Stage()
                             .lore(2)
                             .wizard_at(5)
                             .raider("rogue", 7)
                             .raider("voidling", 9)
                             .raider("rogue", -9)),
            "ember_bolt");
  EXPECT_EQ(steady_holds(Stage().wizard_at(5).raider("rogue", 19.1)), "nothing");

  const Stage crowd = Stage(pair).lore(2).raider("rogue", -7.2).raider("demon", 1);
  EXPECT_EQ(steady_holds(crowd), "moon_ward");
  EXPECT_EQ(steady_holds(Stage(crowd).mana(10)), "moon_ward")
      << "it waits, and does not fall through";
}

TEST(Steady, KeepsItsPostUnlessItMustFlee) {
  const auto move_from = [](double x, double life) {
    return steady(Stage().wizard_at(x).life(life).raider("rogue", -20).raider("rogue", 8))
        .controls.move;
  };
  EXPECT_EQ(move_from(3.9, 100), Move::right);
  EXPECT_EQ(move_from(4, 100), Move::stand);
  EXPECT_EQ(move_from(6.1, 100), Move::left);
  EXPECT_EQ(move_from(5.5, 21), Move::stand);
  EXPECT_EQ(move_from(5.5, 20), Move::left);
}

TEST(Random, PicksEveryLegalCommandAndNoOther) {
  const SharedPolicy policy = load_policy("random");
  const auto picks_in = [&policy](const Game& game) {
    std::set<std::string_view> picked;
    for (std::uint32_t luck = 0; luck < 200; ++luck) {
      picked.insert(name_of(intent_of(policy, game, luck).command));
    }
    return picked;
  };
  EXPECT_THAT(picks_in(Stage().stock({.stone = 2}).game()),
              ElementsAre("anchor", "end_day", "rebuild", "research", "wait"));
  EXPECT_THAT(picks_in(Stage().raid().game()), ElementsAre("moon_ward", "wait"));
}

TEST(Policy, CanChooseItsTargetApproachItAndJump) {
  const Game game =
      Stage().wizard_at(20).raider("demon", 25).raider("demon", 8).raider("demon", -9, 1).game();
  const auto controls_with = [&game](const std::string& target) {
    return intent_of(policy_with(R"("target": [{"do": ")" + target +
                                 R"("}], "spell": [{"do": "ember_bolt"}],
        "move": [{"do": "approach"}], "jump": [{"if": "target_x < 0", "do": "jump"}])"),
                     game)
        .controls;
  };
  EXPECT_EQ(controls_with("nearest_to_wizard"),
            (Controls{Move::right, false, false, true, point(25, 1.2)}));
  EXPECT_EQ(controls_with("nearest_to_tower"),
            (Controls{Move::left, false, false, true, point(8, 1.2)}));
  EXPECT_EQ(controls_with("weakest"), (Controls{Move::left, true, false, true, point(-9, 1.2)}));
}

TEST(PolicyFile, ReadsTheSameHoweverItWasSaved) {
  const SharedPolicy policy =
      parse_policy("\xEF\xBB\xBF{ // mine\r\n\"day\": [{\"do\": \"Wards \",},],\r\n}");
  EXPECT_EQ(name_of(intent_of(policy, Stage().game()).command), "wards");
  EXPECT_EQ(name_of(intent_of(load_policy("IDLE"), Stage().game()).command), "end_day");
}

TEST(Policy, CanAimAlongTheLineThatHitsTheMost) {
  const SharedPolicy policy =
      policy_with(R"("target": [{"do": "best_line"}], "spell": [{"do": "void_lance"}])");
  const Stage one = Stage().lore(2).wizard_at(0).raider("rogue", -3);
  const Stage split = Stage(one).raider("rogue", 9).raider("rogue", 14);
  EXPECT_EQ(intent_of(policy, split.game()).controls.aim, point(9, 0.9));
  const Stage far = Stage(one).raider("rogue", 16).raider("rogue", 17);
  EXPECT_EQ(intent_of(policy, far.game()).controls.aim, point(-3, 0.9));
}

TEST(Policy, CountsTheRulesThatEachCopyTakes) {
  const SharedPolicy policy = parse_policy(R"({"day": [
      {"if": "day > 5", "do": "brew"}, {"do": "Research"}, {"do": "end_day"}]})");
  Game game = Stage().game();
  Bot bot(policy, Seed{1});
  while (game.state().phase == Phase::day) {
    bot.step(game);
  }
  const auto counts_of = [](const Policy& counted) {
    return std::vector(counted.rule_counts().begin(), counted.rule_counts().end());
  };
  EXPECT_THAT(counts_of(bot.policy()), ElementsAre(0, 3, 1));
  EXPECT_THAT(counts_of(*policy), ElementsAre(0, 0, 0));
  EXPECT_THAT(bot.policy().rule_descriptions(),
              ElementsAre(FieldsAre("day[0]", "day > 5", "brew"),
                          FieldsAre("day[1]", "", "research"), FieldsAre("day[2]", "", "end_day")));
}

}  // namespace
}  // namespace cataclysm::support
