#include <gtest/gtest.h>

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

constexpr Controls left{.move = Move::left};
constexpr Controls right{.move = Move::right};
constexpr Controls jump{.jump = true};
constexpr Controls drink{.drink = true};

TEST(Wizard, RunsSevenAndAHalfUnitsASecond) {
  Trial trial;
  EXPECT_EQ(trial.tick(1, right).x(), -3.925);
  EXPECT_EQ(trial.tick(99, right).x(), 3.5);
  EXPECT_EQ(trial.tick(200, left).x(), -11.5);
  EXPECT_EQ(trial.tick(50).x(), -11.5);
}

TEST(Wizard, IsHeldWithinTheField) {
  Trial trial;
  EXPECT_EQ(trial.tick(1000, left).x(), -30);
  EXPECT_EQ(trial.tick(1000, right).x(), 30);
}

TEST(Wizard, JumpsOnTheParabolaOfSpeed11AndGravity26) {
  Trial trial;
  trial.tick(1, jump);
  for (int tick = 1; tick <= 84; ++tick, trial.tick()) {
    const double t = tick / 100.0;
    ASSERT_NEAR(trial.y(), 11 * t - 26 * t * t / 2, 1e-9) << "at tick " << tick;
  }
  // The flight lasts 2 * 11 / 26 = 0.846 s.
  EXPECT_EQ(trial.y(), 0);
  EXPECT_EQ(trial.all<Landed>().size(), 1);
}

TEST(Wizard, JumpsOnlyFromTheGround) {
  Trial once;
  Trial held;
  EXPECT_EQ(held.tick(60, jump).y(), once.tick(1, jump).tick(59).y());
  EXPECT_EQ(held.all<Jumped>().size(), 1);
  EXPECT_EQ(held.tick_until<Jumped>(jump), 86);
}

TEST(Wizard, SteersInTheAir) {
  Trial trial;
  trial.tick(1, jump).tick(20, right);
  EXPECT_GT(trial.y(), 0);
  EXPECT_EQ(trial.x(), -2.5);
}

TEST(Wizard, RunsJumpsAndDrinksInEveryPhase) {
  Trial day(Stage().life(10));
  Trial raid(Stage().life(10).raid());
  Trial quiet(Stage({"night.raid_chance=0"}).life(10));
  quiet.apply(EndDay{});
  for (Trial* trial : {&day, &raid, &quiet}) {
    trial->tick(1, {.move = Move::right, .jump = true, .drink = true});
    EXPECT_EQ(trial->x(), -3.925);
    EXPECT_GT(trial->y(), 0);
    EXPECT_EQ(trial->life(), 48);
  }
}

TEST(Wizard, CastsOnlyInARaid) {
  Trial trial(Stage({"night.raid_chance=0"}));
  EXPECT_EQ(trial.game().cast_refusal(Spell::ember_bolt), Refusal::outside_raid);
  trial.tick(1, cast_at(10, 1));
  trial.apply(EndDay{});
  trial.tick(1, cast_at(10, 1));
  EXPECT_TRUE(trial.all<SpellCast>().empty());
  EXPECT_EQ(trial.mana(), 100);
}

TEST(Wizard, KeepsPositionBetweenPhases) {
  Trial trial(Stage({"night.raid_chance=1", "raid.raiders=0", "raid.raiders_per_day=0",
                     "raid.events.void.extra=0"})
                  .wizard_at(12.5));
  trial.apply(EndDay{});
  EXPECT_EQ(trial.x(), 12.5);
  EXPECT_EQ(trial.tick().state().day, 2);
  EXPECT_EQ(trial.x(), 12.5);
}

TEST(Mana, Returns18ASecondOutsideRaids) {
  Trial trial(Stage({"night.raid_chance=0"}).mana(0));
  EXPECT_EQ(trial.tick().mana(), 0.18);
  EXPECT_EQ(trial.tick(99).mana(), 18);
  trial.apply(EndDay{});
  EXPECT_EQ(trial.tick(100).mana(), 36);
  EXPECT_EQ(trial.tick(1000).mana(), 100);
}

TEST(Mana, Returns8ASecondInARaid) {
  EXPECT_EQ(Trial(Stage().mana(0).raid()).tick(100).mana(), 8);
}

TEST(Potion, Restores38LifeAnd5Sanity) {
  Trial trial(Stage().life(50));
  trial.tick(1, drink);
  EXPECT_EQ(trial.life(), 88);
  EXPECT_EQ(trial.sanity(), 85);
  EXPECT_EQ(trial.state().stock.potions, 0);
}

TEST(Potion, StopsAtTheFullBars) {
  Trial trial(Stage().life(99).sanity(98));
  trial.tick(1, drink);
  EXPECT_EQ(trial.life(), 100);
  EXPECT_EQ(trial.sanity(), 100);
}

TEST(Potion, IsRefusedWhenThereIsNone) {
  Trial trial(Stage().life(10).stock({}));
  EXPECT_EQ(trial.tick(1, drink).life(), 10);
  EXPECT_EQ(trial.all<Refused>().at(0).reason, Refusal::no_potion);
}

TEST(Potion, IsRefusedAtFullLifeWithSanityFrom95) {
  EXPECT_EQ(Stage().sanity(95).game().drink_refusal(), Refusal::potion_not_needed);
  EXPECT_EQ(Stage().sanity(94).game().drink_refusal(), std::nullopt);
  EXPECT_EQ(Stage().sanity(100).life(99).game().drink_refusal(), std::nullopt);
  EXPECT_EQ(Trial(Stage().sanity(95)).tick(1, drink).state().stock.potions, 1);
}

}  // namespace
}  // namespace cataclysm::support
