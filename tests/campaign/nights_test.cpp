// A run's course in the yard: waves, dawns and the endings. The yard has two acts of three nights,
// each of two waves.

#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "campaign/refusals.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Waves of every kind, side and trait, with a post that can cut them down.
SharedRules motley(Overrides overrides = {}) {
  overrides.insert(overrides.end(),
                   {"campaign.maps.yard.mix.kite=1", "campaign.maps.yard.mix.walker=1",
                    "campaign.maps.yard.mix.villager=1", "campaign.maps.yard.nights.1.waves=3",
                    "campaign.maps.yard.nights.1.groups=4", "campaign.maps.yard.nights.1.threat=12",
                    "campaign.maps.yard.nights.1.trait_chance=0.5"});
  return yard(overrides);
}

/// Kind, whether it came from the left, and whether it had a trait.
using Arrival = std::tuple<RaiderKind, bool, bool>;

std::vector<Arrival> arrivals(const Siege& siege) {
  std::vector<Arrival> found;
  for (const RaiderEntered& raider : siege.all<RaiderEntered>()) {
    found.emplace_back(raider.kind, raider.x < Length{}, raider.trait.has_value());
  }
  return found;
}

std::vector<Arrival> foretold(const Game& game) {
  std::vector<Arrival> found;
  for (const Wave& wave : game.campaign()->forecast()) {
    if (wave.boss) {
      found.emplace_back(game.rules().of(*wave.boss).raider, wave.boss_side == Side::left, false);
    }
    for (const WaveGroup& group : wave.groups) {
      found.insert(found.end(), static_cast<std::size_t>(group.count),
                   {group.kind, group.side == Side::left, group.trait.has_value()});
    }
  }
  return found;
}

TEST(Waves, TheyAreJustWhatTheForecastShowedAtDusk) {
  const SharedRules rules = motley();
  std::set<Arrival> seen;
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    Siege siege(rules, Seed{seed});
    EXPECT_THAT(foretold(siege.game()), IsEmpty());
    for (std::int32_t day = 1; day <= 3; ++day) {
      const std::vector<Arrival> forecast = foretold(siege.dusk(day).forget().game());
      EXPECT_EQ(arrivals(siege.until(Phase::dawn)), forecast);
      EXPECT_EQ(siege.count<BossEntered>(), day == 3 ? 1 : 0);
      seen.insert(forecast.begin(), forecast.end());
    }
  }
  EXPECT_GE(seen.size(), 4 * 2 * 2);
}

TEST(Waves, ThreatGrowthTraitsAndToughnessSetTheirSize) {
  Siege siege({"campaign.maps.yard.nights.1.threat=12", "campaign.waves.growth=50",
               "campaign.maps.yard.nights.1.toughness=30", "campaign.traits.mark.threat=200",
               "campaign.maps.yard.nights.1.trait_chance=1"});
  EXPECT_EQ(siege.until(Phase::lull).count<RaiderEntered>(), 4);
  EXPECT_EQ(siege.raider_hp(), 13000);
  EXPECT_EQ(siege.forget().until(Phase::dawn).count<RaiderEntered>(), 6);
}

TEST(Waves, ANightBringsTheSameRaidersWhateverWasCastOrPlayedBefore) {
  const SharedRules rules = motley({"campaign.cards.post.critical=50", "wizard.mana_regen_raid=99",
                                    "campaign.cards.post.range=300"});
  Siege idle(rules);
  Siege busy = Siege(rules).dusk().play("post").must(Proceed{});
  while (busy.state().phase == Phase::raid) {
    busy.tick(1, cast_at(-32, 1));
  }
  ASSERT_GT(busy.count<SpellCast>(), 10);
  ASSERT_GT(busy.count<SentryFired>(), 1);
  EXPECT_EQ(arrivals(busy.dusk(2).forget().until(Phase::dawn)),
            arrivals(idle.dusk(2).forget().until(Phase::dawn)));
}

