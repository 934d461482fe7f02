#include <gtest/gtest.h>

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

/// Raiders that stand where they are put, and a wizard at x = 10.
Stage range(std::vector<std::string> overrides = {}) {
  for (const std::string kind : {"villager", "rogue", "demon", "voidling"}) {
    overrides.push_back("raiders." + kind + ".speed=0");
  }
  return Stage(overrides).wizard_at(10).raid();
}

Stage lance_range() {
  return range().lore(2).spell(Spell::void_lance);
}

/// Casts once, and gives a bolt time to land. Returns the ids of those hit.
std::vector<int> hit_by(const Stage& stage, const Controls& cast) {
  std::vector<int> ids;
  for (const RaiderHit& hit : Trial(stage).tick(1, cast).tick(160).all<RaiderHit>()) {
    ids.push_back(static_cast<int>(hit.id));
  }
  return ids;
}

double damage_of(Spell spell, int lore) {
  Trial trial(range().wizard_at(2).day(20).raider("demon", 6).lore(lore).spell(spell));
  trial.tick(1, cast_at(6, 1.2)).tick(30);
  EXPECT_EQ(trial.game().terms(spell).damage, trial.all<RaiderHit>().at(0).damage);
  return 80 + 8 * 20 - trial.raider_hp();
}

using Ids = std::vector<int>;

Controls level_right() {
  return cast_at(30, 1.1);
}

TEST(Spells, Cost8And26And22Mana) {
  EXPECT_EQ(Trial(range()).tick(1, level_right()).mana(), 92);
  EXPECT_EQ(Trial(range().spell(Spell::moon_ward)).tick(1, level_right()).mana(), 74);
  EXPECT_EQ(Trial(lance_range()).tick(1, level_right()).mana(), 78);
}

TEST(Spells, CoolDownFor22And120And75Ticks) {
  for (const auto& [spell, ticks] :
       {std::pair{Spell::ember_bolt, 22}, {Spell::moon_ward, 120}, {Spell::void_lance, 75}}) {
    Trial trial(range().lore(2).spell(spell));
    EXPECT_EQ(trial.tick_until<SpellCast>(level_right()), 1);
    EXPECT_EQ(trial.game().cast_refusal(spell), Refusal::cooling_down);
    EXPECT_EQ(trial.tick_until<SpellCast>(level_right()), 1 + ticks) << key_of(spell);
  }
}

TEST(Spells, EachHasItsOwnCooldown) {
  Trial trial(range().lore(2));
  for (const Spell spell : all_of<Spell>()) {
    trial.apply(ChooseSpell{spell});
    trial.tick(1, level_right());
  }
  EXPECT_EQ(trial.all<SpellCast>().size(), 3);
}

TEST(Spells, DamageGrowsWithLore) {
  EXPECT_EQ(damage_of(Spell::ember_bolt, 0), 26);
  EXPECT_EQ(damage_of(Spell::ember_bolt, 5), 26 + 2 * 5);
  EXPECT_EQ(damage_of(Spell::moon_ward, 0), 34);
  EXPECT_EQ(damage_of(Spell::moon_ward, 5), 34 + 6 * 5);
  EXPECT_EQ(damage_of(Spell::void_lance, 2), 58 + 5 * 2);
  EXPECT_EQ(damage_of(Spell::void_lance, 5), 58 + 5 * 5);
}

TEST(Spells, AreRefusedWhenShortOfMana) {
  Trial trial(range().mana(7));
  trial.tick(1, level_right());
  EXPECT_EQ(trial.all<Refused>().at(0).reason, Refusal::short_of_mana);
  EXPECT_EQ(trial.mana(), 7.08);
  // 7 + 13 * 0.08 is the first total of at least 8.
  EXPECT_EQ(trial.tick_until<SpellCast>(level_right()), 13);
}

