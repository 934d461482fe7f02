#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;

SharedPolicy raid_policy(const std::string& lists) {
  return parse_policy(R"({"day": [], )" + lists + "}");
}

/// The state after `steps` steps of the bot.
State after(int steps, Game game, Bot& bot) {
  for (int step = 0; step < steps; ++step) {
    bot.step(game);
  }
  return game.state();
}

State after(int steps, const Stage& stage, const SharedPolicy& policy, const Skill& skill = {}) {
  Bot bot(policy, Seed{1}, skill);
  return after(steps, stage.game(), bot);
}

TEST(Plan, TakesTheWorkThatScoresBestAndOnlyOnce) {
  // After one rebuilding the tower is at 83, and more of it scores nothing.
  const SharedPolicy policy = parse_policy(R"json({"day": [
      {"do": "plan", "score": "min(tower, 83) + 10 * lore", "horizon": 0.01}]})json");
  const State state = after(3, Stage(), policy);
  EXPECT_EQ(state.tower.integrity, Points::whole(83));
  EXPECT_EQ(state.stock.lore, 2);
}

TEST(Plan, FindsTheSpellThatSavesTheTower) {
  const SharedPolicy policy =
      raid_policy(R"("spell": [{"do": "plan", "score": "tower", "horizon": 1}])");
  const Stage beset = Stage().tower(50, 0).wizard_at(25).raider("demon", -3);
  EXPECT_EQ(after(100, beset, raid_policy(R"("spell": [])")).tower.integrity, Points::whole(34));
  EXPECT_EQ(after(100, beset, policy).tower.integrity, Points::whole(50));
}

TEST(Plan, AvoidsDefeatWhateverTheScore) {
  const SharedPolicy policy =
      raid_policy(R"("move": [{"do": "plan", "score": "-life", "horizon": 0.6}])");
  const State state = after(60, Stage().life(5).wizard_at(20).raider("demon", 21), policy);
  EXPECT_EQ(state.phase, Phase::raid);
}

TEST(Plan, LeavesATieToTheRulesThatFollowAndCountsOnlyRealPlay) {
  Bot bot(raid_policy(R"("move": [{"do": "plan", "score": "tower"}, {"do": "left"}])"), Seed{1});
  EXPECT_EQ(after(1, Stage().raid().game(), bot).wizard.position, point(-4.075, 0));
  const std::span<const std::int64_t> counts = bot.policy().rule_counts();
  EXPECT_THAT(std::vector(counts.begin(), counts.end()), ElementsAre(0, 1));
}

TEST(Plan, IsKeptForAsLongAsItHolds) {
  // Running for 1 s ends at 3.5. Planning afresh on the way would stop near 1.
  const SharedPolicy policy = raid_policy(
      R"json("move": [{"do": "plan", "score": "-abs(x - 1)", "horizon": 1, "hold": 1}])json");
  EXPECT_EQ(after(100, Stage().raid(), policy).wizard.position, point(3.5, 0));
}

TEST(Plan, AllowsForTheReactionDelay) {
  const SharedPolicy policy =
      raid_policy(R"("move": [{"do": "plan", "score": "x", "horizon": 0.1}])");
  EXPECT_GT(after(30, Stage().raid(), policy, {.reaction_delay = one_tick * 5}).wizard.position.x,
            Length::whole(-4));
  // No move would begin within the horizon, so none is better than standing.
  EXPECT_EQ(after(30, Stage().raid(), policy, {.reaction_delay = one_tick * 20}).wizard.position.x,
            Length::whole(-4));
}

TEST(Plan, CannotForeseeTheSideThatARaiderEntersFrom) {
  // A seer would always run toward the first raider, who enters after 1 s.
  const SharedPolicy policy = raid_policy(
      R"("move": [{"do": "plan", "score": "-nearest_distance", "horizon": 1.5, "hold": 1.5}])");
  const SharedRules rules = classic({"night.raid_chance=1"});
  int guessed = 0;
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    Game game(rules, Seed{seed});
    game.apply(EndDay{});
    Bot bot(policy, Seed{seed});
    const State state = after(120, game, bot);
    const bool ran_right = state.wizard.position.x > Length{};
    guessed += ran_right == (state.raiders.x[0] > Length{}) ? 1 : 0;
  }
  EXPECT_NEAR(guessed, 100, 25);
}

}  // namespace
}  // namespace cataclysm::support
