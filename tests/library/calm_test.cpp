// Stepping over a calm must leave the very state that its ticks would.

#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/random.hpp"
#include "cataclysm/rules_file.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

/// Each strains one of the bounds that a calm rests on.
std::vector<std::vector<std::string>> strained_rules() {
  return {
      {},
      {"raid.windup=0.01", "raid.recovery=0"},
      {"raid.windup=0.07", "raid.recovery=0.03", "raid.patience=0.2"},
      {"raid.notice=0.1", "raid.leash=20", "raid.reach=3"},
      {"raiders.rogue.speed=40", "raiders.demon.speed=0.1", "wizard.speed=40"},
      {"spells.ember_bolt.speed=200", "spells.ember_bolt.radius=0.01"},
      {"spells.ember_bolt.speed=1", "spells.ember_bolt.mana=0", "spells.ember_bolt.cooldown=0.01"},
      {"spells.ember_bolt.lifetime=0.13", "wizard.mana_regen_raid=0"},
      {"raiders.voidling.hover=3", "raiders.voidling.hover_period=0.2"},
      {"raid.spawn_gap=0.05", "raid.spawn_gap_min=0.01", "raid.raiders=300"}};
}

Controls any_controls(RandomStream& random) {
  return {.move = static_cast<Move>(random.pick(3)),
          .jump = random.pick(12) == 0,
          .drink = random.pick(20) == 0,
          .cast = random.pick(4) != 0,
          .aim = point(random.between(-30, 30), random.between(-1, 8))};
}

void tick_beside(Game& slow, const Game& quick, Duration time, const Controls& controls) {
  for (; time > Duration{}; time -= one_tick) {
    slow.tick(controls);
  }
  if (slow.hash() != quick.hash()) {
    FAIL() << "tick " << slow.state().tick << ": "
           << first_difference(slow.rules(), slow.state(), quick.state()).value().path;
  }
}

TEST(Calms, AnyControlsHeldForAnyTimeEndAsTheirTicksDo) {
  std::int64_t banished = 0;
  for (const std::vector<std::string>& changes : strained_rules()) {
    SCOPED_TRACE(testing::PrintToString(changes));
    const SharedRules rules = with_overrides(*classic(changes), {"start.lore=10"});
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
      RandomStream random(Seed{seed}, Purpose::bot_choices);
      Game quick(rules, Seed{seed});
      Game slow = quick;
      for (int hold = 0; hold < 300 && quick.awaits() != Awaits::nothing; ++hold) {
        const Command command = random.pick(4) == 0 ? Command(CycleSpell{}) : EndDay{};
        quick.apply(command);
        slow.apply(command);
        const Controls controls = any_controls(random);
        const Duration played = quick.tick_for(one_tick * random.between(1, 150), controls);
        ASSERT_NO_FATAL_FAILURE(tick_beside(slow, quick, played, controls)) << "seed " << seed;
      }
      banished += quick.state().banished;
    }
  }
  EXPECT_GT(banished, 500);
}

TEST(Calms, ABotsStridesEndAsItsStepsDo) {
  for (const std::vector<std::string>& changes : strained_rules()) {
    for (const auto& [policy, skill] : {std::pair{"steady", "expert"}, {"kiter", "novice"}}) {
      Game quick(classic(changes), Seed{5});
      Game slow = quick;
      Bot strider(load_policy(policy), Seed{5}, load_skill(skill));
      Bot stepper(load_policy(policy), Seed{5}, load_skill(skill));
      play(quick, strider, {.days = 6});
      // With a listener there are no calms.
      Audience nobody;
      while (slow.state().tick < quick.state().tick || slow.state().phase != quick.state().phase ||
             slow.state().day < quick.state().day) {
        ASSERT_LE(slow.state().tick, quick.state().tick);
        stepper.step(slow, &nobody);
      }
      EXPECT_EQ(slow.hash(), quick.hash()) << policy << testing::PrintToString(changes);
    }
  }
}

TEST(Calms, TickForStopsWhereThePhaseChanges) {
  Game game = Stage().last_wave().raider("villager", 6, 1).game();
  const Controls cast{.cast = true, .aim = point(6, 1)};
  EXPECT_LT(game.tick_for(Duration::whole(5), cast), Duration::whole(1));
  EXPECT_EQ(game.state().phase, Phase::day);
  EXPECT_EQ(game.tick_for(Duration::whole(5), cast), Duration::whole(5));
}

}  // namespace
}  // namespace cataclysm::support
