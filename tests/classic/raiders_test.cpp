#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

constexpr Controls going_left{.move = Move::left};
constexpr Controls going_right{.move = Move::right};

/// With the wizard out of the way, at the field's left edge.
Stage alone() {
  return Stage().wizard_at(-30);
}

bool chases(const Trial& trial) {
  return trial.game().raider(0).chasing;
}

bool winds_up_at_once(const Stage& stage) {
  return Trial(stage).tick().game().raider(0).windup > Duration{};
}

TEST(Raider, WalksToTheTowerAtItsKindsSpeed) {
  Trial trial(alone()
                  .raider("villager", 20)
                  .raider("rogue", 20)
                  .raider("demon", -20)
                  .raider("voidling", 20));
  trial.tick(100);
  EXPECT_EQ(trial.raider_x(0), 17.6);
  EXPECT_EQ(trial.raider_x(1), 16.85);
  EXPECT_EQ(trial.raider_x(2), -17.95);
  EXPECT_EQ(trial.raider_x(3), 16.6);
}

TEST(Raider, HasItsKindsCircle) {
  const Trial trial(
      alone().raider("villager", 9).raider("rogue", 9).raider("demon", 9).raider("voidling", 9));
  const std::vector<std::pair<double, double>> radius_and_height{
      {0.5, 0.9}, {0.5, 0.9}, {0.85, 1.2}, {0.55, 2.2}};
  for (std::size_t row = 0; row < radius_and_height.size(); ++row) {
    EXPECT_EQ(std::pair(to_double(trial.game().raider(row).radius), trial.raider_y(row)),
              radius_and_height[row]);
  }
}

TEST(Raider, StrikesWithItsKindsDamage) {
  for (const auto& [kind, damage] :
       {std::pair{"villager", 8}, {"rogue", 11}, {"demon", 16}, {"voidling", 9}}) {
    EXPECT_EQ(Trial(alone().tower(65, 0).raider(kind, 3)).tick(41).tower(), 65 - damage) << kind;
    EXPECT_EQ(Trial(Stage().wizard_at(20).raider(kind, 21)).tick(41).life(), 100 - damage) << kind;
  }
}

TEST(Raider, StartsToChaseWithin4) {
  Trial near(Stage().wizard_at(20).raider("villager", 16));
  EXPECT_TRUE(chases(near.tick()));
  EXPECT_EQ(near.raider_x(), 16.024);

  Trial far(Stage().wizard_at(20).raider("villager", 15.99999));
  EXPECT_FALSE(chases(far.tick()));
  EXPECT_EQ(far.raider_x(), 15.97599);
}

TEST(Raider, StopsChasingBeyond5) {
  // The raider stands still, so that the gap is 3.5 and 0.075 for each of the wizard's steps.
  Trial trial(Stage({"raiders.villager.speed=0"}).wizard_at(13.5).raider("villager", 10));
  EXPECT_TRUE(chases(trial.tick(20, going_right)));
  EXPECT_EQ(trial.x() - trial.raider_x(), 5);
  EXPECT_FALSE(chases(trial.tick(1, going_right)));
  // Coming back within the leash is not enough to be noticed again.
  EXPECT_FALSE(chases(trial.tick(10, going_left)));
}