TEST(Waves, OtherLuckKeepsAForecastThatWasSeenAndRedrawsOneThatIsHidden) {
  const auto night_of = [](const Game& game) { return arrivals(Siege(game).until(Phase::dawn)); };
  const Game seen = Siege(motley()).dusk().game();
  EXPECT_EQ(night_of(seen.with_luck(Seed{9})), night_of(seen));

  const SharedRules blind =
      motley({"campaign.relics.idol.granted=true", "campaign.relics.idol.hides_forecast=true"});
  const Game hidden = Siege(blind).dusk().game();
  EXPECT_THAT(foretold(hidden), IsEmpty());
  EXPECT_EQ(night_of(hidden), night_of(seen));
  EXPECT_NE(night_of(hidden.with_luck(Seed{9})), night_of(hidden));
  EXPECT_EQ(night_of(hidden.with_luck(Seed{9})),
            night_of(Siege(blind, Seed{2}).dusk().game().with_luck(Seed{9})));
}

TEST(Waves, OneEndsASetTimeAfterItsLastRaiderEnteredAndSurvivorsStay) {
  Siege siege = Siege({"raid.events.drill.mix.walker=1", "raid.events.drill.mix.dummy=0",
                       "campaign.maps.yard.nights.1.threat=4"})
                    .dusk()
                    .must(Proceed{});
  EXPECT_EQ(siege.tick_until<RaiderEntered>(), 1);
  EXPECT_EQ(siege.tick_until<RaiderEntered>(), 51);
  EXPECT_EQ(siege.tick_until<LullBegan>(), 251);
  const double x = siege.raider_x();
  EXPECT_EQ(siege.tick(second).raider_x(), x);
  siege.must(Proceed{}).tick(second);
  EXPECT_EQ(siege.state().raiders.size(), 4);
  EXPECT_NEAR(std::abs(siege.raider_x()), std::abs(x) - 1, 1e-9);
}

TEST(Waves, TheViewTellsWhatAGroupEntersWithAndStrikesFor) {
  Siege siege(load_rules("campaign", {"campaign.first_act=4", "night.raid_chance=1"}));
  const WaveGroup group = siege.dusk(13).view().forecast()[0].groups[0];
  const Rules::Raider& kind = siege.rules().of(group.kind);
  const Amount fiercer = siege.view().map().power.modifiers[Stat::raider_damage];
  EXPECT_NEAR(to_double(siege.view().strike(group)),
              to_double(kind.damage) * (1 + to_double(fiercer) / 100), 0.01);
  const Points foretold = siege.view().hit_points(group);
  siege.must(Proceed{}).tick(2 * second);
  ASSERT_GT(siege.state().raiders.size(), 0);
  EXPECT_EQ(siege.state().raiders.max_hp[0], foretold);
  EXPECT_GT(foretold, kind.hp);
}

TEST(Waves, OneThatIsClearedEndsAtOnce) {
  Siege siege = Siege().dusk().play("post").fight().raiders({.x = 6, .hp = 1}).release();
  EXPECT_EQ(siege.tick().state().phase, Phase::lull);
}

TEST(Waves, TheSunDrivesOffWhatIsLeftAndComesLaterForABoss) {
  for (const std::int32_t day : {1, 3}) {
    Siege siege = Siege().dusk(day).until(Phase::lull).must(Proceed{}).forget();
    while (siege.state().raid.waiting > 0) {
      siege.tick();
    }
    const std::int64_t all_in = siege.state().tick;
    EXPECT_EQ(siege.tick_until<SunRose>() - all_in, day == 1 ? 300 : 400);
    EXPECT_EQ(siege.count<RaiderFled>(), day == 1 ? 4 : 5);
    EXPECT_EQ(siege.state().phase, Phase::dawn);
    EXPECT_EQ(siege.state().banished, 0);
  }
}

TEST(Nights, AQuietOneNeverFallsOnABossAndOffersNothing) {
  Siege siege({"night.raid_chance=0"});
  siege.until(Phase::over);
  std::string nights;
  for (const NightFell& night : siege.all<NightFell>()) {
    nights += night.raid ? 'R' : 'q';
  }
  EXPECT_EQ(nights, "qqRqqR");
  EXPECT_EQ(siege.count<Offered>(), 2);
}

