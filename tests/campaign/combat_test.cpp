// How sentries, effects and raiders fight, in the yard. Its post stands at x = 4, and hits for 20
// once a second within 10.

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// A post at `home` as a wave begins. A key with no dot before its "=", or one that starts with a
/// trigger or "sentry", is the post's own.
Siege fight_with(Overrides overrides) {
  for (std::string& change : overrides) {
    if (change.starts_with("on_") || change.starts_with("sentry.") ||
        change.find('.') > change.find('=')) {
      change.insert(0, "campaign.cards.post.");
    }
  }
  return Siege(overrides).dusk().play("post").fight();
}

TEST(Modifiers, PercentagesOfOneKindAddAndKindsMultiply) {
  const Siege bare = Siege().dusk().play("post");
  EXPECT_EQ(Siege(bare).try_shot(), 20);
  EXPECT_EQ(Siege(bare).play("charm").play("charm").try_shot(), 20 * 2);
  EXPECT_EQ(Siege(bare).play("halo").play("halo").try_shot(), 20 * 2);
  EXPECT_EQ(Siege(bare).boon("might").boon("might").try_shot(), 28);
  EXPECT_EQ(Siege(bare).play("charm").play("halo").boon("might").try_shot(), 54);

  Siege bought = bare;
  bought.edit([](State& state) {
    state.campaign.deck.back().rank = 2;
    state.campaign.deck.back().branch = Branch::first;
    state.campaign.family_modifiers.resize(2);
  });
  EXPECT_EQ(bought.view().damage_now(home), Points::whole(72));
  EXPECT_EQ(bought.try_shot(), 72);
}

TEST(Modifiers, NoneTakesAFigureBelowZero) {
  Siege siege({"campaign.cards.charm.damage=-80", "campaign.cards.halo.damage=-80"});
  EXPECT_EQ(
      siege.dusk().play("post").play("charm").play("charm").play("halo").play("halo").try_shot(),
      0);
}

TEST(Sentry, FiresAtOnceAndThenAtItsRate) {
  EXPECT_THAT(fight_with({"sentry.fire_rate=2"}).raider("dummy", 6).shot_times(150),
              ElementsAre(1, 51, 101));
}

TEST(Sentry, AimsAtTheRaiderInRangeThatIsNearestTheTower) {
  Siege siege = fight_with({"sentry.range=7"}).raider("dummy", 10).raider("dummy", -3.5);
  siege.raider("dummy", 5).tick();
  EXPECT_THAT((std::array{siege.wounds(0), siege.wounds(1), siege.wounds(2)}),
              ElementsAre(0, 0, 20));
}

TEST(Sentry, ACriticalHitDoublesAndAloneSetsOffItsEffects) {
  const auto after_a_shot = [](const std::string& critical) {
    Siege siege = fight_with({critical, "on_critical_hit.ward.share=50"}).raider("dummy", 6);
    siege.tick();
    return std::pair(siege.wounds(), siege.ward());
  };
  EXPECT_EQ(after_a_shot("critical=0"), std::pair(20.0, 0.0));
  EXPECT_EQ(after_a_shot("critical=100"), std::pair(40.0, 20.0));
}

TEST(Sentry, AShotTakesTimeAndFindsAnotherRaiderOnlyWhereItsOwnFell) {
  for (const double other_x : {14.9, 15.1}) {
    Siege siege = fight_with({"sentry.shot_speed=20"}).raiders({"dummy", 14, 2, other_x - 14});
    siege.tick(50);
    EXPECT_THAT(siege.hits(), IsEmpty());
    EXPECT_EQ(Siege(siege).tick().raider_hp(0), 9980);
    siege.edit([](State& state) { state.raiders.hp[0] = Points::whole(1); });
    siege.edit([](State& state) { state.campaign.shots.push_back(state.campaign.shots[0]); })
        .tick();
    EXPECT_EQ(siege.wounds(0), other_x < 15 ? 20 : 0);
  }
}

TEST(Sentry, APiercingShotReachesOnlySoFar) {
  Siege siege = fight_with({"pierce=5"}).raiders({"dummy", 5, 4, 2});
  siege.tick();
  EXPECT_THAT(siege.hits(), ElementsAre(20, 20, 20));
}

TEST(Sentry, PatienceGrowsWithHeldFireUpToItsLimit) {
  const auto hit_after = [](int seconds) {
    Siege siege = fight_with({"patience=50"});
    siege.tick(seconds * second);
    return siege.raider("dummy", 6).tick(1).raider_hp();
  };
  EXPECT_NEAR(10000 - hit_after(2), 40, 0.2);
  EXPECT_EQ(10000 - hit_after(9), 80);
}