TEST(Raider, NeverChasesAgainAfter6SecondsInAll) {
  Trial trial(Stage({"raiders.villager.speed=0"}).wizard_at(13).raider("villager", 10));
  int ticks_chased = 0;
  for (int round = 0; round < 8; ++round) {
    for (const Controls& controls : {Controls{}, going_right, going_left}) {
      for (int tick = 0; tick < 100; ++tick) {
        ticks_chased += chases(trial.tick(1, controls)) ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(ticks_chased, 600);
}

TEST(Raider, ReachesTheWizardWithinBothRadiiAndItsReach) {
  EXPECT_TRUE(winds_up_at_once(Stage().wizard_at(20).raider("villager", 21.4)));
  EXPECT_FALSE(winds_up_at_once(Stage().wizard_at(20).raider("villager", 21.40001)));
  EXPECT_TRUE(winds_up_at_once(Stage().wizard_at(20).raider("demon", 18.25)));
  EXPECT_FALSE(winds_up_at_once(Stage().wizard_at(20).raider("demon", 18.24999)));
}

TEST(Raider, CannotReachFeetAboveItsCircle) {
  // From rest the wizard falls 26 * 0.01^2 / 2 = 0.0013 in the tick. A villager's top is at 1.4.
  EXPECT_TRUE(winds_up_at_once(Stage().wizard_at(20, 1.4013).raider("villager", 21)));
  EXPECT_FALSE(winds_up_at_once(Stage().wizard_at(20, 1.40131).raider("villager", 21)));
  EXPECT_TRUE(winds_up_at_once(Stage().wizard_at(20, 2.3).raider("voidling", 21)));
}

TEST(Raider, ReachesTheTowerWithinBothRadiiAlone) {
  EXPECT_TRUE(winds_up_at_once(alone().raider("villager", 3.1)));
  EXPECT_FALSE(winds_up_at_once(alone().raider("villager", 3.10001)));
  EXPECT_TRUE(winds_up_at_once(alone().raider("demon", -3.45)));
  EXPECT_FALSE(winds_up_at_once(alone().raider("demon", -3.45001)));
}

TEST(Raider, Strikes40TicksAfterWindingUpThenRecoversFor80) {
  Trial trial(alone().raider("villager", 3));
  EXPECT_EQ(trial.tick_until<StrikeLanded>(), 1 + 40);
  EXPECT_EQ(trial.tick_until<StrikeLanded>(), 1 + 40 + 80 + 40);
  EXPECT_EQ(trial.raider_x(), 3);
}

TEST(Raider, WindsUpAgainstItsGoalWhenBothAreInReach) {
  Trial chasing(Stage().wizard_at(4).raider("villager", 3));
  EXPECT_EQ(chasing.tick(41).all<StrikeLanded>().at(0).target, StrikeTarget::wizard);

  Trial out_of_patience(Stage({"raid.patience=0"}).wizard_at(4).raider("villager", 3));
  EXPECT_EQ(out_of_patience.tick(41).all<StrikeLanded>().at(0).target, StrikeTarget::tower);
}

TEST(Raider, WindsUpAgainstTheOtherWhenItsGoalIsOutOfReach) {
  Trial chasing(Stage().wizard_at(6).raider("villager", 3));
  EXPECT_TRUE(chases(chasing.tick(41)));
  EXPECT_EQ(chasing.all<StrikeLanded>().at(0).target, StrikeTarget::tower);

  Trial passing(Stage({"raid.patience=0"}).wizard_at(20).raider("villager", 21));
  EXPECT_EQ(passing.tick(41).all<StrikeLanded>().at(0).target, StrikeTarget::wizard);
}

TEST(Raider, StandsForItsWindUpAndMissesAWizardWhoHasLeft) {
  Trial trial(Stage().wizard_at(20).raider("villager", 19));
  EXPECT_EQ(trial.tick().tick_until<StrikeMissed>(going_right), 41);
  EXPECT_EQ(trial.raider_x(), 19);
  EXPECT_EQ(trial.life(), 100);
}

TEST(Raider, KeepsItsTargetEvenWithTheTowerInReach) {
  Trial trial(Stage().wizard_at(4).raider("villager", 3));
  trial.tick().tick(40, going_right);
  EXPECT_EQ(trial.all<StrikeMissed>().size(), 1);
  EXPECT_TRUE(trial.all<StrikeLanded>().empty());
}

TEST(Raider, RecoversAfterAMissToo) {
  Trial trial(Stage().wizard_at(20).raider("villager", 19));
  // Forty ticks into a jump the wizard's feet are at 2.32.
  trial.tick().tick(1, {.jump = true});
  EXPECT_EQ(trial.tick_until<StrikeMissed>(), 41);
  EXPECT_EQ(trial.tick_until<StrikeLanded>(), 41 + 80 + 40);
}

TEST(Raider, WalksTowardItsGoalWhileItRecovers) {
  Trial trial(Stage().wizard_at(20).raider("villager", 19));
  trial.tick().tick(40, going_right).tick(10);
  EXPECT_EQ(trial.raider_x(), 19.24);
}

TEST(Raider, PassesOthersAndWalksInFrontOfTheTower) {
  Trial race(alone().raider("demon", 20).raider("voidling", 21));
  race.tick(200);
  EXPECT_LT(race.raider_x(1), race.raider_x(0));

  // It strikes the tower, then uses its recovery to cross to the wizard.
  Trial crossing(Stage().wizard_at(-3).raider("rogue", 0.5));
  EXPECT_LT(crossing.tick(100).raider_x(), -1);
}

TEST(Ward, AbsorbsTowerDamageFirst) {
  Trial trial(alone().tower(65, 10).raider("villager", 3));
  trial.tick_until<StrikeLanded>();
  EXPECT_EQ(std::pair(trial.ward(), trial.tower()), std::pair(2.0, 65.0));
  trial.tick_until<StrikeLanded>();
  EXPECT_EQ(std::pair(trial.ward(), trial.tower()), std::pair(0.0, 59.0));
  EXPECT_EQ(to_double(trial.all<StrikeLanded>().at(1).damage), 8);
  EXPECT_EQ(to_double(trial.all<StrikeLanded>().at(1).absorbed), 2);
}

TEST(Ward, DoesNotProtectTheWizard) {
  Trial trial(Stage().wizard_at(20).raider("villager", 21));
  trial.tick(41);
  EXPECT_EQ(trial.life(), 92);
  EXPECT_EQ(trial.ward(), 10);
}

TEST(Voidling, HoversOnASineCountedFromItsEntry) {
  Trial trial(Stage({"night.raid_chance=1", "raid.events.villagers.weight=0",
                     "raid.events.rogues.weight=0", "raid.events.void.mix.demon=0"})
                  .wizard_at(0));
  trial.tick(37).apply(EndDay{});
  trial.tick_until<RaiderEntered>();
  for (int age = 0; age < 450; ++age, trial.tick()) {
    const double t = age / 100.0;
    ASSERT_NEAR(trial.raider_y(), 2.2 + 0.8 * std::sin(2 * std::numbers::pi * t / 2), 1e-5) << t;
  }
}

}  // namespace
}  // namespace cataclysm::support
