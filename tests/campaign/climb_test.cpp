#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/ascent_figures.hpp"
#include "cataclysm/bot.hpp"
#include "cataclysm/errors.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// The shipped Campaign with the design's figures for Climb, floors with no monster, and quiet
/// nights.
SharedRules climbable(Overrides overrides = {}) {
  overrides.insert(overrides.begin(),
                   {"campaign.climb.sanity=6", "campaign.climb.lore=2", "campaign.climb.shards=30",
                    "campaign.climb.life_per_body=5", "campaign.climb.spell_damage_per_mind=4",
                    "campaign.climb.fall_life=25", "campaign.climb.fall_sanity=10",
                    "start.sanity=90", "ascent.population.most=0", "night.raid_chance=0"});
  return with_overrides(*shipped_campaign(), overrides);
}

/// One bat that cannot lose, or cannot win.
SharedRules with_bat(bool deadly) {
  return climbable({"ascent.population.most=1",
                    deadly ? "ascent.monsters.bat.body=99" : "ascent.monsters.bat.hp=1",
                    deadly ? "ascent.monsters.bat.hp=99" : "ascent.monsters.bat.xp=3",
                    "ascent.items.clover.granted=true"});
}

const Ascent& inside(const Siege& siege) {
  return siege.state().ascent;
}

Siege& reach_ladder(Siege& siege) {
  siege.must(Climb{}).must(WalkTo{inside(siege).floor.ladder}).tick_until<ClimbEnded>();
  return siege;
}

Siege& meet_bat(Siege& siege) {
  return siege.must(Climb{}).edit([](State& state) {
    state.ascent.floor.monsters[0].walker = Walker::standing_on(state.ascent.floor.arrival);
  });
}

Siege& fight_it_out(Siege& siege) {
  meet_bat(siege).tick();
  while (siege.state().phase == Phase::fight) {
    siege.must(Hit{Attack::punch});
  }
  return siege;
}

Siege& sleep(Siege& siege) {
  return siege.must(EndDay{}).must(EndDay{});
}

TEST(Climb, CostsAnActionAndSanityAndLeadsInside) {
  Siege siege(climbable());
  const std::int32_t actions = siege.state().actions;
  siege.must(Climb{});
  EXPECT_EQ(siege.state().phase, Phase::floor);
  EXPECT_EQ(siege.state().actions, actions - 1);
  EXPECT_EQ(siege.sanity(), 84);
  EXPECT_EQ(siege.all<FloorReached>().at(0).floor, 1);
  EXPECT_EQ(siege.apply(DoWork{Work::anchor}), Refusal::not_now);
  EXPECT_EQ(siege.apply(EndDay{}), Refusal::not_now);
  EXPECT_THAT(broken_invariants(siege.rules(), siege.state()), IsEmpty());
}

TEST(Climb, IsRefusedWithItsReason) {
  EXPECT_EQ(Siege(climbable({"campaign.climb.banned=true"})).apply(Climb{}), Refusal::banned);
  EXPECT_EQ(Siege(climbable({"day.actions=0"})).apply(Climb{}), Refusal::no_actions);
  EXPECT_EQ(Siege(climbable({"start.sanity=6"})).apply(Climb{}), Refusal::short_of_sanity);
  EXPECT_EQ(Siege(climbable()).must(EndDay{}).apply(Climb{}), Refusal::not_now);
  EXPECT_EQ(Siege().apply(Climb{}), Refusal::not_now);
  EXPECT_EQ(Trial().apply(Climb{}), Refusal::not_now);
}

TEST(Climb, IsOneFloorADayAndTheNextGoesOnFromThere) {
  Siege siege(climbable());
  reach_ladder(siege).must(Decline{});
  EXPECT_EQ(siege.apply(Climb{}), Refusal::climbed_today);
  sleep(siege).must(Climb{});
  EXPECT_EQ(inside(siege).floor.number, 2);
}