TEST(Sentry, ACannonsSplashSparesFliersToo) {
  Siege siege = fight_with(
      {"sentry.spares_fliers=true", "on_hit.splash.amount=7", "on_hit.splash.distance=3"});
  siege.raider("kite", 5).raiders({"dummy", 6, 2, 1}).tick();
  EXPECT_THAT((std::array{siege.wounds(0), siege.wounds(1), siege.wounds(2)}),
              ElementsAre(0, 20, 7));
}

TEST(Effects, LightningLeapsOnFromEachRaiderButNoFartherThanItsDistance) {
  const Overrides coil{"on_hit.lightning.amount=5", "on_hit.lightning.count=16",
                       "on_hit.lightning.distance=2", "chains=10"};
  Siege gapped = fight_with(coil).raiders({"dummy", 6, 4, 2}).raider("dummy", 14.1);
  Siege crowded = fight_with(coil).raiders({"dummy", 6, 40, 0.5});
  gapped.tick();
  crowded.tick();
  EXPECT_THAT(gapped.hits(Manner::lightning), ElementsAre(5, 5, 5));
  EXPECT_THAT(crowded.hits(Manner::lightning), SizeIs(16));
}

TEST(Effects, ThoseSetOffByEffectsStopAtTheDepthAndNeverSetThemselvesOff) {
  // The shot splashes two raiders, and each hit makes one ward.
  const auto at_depth = [](int depth) {
    Siege siege =
        fight_with({"campaign.combat.effect_depth=" + std::to_string(depth),
                    "on_hit.splash.amount=1", "on_hit.splash.distance=9", "on_hit.ward.amount=1"});
    siege.raiders({"dummy", 6, 3, 1}).tick();
    return std::pair(siege.hits(Manner::splash).size(), siege.ward());
  };
  EXPECT_THAT(at_depth(1), testing::Pair(2, 1));
  EXPECT_THAT(at_depth(2), testing::Pair(2, 3));
  EXPECT_THAT(at_depth(4), testing::Pair(2, 3));
}

TEST(Effects, HasteEndsOnTime) {
  Siege siege = fight_with({"on_wave.haste.percent=100", "on_wave.haste.duration=1.2"});
  EXPECT_THAT(siege.raider("dummy", 6).shot_times(360), ElementsAre(1, 51, 101, 151, 251, 351));
}

TEST(Effects, OfTwoHastesTheStrongerHoldsAndOfEqualOnesTheLonger) {
  const auto shots_with = [](const std::string& percent) {
    Siege siege = fight_with({"on_wave.haste.percent=100", "on_wave.haste.duration=10",
                              "on_hit.haste.duration=0.1", "on_hit.haste.percent=" + percent});
    return siege.raider("dummy", 6).shot_times(5 * second).size();
  };
  EXPECT_EQ(shots_with("50"), 10);
  EXPECT_EQ(shots_with("100"), 10);
}

TEST(Effects, WardStopsAtItsLimitAndASentryIsCreditedOnlyWithWhatFitted) {
  Siege siege = fight_with({"on_fire.ward.amount=40", "campaign.combat.most_ward=100"});
  siege.edit([](State& state) { state.tower.ward = Points::whole(10); });
  siege.raider("dummy", 6).tick(5 * second);
  EXPECT_EQ(siege.state().tower.ward, Points::whole(100));
  EXPECT_EQ(siege.sentry().ward, Points::whole(90));
}

TEST(Effects, EmpowermentStacksUntilDawn) {
  Siege siege = fight_with({"on_hit.empower.percent=50"}).raider("dummy", 6);
  siege.tick(2 * second + 1);
  EXPECT_THAT(siege.hits(), ElementsAre(20, 30, 40));
  EXPECT_EQ(siege.release().dusk(2).try_shot(), 20);
}

TEST(Effects, PoisonStacksPassesShieldAndArmourAndStopsRegeneration) {
  Siege siege = fight_with({"on_fire.poison.amount=10", "on_fire.poison.duration=5",
                            "campaign.traits.mark.shield=9", "campaign.traits.mark.armour=9",
                            "campaign.traits.mark.regeneration=50"});
  siege.raiders({.x = 6, .marked = true}).tick(2 * second);
  EXPECT_THAT(siege.hits(Manner::poison), ElementsAre(5, 5, 10, 10));
  EXPECT_EQ(siege.wounds(), 30);
}