TEST(Nights, DawnFadesWardAndRestoresAndANewMapRestoresMore) {
  Siege siege({"start.ward=64", "start.life=100", "start.tower=200",
               "campaign.dawn.each_night.life=1", "campaign.dawn.each_night.tower=2",
               "campaign.dawn.new_map.life=30", "campaign.dawn.new_map.tower=40"});
  const auto bars = [&] { return std::array{siege.ward(), siege.life(), siege.tower()}; };
  siege.dusk(2);
  EXPECT_THAT(bars(), ElementsAre(16, 101, 202));
  siege.dusk(4);
  EXPECT_THAT(bars(), ElementsAre(1, 133, 246));
  EXPECT_EQ(siege.view().map().name, "yonder");
}

TEST(Shards, TheyComeFromBanishingFromWardAndFromDawn) {
  Siege siege({"campaign.shards.per_threat=0.75", "campaign.shards.per_ward=0.1", "start.ward=15",
               "campaign.shards.start=7"});
  siege.dusk().play("post").fight().raiders({.kind = "walker", .x = 9, .hp = 1}).tick();
  EXPECT_EQ(siege.shards(), 8.5);
  siege.raider("walker", -3).tick(second);
  EXPECT_EQ(siege.shards(), 10);
  EXPECT_EQ(siege.release().until(Phase::dawn).shards(), 110);
}

/// How a run ends if, for one tick of the night of `day`, the tower and Life stand at these.
Outcome ending_after(std::int32_t day, double tower, double life) {
  Siege siege = Siege().dusk(day).must(Proceed{});
  const auto set_bars = [&siege](double integrity, double left) {
    siege.edit([=](State& state) {
      state.tower.integrity = exactly<Points>(integrity);
      state.wizard.life = exactly<Points>(left);
    });
  };
  set_bars(tower, life);
  siege.tick();
  set_bars(1000, 1000);
  return siege.until(Phase::over).state().outcome;
}

TEST(Endings, AWinIsDominantUnlessTheTowerOrLifeFellBelowHalfInTheLastAct) {
  EXPECT_EQ(ending_after(4, 500, 500), Outcome::dominant_win);
  EXPECT_EQ(ending_after(3, 1, 1), Outcome::dominant_win);
  EXPECT_EQ(ending_after(4, 499.999, 1000), Outcome::narrow_win);
  EXPECT_EQ(ending_after(6, 1000, 499.999), Outcome::narrow_win);
}

TEST(Endings, AWinComesAfterTheLastNightEvenInARunThatStartsLate) {
  Siege siege({"campaign.first_act=2"});
  EXPECT_EQ(siege.view().map().name, "yonder");
  EXPECT_EQ(siege.until(Phase::over).count<NightFell>(), 3);
  EXPECT_EQ(siege.state().days_survived(), 6);
  EXPECT_EQ(refusal_of(siege, Proceed{}), Refusal::run_over);
}

TEST(Endings, TheTowerLifeOrSanityCanBeLostEvenAsTheSunRises) {
  Siege tower = Siege({"start.tower=20"}).dusk(6).until(Phase::lull).fight().raider("walker", -3);
  tower.release().edit([](State& state) {
    state.raiders.windup[0] = one_tick;
    state.campaign.wave.time_left = one_tick;
  });
  EXPECT_EQ(tower.tick().state().outcome, Outcome::tower);
  Siege life = Siege({"start.life=8"}).dusk().fight().raider("villager", -20);
  EXPECT_EQ(life.tick(second).state().outcome, Outcome::life);
  EXPECT_EQ(Siege({"raid.sanity_loss=40"}).until(Phase::over).state().outcome, Outcome::sanity);
}

TEST(Endings, TheStoryHoldsDamageBySourceAndTheTowerNightByNight) {
  Siege siege = Siege({"start.ward=5"}).dusk().play("post").must(ChooseSpell{Spell::moon_ward});
  siege.fight().raiders({.kind = "walker", .x = -3, .hp = 60}).tick(1, cast_at(0, 0));
  siege.tick(2 * second);
  const Story story = siege.release().until(Phase::over).campaign().story;
  EXPECT_THAT(story.damage.items, ElementsAre(0, 34, 0, 26, 0, 0, 0, 0));
  EXPECT_EQ(story.absorbed, 8);
  ASSERT_EQ(story.nights.size(), 6);
  EXPECT_EQ(to_double(story.nights[0].tower), 988);
  EXPECT_EQ(to_double(story.nights[5].life), 1000);
}

}  // namespace
}  // namespace cataclysm::support