TEST(Climb, ShowsNothingOfAFloorBeforeItIsEntered) {
  Siege siege(climbable({"ascent.population.most=6"}));
  EXPECT_TRUE(siege.game().ascent()->open().tiles().empty());
  siege.must(Climb{}).edit([](State& state) { state.ascent.floor.monsters.clear(); });
  siege.must(WalkTo{inside(siege).floor.ladder}).tick_until<ClimbEnded>();
  EXPECT_EQ(siege.game().ascent()->floor(), 2);
  EXPECT_TRUE(siege.game().ascent()->open().tiles().empty());
  EXPECT_TRUE(siege.game().ascent()->monsters().empty());
}

TEST(Climb, TheLadderOffersThreeCardsAndTheDayWaitsForTheAnswer) {
  Siege siege(climbable());
  const State before = siege.state();
  reach_ladder(siege);
  ASSERT_EQ(siege.campaign().offer.cards.size(), 3);
  EXPECT_EQ(siege.apply(DoWork{Work::anchor}), Refusal::choice_pending);
  EXPECT_EQ(siege.apply(EndDay{}), Refusal::choice_pending);
  EXPECT_EQ(parse_save(to_save(siege.game())).hash(), siege.game().hash());

  const CardKind chosen = siege.campaign().offer.cards[1];
  siege.must(Choose{1});
  EXPECT_EQ(siege.campaign().deck[before.campaign.deck.size()].kind, chosen);
  EXPECT_EQ(siege.state().stock.lore, before.stock.lore);
  EXPECT_EQ(siege.state().phase, Phase::day);
  EXPECT_EQ(siege.state().actions, before.actions - 1);
}

TEST(Climb, PassingOverTheCardsGivesLoreWhichCanUnlockASpell) {
  Siege siege(climbable({"start.lore=0", "spells.void_lance.lore=2"}));
  const std::size_t cards = siege.campaign().deck.size();
  reach_ladder(siege).must(Decline{});
  EXPECT_EQ(siege.state().stock.lore, 2);
  EXPECT_EQ(siege.campaign().deck.size(), cards);
  EXPECT_EQ(siege.all<SpellUnlocked>().at(0).spell, Spell::void_lance);
}

TEST(Climb, IngotsBecomeShardsAndTheRestOfThePackIsKept) {
  Siege siege(climbable({"ascent.items.gold_ingot.granted=true", "ascent.items.clover.granted=true",
                         "ascent.items.gold_ingot.weight=0"}));
  const double shards = siege.shards();
  reach_ladder(siege);
  EXPECT_EQ(siege.shards(), shards + 30);
  EXPECT_EQ(siege.all<ClimbEnded>().at(0).shards, 30);
  EXPECT_EQ(siege.rules().of(inside(siege).climber.pack[0].kind).name, "clover");
  for (const Carried& carried : inside(siege).climber.pack) {
    EXPECT_NE(siege.rules().of(carried.kind).name, "gold_ingot");
  }
}

TEST(Climb, BodyRaisesMaximumLifeAndMindSpellDamage) {
  Siege body(with_bat(false));
  const Game before = body.game();
  const double bolt = to_double(before.terms(Spell::ember_bolt).damage);
  Siege mind = fight_it_out(body);
  body.must(Train{Talent::body});
  mind.must(Train{Talent::mind});

  EXPECT_EQ(body.game().max().life, before.max().life + Points::whole(5));
  EXPECT_EQ(to_double(body.game().terms(Spell::ember_bolt).damage), bolt);
  EXPECT_EQ(mind.game().max().life, before.max().life);
  EXPECT_NEAR(to_double(mind.game().terms(Spell::ember_bolt).damage), bolt * 1.04, 0.01);
  EXPECT_EQ(parse_save(to_save(body.game())).max().life, body.game().max().life);
}

