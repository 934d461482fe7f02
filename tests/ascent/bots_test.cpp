#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "ascent/dungeon.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;
using testing::Optional;

std::string with_ascent(const std::string& section) {
  return R"({"day": [], "ascent": {)" + section + "}}";
}

std::optional<Command> decision_of(const std::string& section, const Game& game) {
  RandomStream random(Seed{1}, Purpose::bot_choices);
  return parse_policy(with_ascent(section))->clone()->decide(Observation(game), random).command;
}

std::optional<Command> on_floor(const std::string& rule, const Dungeon& dungeon) {
  return decision_of(R"("floor": [)" + rule + R"(, {"do": "wait"}])", dungeon.game());
}

bool holds(const std::string& condition, const Game& game) {
  const std::string rule = R"([{"if": ")" + condition + R"(", "do": ")";
  const std::optional<Command> command =
      decision_of(R"("floor": )" + rule + R"(wait"}], "fight": )" + rule + R"(flee"}])", game);
  return !command || command == Command(Flee{});
}

Dungeon ring() {
  return Dungeon({"@.....>", ".#####.", "......."});
}

TEST(AscentPolicy, OneThatSaysNothingMakesForTheLadderPunchesAndTrainsBody) {
  Delve climb(Dungeon({"@.....>"}, {"climber.body=20"}).monster("spider", {3, 0}));
  EXPECT_THAT(decision_of("", climb.game()), Optional(Command(WalkTo{{6, 0}})));
  climb.until_fight();
  EXPECT_THAT(decision_of("", climb.game()), Optional(Command(Hit{Attack::punch})));
  climb.apply(Hit{});
  EXPECT_THAT(decision_of("", climb.game()), Optional(Command(Train{Talent::body})));
}

TEST(AscentPolicy, FetchesTheNearestWantedFindAndIsFooledByABook) {
  const Dungeon dungeon = ring().item("skull", {2, 0}).monster("book", {4, 2});
  EXPECT_THAT(on_floor(R"({"do": "fetch"})", dungeon), Optional(Command(WalkTo{{2, 0}})));
  EXPECT_THAT(on_floor(R"({"do": "fetch", "id": "potion"})", dungeon),
              Optional(Command(WalkTo{{4, 2}})));
  EXPECT_EQ(on_floor(R"({"do": "fetch", "id": "clover"})", dungeon), std::nullopt);
}

TEST(AscentPolicy, HuntsCreepsRoundOrRetreatsFromAMonsterInSight) {
  const Dungeon dungeon = ring().monster("skeleton", {3, 0});
  EXPECT_THAT(on_floor(R"({"do": "hunt"})", dungeon), Optional(Command(WalkTo{{3, 0}})));
  EXPECT_THAT(on_floor(R"({"do": "creep"})", dungeon), Optional(Command(WalkTo{{0, 2}})));
  EXPECT_THAT(on_floor(R"({"do": "retreat"})", dungeon), Optional(Command(WalkTo{{0, 2}})));

  const Dungeon cornered = Dungeon({"@.....>"}).monster("skeleton", {3, 0});
  EXPECT_EQ(on_floor(R"({"do": "creep"})", cornered), std::nullopt);
  EXPECT_EQ(on_floor(R"({"do": "retreat"})", cornered), std::nullopt);
  EXPECT_EQ(on_floor(R"({"do": "hunt"})", ring()), std::nullopt);
}

TEST(AscentPolicy, UsesAndDropsOnlyWhatIsNamedAndLegal) {
  const Dungeon dungeon = ring().carrying({"potion", "clover", "scroll"});
  const Delve climb(dungeon);
  EXPECT_THAT(on_floor(R"({"do": "use"})", dungeon),
              Optional(Command(UseItem{climb.item("scroll")})));
  EXPECT_THAT(on_floor(R"({"do": "drop", "id": ["skull", "clover"]})", dungeon),
              Optional(Command(DropItem{climb.item("clover")})));
  EXPECT_EQ(on_floor(R"({"do": "use", "id": "potion"})", dungeon), std::nullopt);
}

TEST(AscentPolicy, FactsTellOfTheFloorAndThePack) {
  const Game game =
      ring().carrying({"satchel"}).hp(7).item("potion", {1, 2}).monster("spider", {4, 0}).game();
  for (const char* fact :
       {"floor == 1 and floor_time == 0 and not fighting", "hp == 7 and max_hp == 12",
        "body == 1 and mind == 1 and level == 1 and not boosted", "free_places == 4",
        "ladder_steps == 6 and find_steps == 3", "monsters == 1 and foe_steps == 4 and foe_chases",
        "foe_hp == 6 and foe_xp == 4 and not foe_is_faster"}) {
    EXPECT_TRUE(holds(fact, game)) << fact;
  }
  EXPECT_FALSE(holds("foe_steps < 10000", ring().game()));
}

