#include <gtest/gtest.h>

#include "cataclysm/inspect.hpp"

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

/// Two demons that strike on tick 41: one the tower, and one the wizard.
Stage under_attack() {
  return Stage().wizard_at(20).raider("demon", 3).raider("demon", 21);
}

TEST(Tick, ManaReturnsBeforeTheCast) {
  EXPECT_EQ(Trial(Stage().raid().mana(7.92)).tick(1, cast_at(9, 1)).mana(), 0);
}

TEST(Tick, TheWizardMovesBeforeTheCast) {
  Trial trial(Stage().raid());
  trial.tick(1, {.move = Move::right, .cast = true});
  EXPECT_EQ(trial.all<SpellCast>().at(0).origin, point(-3.925, 1.1));
}

TEST(Tick, ThePotionComesBeforeTheCastAndBeforeAStrike) {
  Trial trial(under_attack().life(1));
  trial.tick(40).tick(1, {.drink = true, .cast = true, .aim = point(20, 9)});
  EXPECT_TRUE(std::holds_alternative<PotionDrunk>(trial.events().at(0)));
  EXPECT_TRUE(std::holds_alternative<SpellCast>(trial.events().at(1)));
  EXPECT_EQ(trial.life(), 1 + 38 - 16);
}

TEST(Tick, ARaiderEntersAfterTheCastButBeforeBoltsFlyAndRaidersAct) {
  const auto first_tick = [](Spell spell) {
    Trial trial(Stage({"night.raid_chance=1", "raid.first_spawn=0", "field.spawn_x=0",
                       "raid.events.void.weight=0"})
                    .wizard_at(0)
                    .spell(spell));
    trial.apply(EndDay{});
    return trial.tick(1, cast_at(0, 1.1));
  };
  EXPECT_TRUE(first_tick(Spell::moon_ward).all<RaiderHit>().empty());
  EXPECT_EQ(first_tick(Spell::ember_bolt).all<RaiderHit>().size(), 1);
  EXPECT_EQ(first_tick(Spell::moon_ward).game().raider(0).windup, exactly<Duration>(0.4));
}

TEST(Tick, TheBanishedLeaveBeforeTheyCanStrike) {
  Trial trial(Stage().wizard_at(20).raider("villager", 21, 1).lore(2).spell(Spell::void_lance));
  trial.tick(40).tick(1, cast_at(21, 1));
  EXPECT_EQ(trial.state().banished, 1);
  EXPECT_EQ(trial.life(), 100);
}

TEST(Tick, ABoltPassesARaiderBanishedInTheSameTick) {
  Trial trial(Stage({"raiders.villager.speed=0", "spells.moon_ward.knockback=0"})
                  .wizard_at(10)
                  .raider("villager", 5, 1));
  // After 17 ticks the bolt has flown 4.08, and would touch the villager in the next.
  trial.tick(1, cast_at(0, 1.1)).tick(16).apply(ChooseSpell{Spell::moon_ward});
  trial.tick(1, cast_at(0, 1.1));
  ASSERT_EQ(trial.all<RaiderHit>().size(), 1);
  EXPECT_EQ(trial.all<RaiderHit>()[0].source, DamageSource::moon_ward);
  EXPECT_EQ(trial.state().magic.bolts.size(), 1);
}

TEST(Defeat, TheTowerCollapsesAt0) {
  EXPECT_EQ(Trial(under_attack().tower(16, 0)).tick(41).state().outcome, Outcome::tower);
  EXPECT_EQ(Trial(under_attack().tower(17, 0)).tick(41).state().outcome, Outcome::none);
}

TEST(Defeat, TheWizardFallsAt0Life) {
  Trial trial(under_attack().life(3));
  EXPECT_EQ(trial.tick(41).state().outcome, Outcome::life);
  EXPECT_EQ(trial.life(), 0);
}

TEST(Defeat, TheTowerIsCheckedBeforeLife) {
  EXPECT_EQ(Trial(under_attack().life(1).tower(1, 0)).tick(41).state().outcome, Outcome::tower);
}

TEST(Defeat, ARaidsTollOnSanityCanEndTheRunAtOnce) {
  for (const auto& [sanity, outcome] : {std::pair{9, Outcome::sanity}, {10, Outcome::none}}) {
    Trial trial(Stage({"night.raid_chance=1"}).sanity(sanity));
    trial.apply(EndDay{});
    EXPECT_EQ(trial.state().outcome, outcome);
  }
}

TEST(Defeat, DaysSurvivedIsTheNumberOfDawnsSeen) {
  Trial trial(Stage({"night.raid_chance=0"}));
  EXPECT_EQ(trial.state().days_survived(), 0);
  for (int command = 0; command < 7; ++command) {
    trial.apply(EndDay{});
  }
  EXPECT_EQ(trial.all<Dawned>().size(), 3);
  EXPECT_EQ(trial.state().days_survived(), 3);
}

TEST(Defeat, NothingHappensAfterIt) {
  Trial trial(under_attack().life(1));
  const StateHash at_the_end = trial.tick(41).game().hash();
  EXPECT_EQ(trial.game().awaits(), Awaits::nothing);
  EXPECT_EQ(trial.apply(CycleSpell{}), Refusal::run_over);
  EXPECT_EQ(trial.game().drink_refusal(), Refusal::run_over);
  trial.tick(100, {.move = Move::left, .jump = true, .drink = true, .cast = true});
  EXPECT_EQ(trial.game().hash(), at_the_end);
  EXPECT_EQ(trial.all<RunEnded>().size(), 1);
}

}  // namespace
}  // namespace cataclysm::support