TEST(Effects, SomeDamagePassesAnyArmourAndSomeSpeedAnySlowing) {
  Siege siege = fight_with({"campaign.traits.mark.armour=500", "campaign.combat.least_speed=25",
                            "on_hit.slow.percent=100", "on_hit.slow.duration=5"});
  siege.raiders({.kind = "walker", .x = 10, .marked = true}).tick(second);
  EXPECT_EQ(siege.wounds(), 5);
  EXPECT_EQ(siege.raider_x(), 9.75);
}

TEST(Effects, NothingThrowsABossBackOrARaiderOffTheField) {
  const Siege siege = fight_with({"on_hit.knockback.distance=100"});
  EXPECT_EQ(Siege(siege).raider("giant", 6).tick().raider_x(), 6);
  EXPECT_EQ(Siege(siege).raider("dummy", 6).tick().raider_x(), 32);
}

TEST(Effects, HealingRaisesNoTowerThatHasFallen) {
  Siege siege = fight_with({"start.tower=20", "on_struck.repair.amount=500"}).raider("walker", -3);
  EXPECT_EQ(siege.tick(second).state().outcome, Outcome::tower);
}

TEST(Traits, TheYoungOfASplitHaveNoTraitAndSoEndIt) {
  Siege siege = fight_with({"campaign.traits.mark.on_banish.split.count=3",
                            "campaign.traits.mark.on_banish.split.percent=0.2"});
  siege.raiders({.x = 6, .hp = 1, .marked = true}).tick(10 * second);
  EXPECT_EQ(siege.count<RaiderEntered>(), 3);
  EXPECT_EQ(siege.state().banished, 4);
}

TEST(Traits, AStunReachesOnlySentriesNearTheRaider) {
  for (const double x : {6.0, 6.1}) {
    Siege siege = fight_with({"campaign.traits.mark.on_banish.stun.distance=2",
                              "campaign.traits.mark.on_banish.stun.duration=3"});
    siege.raiders({.x = x, .hp = 1, .marked = true}).raider("dummy", 9);
    EXPECT_EQ(siege.shot_times(5 * second).at(1), x == 6 ? 401 : 101);
  }
}

TEST(Traits, AStunEndsWithTheWave) {
  Siege siege = fight_with({"campaign.traits.mark.on_banish.stun.distance=2",
                            "campaign.traits.mark.on_banish.stun.duration=30"});
  siege.raiders({.x = 6, .hp = 1, .marked = true}).tick();
  ASSERT_EQ(siege.count<SentryStunned>(), 1);
  EXPECT_EQ(siege.release().until(Phase::lull).try_shot(), 20);
}

TEST(Hex, ALowOneHitsAWizardOnTheGroundAndAHighOneAWizardAloft) {
  for (const bool high : {false, true}) {
    for (const bool jumps : {false, true}) {
      Siege siege = Siege({"wizard.start_x=5"}).dusk().fight();
      const auto witch = kind_named<RaiderKind>(siege.rules(), "witch");
      siege.edit([&](State& state) {
        state.hexes.push_back({{}, witch, Length::whole(7), high, Points::whole(10)});
      });
      siege.tick(1, {.jump = jumps}).tick(second);
      EXPECT_EQ(siege.life(), high == jumps ? 990 : 1000);
      EXPECT_EQ(siege.tower(), high == jumps ? 1000 : 990);
    }
  }
}

TEST(Hex, ItsThrowerStopsAtItsRangeAndThrowsAtItsOwnPace) {
  Siege siege = Siege().dusk().fight().raider("witch", 11);
  const std::int64_t first = siege.tick_until<HexThrown>();
  EXPECT_EQ(siege.tick_until<HexThrown>() - first, 240);
  EXPECT_EQ(siege.raider_x(), 10);
}

TEST(Levels, DamageDealtEarnsThemEachDearerThanTheLastUpToTheHighest) {
  Siege siege = fight_with({"campaign.levels.first=50", "campaign.levels.more=40"});
  siege.raider("dummy", 6);
  std::vector<std::int32_t> levels;
  levels.reserve(15);
  for (int shot = 0; shot < 15; ++shot) {
    siege.tick(second);
    levels.push_back(siege.sentry().level);
  }
  EXPECT_THAT(levels, ElementsAre(1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4));
  EXPECT_EQ(siege.tick(30 * second).all<SentryLevelled>().size(), 3);
}

TEST(Levels, OverkillEarnsNothing) {
  Siege siege = fight_with({}).raiders({.x = 6, .hp = 7});
  siege.tick();
  EXPECT_EQ(to_double(siege.sentry().experience), 7);
}