// A spider's turn is a punch of 3, three times in five, or else a spell of 2 that lands half the
// time: 2.2, and a tenth more for luck. The climber leads nine rounds in ten.
TEST(AscentPolicy, FactsTellTheOddsOfAFight) {
  Delve climb(Dungeon({"@.....>"}, {"climber.body=2", "climber.mind=4"}).monster("spider", {1, 0}));
  climb.until_fight();
  for (const char* fact :
       {"fighting and opening and foe_worst_blow == 6", "abs(foe_harm - 2.42) < 0.01",
        "abs(punch_cost - 2.1 * 2.42) < 0.02", "abs(spell_cost - 1.1 * 2.42) < 0.02",
        "fight_cost == spell_cost", "abs(flight_cost - 1.1 * 2.42) < 0.02"}) {
    EXPECT_TRUE(holds(fact, climb.game())) << fact;
  }
}

TEST(AscentPolicy, AFaultIsNamedWithItsPlace) {
  const auto expect_refused = [](const std::string& text, const std::string& words) {
    EXPECT_THAT([&] { return parse_policy(text); },
                testing::ThrowsMessage<InputError>(HasSubstr(words)));
  };
  expect_refused(with_ascent(R"("fight": [{"do": "pnuch"}])"), R"(did you mean "punch")");
  expect_refused(with_ascent(R"("floor": [{"if": "life < 3", "do": "wait"}])"),
                 R"(unknown fact "life")");
  expect_refused(with_ascent(R"("floor": [{"do": "ladder", "id": "potion"}])"),
                 "ascent.floor[0].id: unknown key");
  expect_refused(R"({"day": [], "fight": []})", "ascent.fight");
}

TEST(AscentPolicy, ChangingOnlyWhatIsHiddenNeverChangesADecision) {
  const SharedRules rules = ascent_rules({"first_floor=12", "climber.hp=300", "climber.body=6",
                                          "monsters.book.weight=30", "monsters.jelly.weight=30"});
  int differed = 0;
  for (const char* name : {"steady", "sneak"}) {
    const SharedPolicy policy = load_policy(name);
    Game game(rules, Seed{5});
    Bot bot(policy, Seed{5});
    for (std::uint32_t step = 0; step < 6000 && game.awaits() != Awaits::nothing; ++step) {
      if (step % 20 == 0) {
        const Game imagined = Observation(game).imagine(Seed{step});
        RandomStream random(Seed{1}, Purpose::bot_choices);
        ASSERT_EQ(policy->clone()->decide(Observation(imagined), random).command,
                  policy->clone()->decide(Observation(game), random).command);
        ASSERT_THAT(broken_invariants(*rules, imagined.state()), testing::IsEmpty());
        State same_luck = imagined.state();
        same_luck.seed = game.state().seed;
        differed += hash_of(*rules, same_luck) == game.hash() ? 0 : 1;
      }
      bot.step(game);
    }
  }
  EXPECT_GT(differed, 100);
}

TEST(AscentPolicy, AnImaginedFloorTellsNothingOfWhichFindIsReal) {
  const Game real = ring().item("potion", {5, 0}).monster("book", {5, 2}).game();
  const Game swapped = ring().item("potion", {5, 2}).monster("book", {5, 0}).game();
  std::set<int> rows;
  for (std::uint32_t luck = 0; luck < 20; ++luck) {
    const Game imagined = real.with_luck(Seed{luck});
    EXPECT_EQ(imagined.hash(), swapped.with_luck(Seed{luck}).hash());
    rows.insert(imagined.state().ascent.floor.loot[0].tile.y);
  }
  EXPECT_EQ(rows.size(), 2);
}

TEST(AscentPolicy, OneThatStaysForEverFallsToGhostsOrElseStallsOnItsFloor) {
  const SharedPolicy idler = parse_policy(with_ascent(R"("floor": [{"do": "wait"}])"));
  Game haunted(ascent_rules({"population.most=0"}), Seed{1});
  Bot first(idler, Seed{1});
  EXPECT_EQ(play(haunted, first), Outcome::life);

  // Fights with ghosts that do no harm must not renew the budget.
  Game harmless(ascent_rules({"climber.hp=1000", "climber.body=1000", "lingering.levels=0"}),
                Seed{1});
  Bot second(idler, Seed{1});
  EXPECT_EQ(play(harmless, second, {.ticks_in_phase = 12'000}), Outcome::stalled);
  EXPECT_EQ(harmless.state().tick, 12'000);
  EXPECT_GT(harmless.state().ascent.slain, 2);
}

}  // namespace
}  // namespace cataclysm::support
