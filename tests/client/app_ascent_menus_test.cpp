// Beginning, continuing and ranking runs of Ascent.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"

namespace cataclysm::support::climbing {
namespace {

TEST(AscentMenu, ItsTabBeginsAClimbAtOnceAndIsRememberedWithASaveOfItsOwn) {
  const ScratchFolder home;
  {
    Desk desk(home, {"--seed", "oak"});
    desk.click("Ascent");
    pick(desk, "Begin Day One");
    ASSERT_EQ(desk.state().phase, Phase::floor);
    desk.pass(100ms);
    EXPECT_EQ(desk.state().tick, 10);
    EXPECT_TRUE(desk.context().hints);
    desk.quit();
  }
  Desk desk(home);
  EXPECT_FALSE(desk.profile.saved(Mode::classic));
  EXPECT_EQ(desk.profile.scores().front().seed_word, "oak");
  EXPECT_EQ(desk.context().focused, "Continue Ascent");
  desk.tap(Key::enter);
  desk.pass(1s);
  EXPECT_GT(desk.context().countdown, 0);
  EXPECT_EQ(desk.state().tick, 10);
}

TEST(AscentMenu, OnlyChangedRulesMakeItPractice) {
  const ScratchFolder home;
  EXPECT_EQ(Desk(home, {"--rules", "ascent"}).session.lobby().mode, Mode::ascent);
  EXPECT_EQ(Desk(home, {"--rules", "ascent", "--set", "ascent.places=4"}).session.lobby().mode,
            Mode::practice);
}

TEST(AscentScores, RankByFloorsThenScoreThenMonstersAndComeBackFromTheirFiles) {
  const auto stored = [](const char* word, profile::Height height, std::int32_t slain) {
    const profile::Score score{.mode = Mode::ascent,
                               .seed_word = word,
                               .banished = slain,
                               .outcome = Outcome::life,
                               .height = std::move(height)};
    return profile::parse_score(to_json(score), "score");
  };
  const std::vector scores{stored("d", {3, 90}, 9), stored("c", {4, 40}, 1),
                           stored("b", {4, 40}, 2), stored("a", {4, 42}, 0)};
  std::string order;
  for (const profile::Score& score : best_of(scores, Mode::ascent)) {
    order += score.seed_word;
  }
  EXPECT_EQ(order, "abcd");
}

}  // namespace
}  // namespace cataclysm::support::climbing