TEST(Levels, WardEarnsOnlyWhatItAbsorbsAndOnlyItsMakersShare) {
  Siege siege = fight_with({"start.ward=30", "sentry.range=0", "on_wave.ward.amount=10"});
  EXPECT_EQ(to_double(siege.sentry().experience), 0);
  siege.raider("walker", -3).tick(second);
  EXPECT_EQ(to_double(siege.sentry().experience), 20 * 0.25 * 4);
}

TEST(Levels, ManaEarnsOnlyWhatThereWasRoomFor) {
  const Siege siege = fight_with({"start.mana=95", "on_wave.mana.amount=20"});
  EXPECT_EQ(to_double(siege.sentry().experience), 5 * 3);
}

TEST(Levels, EachOffersThreeBoonsAtTheNextLullAndOneMustBeChosen) {
  Siege siege = fight_with({"campaign.levels.first=20"}).raiders({.x = 6, .hp = 40});
  siege.tick(2 * second);
  EXPECT_EQ(siege.count<Offered>(), 0);
  siege.release().until(Phase::lull);
  for (int level = 2; level <= 3; ++level) {
    const auto boons = siege.campaign().offer.boons;
    EXPECT_THAT(std::set(boons.begin(), boons.end()), SizeIs(3));
    EXPECT_EQ(siege.apply(Decline{}), Refusal::must_choose);
    EXPECT_EQ(siege.apply(Proceed{}), Refusal::choice_pending);
    EXPECT_EQ(siege.apply(Choose{3}), Refusal::no_such_thing);
    EXPECT_EQ(siege.must(Choose{2}).sentry().boons.back(), boons[2]);
  }
  EXPECT_EQ(siege.state().phase, Phase::lull);
  EXPECT_EQ(siege.apply(Proceed{}), std::nullopt);
}

TEST(Levels, NoBoonIsOfferedThatTheSentryCannotUse) {
  Siege siege = fight_with({"campaign.levels.first=20", "campaign.boons.gift.family=cannon",
                            "campaign.boons.reach.weight=0"});
  const auto boons =
      siege.raiders({.x = 6, .hp = 20}).release().until(Phase::lull).campaign().offer.boons;
  EXPECT_THAT(std::vector(boons.begin(), boons.end()),
              testing::UnorderedElementsAre(kind_named<BoonKind>(siege.rules(), "might"),
                                            kind_named<BoonKind>(siege.rules(), "tempo")));
}

TEST(Levels, TheyLastThroughDawnAndEndWithTheMap) {
  Siege siege = Siege().dusk().play("post").boon("might");
  const CardId post = siege.sentry().card;
  EXPECT_EQ(siege.dusk(3).try_shot(), 24);
  siege.dusk(4).edit([post](State& state) { state.campaign.of(post).pile = Pile::hand; });
  EXPECT_EQ(siege.must(PlayCard{post, home}).try_shot(), 20);
}

TEST(Bounds, OnAFullFieldTheNextRaiderWaitsAndASplitLeavesNoYoung) {
  Siege siege = fight_with({"campaign.traits.mark.on_banish.split.count=16",
                            "campaign.traits.mark.on_banish.split.percent=50"});
  siege.raiders({"dummy", 20, Raiders::capacity - 1}).raiders({.x = 6, .hp = 30, .marked = true});
  siege.edit([](State& state) { state.raid.next_entry = one_tick; }).tick(second + 1);
  EXPECT_EQ(siege.count<RaiderEntered>(), 0);
  EXPECT_EQ(siege.state().banished, 1);
  EXPECT_EQ(siege.tick().all<RaiderEntered>().size(), 1);
}

TEST(Bounds, WithTheAirFullOfShotsASentryWaitsAndNoShotIsLost) {
  Siege siege = fight_with({"sentry.fire_rate=100", "sentry.shot_speed=5"}).raider("dummy", 14);
  EXPECT_THAT(siege.shot_times(2 * second), SizeIs(Campaign::max_shots));
  EXPECT_THAT(siege.shot_times(second), testing::Not(IsEmpty()));
  EXPECT_THAT(siege.hits(), testing::AllOf(SizeIs(Campaign::max_shots), Each(20)));
}

TEST(Bounds, WithTheAirFullOfHexesAThrowerWaits) {
  Siege siege = Siege().dusk().fight().raiders({"witch", 10, 40});
  siege.tick(second);
  EXPECT_EQ(siege.count<HexThrown>(), Hex::max_flying);
  siege.tick(3 * second / 2);
  EXPECT_EQ(siege.count<HexThrown>(), 40);
}

}  // namespace
}  // namespace cataclysm::support
