#include "cataclysm/bot.hpp"

#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/inspect.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

/// A policy written in C++, which always wants the same and counts its looks.
class Stubborn : public Policy {
 public:
  Stubborn(const Intent& intent, int& looks) : intent_(intent), looks_(&looks) {}

  std::unique_ptr<Policy> clone() const override { return std::make_unique<Stubborn>(*this); }
  Intent decide(const Observation& /*seen*/, RandomStream& /*random*/) override {
    ++*looks_;
    return intent_;
  }

 private:
  Intent intent_;
  int* looks_;
};

Outcome outcome_of(Game& game, const SharedPolicy& policy, const Budget& budget = {}) {
  Bot bot(policy, Seed{1});
  return play(game, bot, budget);
}

TEST(Bot, LooksEvery5To15TicksEvenly) {
  int looks = 0;
  Game game = Stage().game();
  Bot bot(std::make_shared<Stubborn>(Intent{}, looks), Seed{1});
  bot.step(game);
  std::map<int, int> gaps;
  int last_look = 0;
  // At one look in 10 ticks, each of the 11 gaps should come 1,000 times.
  for (int tick = 1; tick <= 110'000; ++tick) {
    const int before = looks;
    bot.step(game);
    if (looks != before) {
      ++gaps[tick - last_look];
      last_look = tick;
    }
  }
  ASSERT_EQ(gaps.size(), 11);
  for (int gap = 5; gap <= 15; ++gap) {
    EXPECT_NEAR(gaps[gap], 1000, 120) << gap;
  }
}

TEST(Bot, HoldsItsControlsBetweenLooksButDrinksOnce) {
  int looks = 0;
  Game game = Stage().life(1).stock({.potions = 5}).game();
  Bot bot(
      std::make_shared<Stubborn>(Intent{.controls = {.move = Move::right, .drink = true}}, looks),
      Seed{1});
  for (int step = 0; step < 5; ++step) {
    bot.step(game);
  }
  EXPECT_EQ(game.state().wizard.position, point(-3.625, 0));
  EXPECT_EQ(game.state().stock.potions, 4);
}

TEST(Bot, ThatNeverEndsTheDayStallsAfterTenMinutes) {
  Game game = Stage().game();
  EXPECT_EQ(outcome_of(game, parse_policy(R"({"day": []})")), Outcome::stalled);
  EXPECT_EQ(game.state().tick, 60'000);
  EXPECT_EQ(game.state().outcome, Outcome::none);
}

TEST(Bot, ThatOnlyGivesCommandsStallsAfterAThousand) {
  int looks = 0;
  Game game = Stage().game();
  EXPECT_EQ(outcome_of(game, std::make_shared<Stubborn>(Intent{CycleSpell{}}, looks)),
            Outcome::stalled);
  EXPECT_EQ(looks, 1000);
}

TEST(Bot, ThatRunsFromTheLastRaiderForEverStalls) {
  Game game = Stage({"raiders.rogue.damage=0"}).raider("rogue", 9).last_wave().game();
  EXPECT_EQ(outcome_of(game, parse_policy(R"({"day": [], "move": [{"do": "flee"}]})")),
            Outcome::stalled);
}

TEST(Bot, ThatNeverLosesStallsAfterAThousandDays) {
  Game game = Stage({"night.raid_chance=0"}).game();
  EXPECT_EQ(outcome_of(game, load_policy("idle")), Outcome::stalled);
  EXPECT_EQ(game.state().days_survived(), 1000);
}

TEST(Bot, ChangingOnlyHiddenStateNeverChangesADecision) {
  for (const std::string& name : built_in_policies()) {
    const SharedPolicy policy = load_policy(name);
    Game game(classic(), Seed{8});
    Bot bot(policy, Seed{8});
    const auto goes_on = [&game] {
      return game.awaits() != Awaits::nothing && game.state().day <= 12;
    };
    for (std::uint32_t step = 0; goes_on(); ++step, bot.step(game)) {
      const auto decide = [&](const Game& seen) {
        RandomStream random(Seed{step}, Purpose::bot_choices);
        const Intent intent = policy->clone()->decide(Observation(seen), random);
        return std::pair(intent.controls, intent.command);
      };
      if (step % 7 == 0) {
        ASSERT_TRUE(decide(game) == decide(game.with_luck(Seed{step}))) << name << " at " << step;
      }
    }
  }
}

TEST(Observation, AnImaginedGameTellsNothingOfTheRealSeed) {
  const Game one(classic(), Seed{1});
  const Game other(classic(), Seed{2});
  EXPECT_EQ(Observation(one).imagine(Seed{9}).hash(), Observation(other).imagine(Seed{9}).hash());
}

}  // namespace
}  // namespace cataclysm::support