TEST(Spells, VoidLanceIsLockedBelowLore2) {
  Trial trial(range().lore(1).spell(Spell::void_lance));
  EXPECT_EQ(trial.tick(1, level_right()).all<Refused>().at(0).reason, Refusal::locked);
  EXPECT_EQ(Trial(range().lore(1)).apply(ChooseSpell{Spell::void_lance}), Refusal::locked);
  EXPECT_EQ(lance_range().game().cast_refusal(Spell::void_lance), std::nullopt);
}

TEST(Spells, CyclingSkipsALockedOne) {
  const auto three_cycles = [](int lore) {
    Trial trial(Stage().lore(lore));
    std::vector<Spell> chosen;
    while (chosen.size() < 3) {
      trial.apply(CycleSpell{});
      chosen.push_back(trial.state().magic.chosen);
    }
    return chosen;
  };
  using enum Spell;
  EXPECT_EQ(three_cycles(1), (std::vector{moon_ward, ember_bolt, moon_ward}));
  EXPECT_EQ(three_cycles(2), (std::vector{moon_ward, void_lance, ember_bolt}));
}

TEST(Spells, AimOfZeroLengthFiresToTheRight) {
  EXPECT_EQ(hit_by(range().raider("demon", 5).raider("demon", 16), cast_at(10, 1.1)), Ids{2});
  EXPECT_EQ(hit_by(lance_range().raider("demon", 5).raider("demon", 16), cast_at(10, 1.1)), Ids{2});
}

TEST(EmberBolt, FliesStraightAt24FromTheCastHeight) {
  Trial trial(range());
  // Along a triangle of 3, 4 and 5, for half a second.
  trial.tick(1, cast_at(10 - 3, 1.1 + 4)).tick(49);
  EXPECT_EQ(trial.state().magic.bolts[0].position, point(10 - 12 * 0.6, 1.1 + 12 * 0.8));
}

TEST(EmberBolt, LeavesFromHigherUpInAJump) {
  Trial trial(range());
  trial.tick(9, {.jump = true}).tick(1, level_right());
  EXPECT_EQ(trial.all<SpellCast>().at(0).origin, point(10, 0.97 + 1.1));
}

TEST(EmberBolt, HarmsOnlyTheFirstRaiderThatItTouches) {
  const Stage stage = range().raider("demon", 20.01).raider("demon", 20).raider("demon", 25);
  EXPECT_EQ(hit_by(stage, level_right()), Ids{2});
}

TEST(EmberBolt, TouchesWithinBothRadii) {
  // Flying level at 1.1, a bolt of radius 0.3 grazes a circle of 0.5 centred at 1.9.
  EXPECT_EQ(hit_by(range({"raiders.rogue.height=1.9"}).raider("rogue", 20), level_right()), Ids{1});
  EXPECT_EQ(hit_by(range({"raiders.rogue.height=1.90001"}).raider("rogue", 20), level_right()),
            Ids{});
}

TEST(EmberBolt, EndsInTheGround) {
  Trial trial(range().raider("demon", 16));
  trial.tick(1, cast_at(12, 0)).tick(20);
  EXPECT_TRUE(trial.state().magic.bolts.empty());
  EXPECT_TRUE(trial.all<RaiderHit>().empty());
  EXPECT_NEAR(to_double(trial.all<BoltSpent>().at(0).at.x), 12, 1e-3);
}

TEST(EmberBolt, EndsAfterASecondAndAHalf) {
  Trial trial(range());
  EXPECT_EQ(trial.tick(1, level_right()).tick_until<BoltSpent>(), 150);
  EXPECT_EQ(trial.all<BoltSpent>().at(0).at, point(10 + 36, 1.1));
  EXPECT_TRUE(trial.state().magic.bolts.empty());
}