TEST(Climb, AFallCostsThePackLifeAndSanityButNotTheFloor) {
  Siege siege(with_bat(true));
  const double life = siege.life();
  fight_it_out(siege);
  EXPECT_TRUE(siege.all<ClimbEnded>().at(0).fell);
  EXPECT_EQ(siege.state().phase, Phase::day);
  EXPECT_EQ(siege.life(), life - 25);
  EXPECT_EQ(siege.sanity(), 90 - 6 - 10);
  EXPECT_TRUE(inside(siege).climber.pack.empty());
  EXPECT_TRUE(siege.campaign().offer.empty());
  EXPECT_THAT(broken_invariants(siege.rules(), siege.state()), IsEmpty());

  const Floor tried = inside(siege).floor;
  sleep(siege).must(Climb{});
  EXPECT_EQ(inside(siege).floor.number, 1);
  EXPECT_EQ(inside(siege).floor.open.rows, tried.open.rows);
  EXPECT_EQ(inside(siege).floor.monsters[0].wounds, 0);
  EXPECT_EQ(inside(siege).climber.hp, 12);
}

TEST(Climb, AFallNeverEndsTheRun) {
  Siege siege(with_overrides(*with_bat(true), {"start.life=3", "start.sanity=8"}));
  fight_it_out(siege);
  EXPECT_EQ(siege.life(), 1);
  EXPECT_EQ(siege.sanity(), 1);
  EXPECT_EQ(siege.state().outcome, Outcome::none);
}

TEST(Climb, NeedsAscentsRules) {
  EXPECT_THAT([] { parse_rules(R"({"extends": "campaign", "ascent": null})"); },
              testing::ThrowsMessage<InputError>(HasSubstr("campaign.climb and ascent go")));
  const SharedRules without =
      parse_rules(R"({"extends": "campaign", "ascent": null, "campaign": {"climb": null}})");
  EXPECT_EQ(Siege(without).apply(Climb{}), Refusal::not_now);
}

TEST(Climb, APolicyPlaysItByItsListsForAscentAndItsRuleForCards) {
  Game game(with_overrides(*with_bat(false),
                           {"ascent.population.most=0", "ascent.lingering.after=1",
                            "ascent.monsters.ghost.speed=3", "ascent.monsters.ghost.hp=1",
                            "ascent.monsters.ghost.mind=1", "ascent.monsters.ghost.xp=3",
                            "ascent.lingering.every=3600"}),
            Seed{1});
  Bot bot(parse_policy(R"({
    "day": [{"do": "end_day"}],
    "campaign": {
      "day": [{"if": "climb_floor == 1 and falls == 0", "do": "climb"}, {"do": "end_day"}],
      "card": [{"if": "lore_instead == 2 and climber_level == 2", "do": "pass"}, {"do": "best"}]
    },
    "ascent": {"level": [{"do": "mind"}]}})"),
          Seed{1});
  const std::int32_t lore = game.state().stock.lore;
  for (int step = 0; step < 100 * second && game.state().phase != Phase::quiet; ++step) {
    bot.step(game);
  }
  EXPECT_EQ(game.state().ascent.climber.trained[Talent::mind], 1);
  EXPECT_EQ(game.state().stock.lore, lore + 2);
}

TEST(ClimbByDay, ALevelGainedAtAQuietDawnIsNotOfferedAtTheLadder) {
  const SharedRules rules = parse_rules(R"({"extends": "campaign",
      "night": {"raid_chance": 0.5}, "max": {"mana": 10000}, "ascent": {"population": {"most": 0}},
      "campaign": {"levels": {"max": 13, "first": 5000, "more": 0, "per_mana": 50},
                   "climb": {"sanity": 0},
                   "cards": {"archer": {"on_dawn": {"mana": {"amount": 100}}}}}})");
  Game game(rules, Seed{7});
  Bot bot(
      parse_policy(
          R"({"extends": "steady", "campaign": {"day": [{"do": "climb"}, {"do": "end_day"}]}})"),
      Seed{7});
  bool was_owed_by_day = false;
  while (game.awaits() != Awaits::nothing && game.state().day < 9) {
    bot.step(game);
    const Campaign& campaign = game.state().campaign;
    if (game.state().phase == Phase::day) {
      ASSERT_TRUE(campaign.offer.boons.empty());
      for (const Plinth& plinth : campaign.plinths) {
        was_owed_by_day = was_owed_by_day || (plinth.sentry && plinth.sentry->boons_owed() > 0);
      }
    }
  }
  EXPECT_TRUE(was_owed_by_day);
}

}  // namespace
}  // namespace cataclysm::support
