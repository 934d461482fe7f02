// How the shipped bosses, the sapper and the hexer fight.

#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/shipped.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::SizeIs;

/// The yard's giant, with the mechanic of `boss`, as it gives its first warning. A sentry stands
/// at x = 4, the wizard at 5 and the boss at 6.
Siege warned_by(const CampaignRules::Boss& boss) {
  Siege siege = yard_with([&](Rules& rules) {
    rules.wizard.start_x = Length::whole(5);
    rules.campaign->nights_per_act = 1;
    rules.campaign->bosses.front() = boss;
    rules.campaign->bosses.front().raider = kind_named<RaiderKind>(rules, "giant");
  });
  siege.dusk().play("post").until(Phase::lull).fight().tick();
  siege.edit([](State& state) { state.raid = {.waiting = 1, .next_entry = one_tick}; }).tick();
  siege.hold().tick(boss.period.raw() * 2);
  EXPECT_EQ(siege.count<BossWarned>(), 0) << "it is out of reach";
  siege.edit([](State& state) { state.raiders.x[0] = Length::whole(6); });
  const std::int64_t in_reach = siege.state().tick;
  EXPECT_EQ(siege.tick_until<BossWarned>() - in_reach, boss.period.raw());
  return siege;
}

Controls jump_late(const Siege& siege) {
  return {.jump = siege.campaign().boss.warning == exactly<Duration>(0.2)};
}

Controls run_away(const Siege& /*siege*/) {
  return {.move = Move::left};
}

Controls shoot_it(const Siege& siege) {
  return cast_at(siege.raider_x(), siege.raider_y());
}

Controls run_to_the_mark(const Siege& siege) {
  return {.move = siege.x() < to_double(siege.campaign().boss.mark) ? Move::right : Move::left};
}

TEST(Pieces, EachBossHarmsAndStunsUnlessItIsGivenItsOwnAnswer) {
  std::map<std::string, Controls (*)(const Siege&)> answers{{"iron_reeve", jump_late},
                                                            {"cinder_matron", run_away},
                                                            {"hollow_eye", shoot_it},
                                                            {"rift_sovereign", run_to_the_mark}};
  for (const CampaignRules::Boss& boss : shipped().bosses) {
    SCOPED_TRACE(boss.name);
    ASSERT_TRUE(answers.contains(boss.name)) << "this boss has no row";
    Siege answered = warned_by(boss);
    Siege idle = answered;

    const std::int64_t warned_at = idle.state().tick;
    EXPECT_EQ(idle.tick_until<BossAttacked>() - warned_at, boss.warning.raw());
    const bool at_tower = boss.mechanic == Mechanic::gaze;
    EXPECT_EQ(idle.tower(), 1000 - (at_tower ? to_double(boss.damage) : 0));
    EXPECT_EQ(idle.life(), 1000 - (at_tower ? 0 : to_double(boss.damage)));
    EXPECT_THAT(idle.shot_times(boss.stun.raw()), IsEmpty());

    while (answered.count<BossAttacked>() == 0) {
      answered.tick(1, answers[boss.name](answered));
    }
    EXPECT_TRUE(answered.all<BossAttacked>().at(0).answered);
    EXPECT_EQ(answered.tower() + answered.life(), 2000);
    EXPECT_THAT(answered.shot_times(second), SizeIs(1));
  }
}

TEST(Pieces, MoonWardBreaksNoGazeAndAQuakeStunsOnlyNearby) {
  CampaignRules::Boss boss = yard()->campaign->bosses.front();
  boss.stun = Duration::whole(2);
  boss.radius = exactly<Length>(1.9);
  Siege quake = warned_by(boss);
  quake.tick(second);
  EXPECT_EQ(quake.life(), 970);
  EXPECT_EQ(quake.count<SentryStunned>(), 0);

  boss.mechanic = Mechanic::gaze;
  Siege gaze = warned_by(boss).must(ChooseSpell{Spell::moon_ward});
  gaze.tick(second, cast_at(6, 1));
  EXPECT_THAT(gaze.hits(), Contains(34));
  EXPECT_EQ(gaze.tower(), 973) << "less the spell's own ward";
  EXPECT_EQ(gaze.count<SentryStunned>(), 1);
}

/// One of the shipped raiders, on its way past the wizard at x = 20.
Siege passed_by(std::string_view name) {
  Siege siege = yard_with([&](Rules& rules) {
    rules.wizard.start_x = Length::whole(20);
    Rules::Raider& walker = named(rules.raiders, "walker");
    walker = named(shipped_campaign()->raiders, name);
    walker.name = "walker";
  });
  siege.dusk().fight().raider("walker", 24).tick(40 * second);
  return siege;
}

TEST(Pieces, TheSapperWalksPastTheWizardWhomAVillagerStopsFor) {
  EXPECT_LT(passed_by("villager").life(), 1000);
  const Siege siege = passed_by("sapper");
  EXPECT_EQ(siege.life(), 1000);
  EXPECT_LT(siege.tower(), 1000);
}

TEST(Pieces, TheHexerAttacksHighAndLowFromBeyondMoonWardsRing) {
  const Siege siege = passed_by("hexer");
  EXPECT_GT(siege.raider_x(), to_double(shipped_campaign()->spells.moon_ward.range));
  EXPECT_LT(siege.tower(), 1000);
  std::set<bool> heights;
  for (const HexThrown& hex : siege.all<HexThrown>()) {
    heights.insert(hex.high);
  }
  EXPECT_THAT(heights, SizeIs(2));
}

}  // namespace
}  // namespace cataclysm::support