TEST(EmberBolt, NeverTunnelsAtAnySpeed) {
  for (const std::string speed : {"7", "24", "170", "333", "1000"}) {
    Stage stage({"spells.ember_bolt.speed=" + speed, "spells.ember_bolt.radius=0",
                 "spells.ember_bolt.lifetime=10", "raiders.rogue.radius=0.2",
                 "raiders.rogue.height=1.1", "raiders.rogue.speed=40"});
    stage.wizard_at(5);
    for (int offset = 0; offset < 40; ++offset) {
      const Stage target = Stage(stage).raider("rogue", 20 + offset * 0.277);
      ASSERT_EQ(hit_by(target, level_right()), Ids{1}) << speed << ", " << offset;
    }
  }
}

TEST(EmberBolt, IsRefusedWhile64AreInTheAir) {
  Trial trial(range({"spells.ember_bolt.cooldown=0", "spells.ember_bolt.mana=0"}));
  EXPECT_EQ(trial.tick(70, level_right()).all<SpellCast>().size(), 64);
  EXPECT_EQ(trial.game().cast_refusal(Spell::ember_bolt), Refusal::too_many_bolts);
}

TEST(MoonWard, HarmsEveryRaiderNearTheTowerWhereverTheWizardStands) {
  const Stage stage = range()
                          .wizard_at(28)
                          .spell(Spell::moon_ward)
                          .raider("demon", 7.2)
                          .raider("demon", 7.20001)
                          .raider("voidling", -7.2)
                          .raider("demon", -7.20001)
                          .raider("demon", 26);
  EXPECT_EQ(hit_by(stage, level_right()), (Ids{1, 3}));
}

TEST(MoonWard, ThrowsEach4AwayFromTheTowerAtOnce) {
  Trial trial(range()
                  .wizard_at(28)
                  .spell(Spell::moon_ward)
                  .raider("demon", 5)
                  .raider("demon", -3)
                  .raider("demon", 8));
  trial.tick(1, level_right());
  EXPECT_EQ(trial.raider_x(0), 9);
  EXPECT_EQ(trial.raider_x(1), -7);
  EXPECT_EQ(trial.raider_x(2), 8);
}

TEST(MoonWard, BreaksAWindUpWhichCostsNoRecovery) {
  // Thrown from the tower to the wizard's side, the demon can wind up again in the same tick.
  Trial trial(range().wizard_at(8).spell(Spell::moon_ward).raider("demon", 3));
  trial.tick(30).tick(1, level_right());
  EXPECT_EQ(trial.tick_until<StrikeLanded>(), 31 + 40);
  EXPECT_EQ(trial.all<StrikeLanded>().at(0).target, StrikeTarget::wizard);
  EXPECT_EQ(trial.tower(), 65);
}

TEST(MoonWard, Adds3WardEvenOnAnEmptyField) {
  EXPECT_EQ(Trial(range().spell(Spell::moon_ward)).tick(1, level_right()).ward(), 13);
}

TEST(VoidLance, AtOnceHarmsEveryRaiderOnItsBeam) {
  Trial trial(
      lance_range().raider("demon", 15).raider("demon", 20).raider("demon", 5).raider("demon", 24));
  trial.tick(1, level_right());
  EXPECT_EQ(trial.raider_hp(0), 88 - 68);
  EXPECT_EQ(trial.raider_hp(1), 88 - 68);
  EXPECT_EQ(trial.raider_hp(2), 88);
  EXPECT_EQ(trial.raider_hp(3), 88 - 68);
}

TEST(VoidLance, Reaches15UnitsHoweverNearTheAim) {
  // The beam ends at 25, and the circles' radius is 0.5.
  EXPECT_EQ(hit_by(lance_range().raider("rogue", 25.5).raider("rogue", 25.50001), cast_at(11, 1.1)),
            Ids{1});
}

TEST(VoidLance, IsAsWideAsItsHalfWidth) {
  // Pointing straight up at x = 10, a half width of 0.4 touches a circle of 0.55 within 0.95.
  const Stage stage = lance_range().raider("voidling", 10.95).raider("voidling", 9.04999);
  EXPECT_EQ(hit_by(stage, cast_at(10, 20)), Ids{1});
}

}  // namespace
}  // namespace cataclysm::support
