#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <gmock/gmock.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "narration/narrator.hpp"
#include "view/prompter.hpp"

namespace cataclysm::narration {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;

constexpr std::size_t longest_line = 90;

template <class Kind>
Kind named(const Game& game, std::string_view name) {
  const auto& kinds = game.rules().all(Kind{});
  const auto is_it = [name](const auto& kind) { return kind.name == name; };
  return static_cast<Kind>(std::find_if(kinds.begin(), kinds.end(), is_it) - kinds.begin());
}

/// The same run, some seconds later, in which nothing has moved.
Game later(const Game& game, int seconds) {
  State state = game.state();
  state.ascent.floor.time += Duration::whole(seconds);
  return {game.shared_rules(), state};
}

Game first_fight(Game game) {
  Bot bot(load_policy("brawler"), Seed{1});
  while (game.state().phase != Phase::fight && game.awaits() != Awaits::nothing) {
    bot.step(game);
  }
  return game;
}

class Narration : public testing::Test {
 protected:
  std::size_t lines_under(const std::string& prefix) const {
    std::size_t count = 0;
    for (const auto& [set, lines] : script) {
      count += set.starts_with(prefix) ? lines.size() : 0;
    }
    return count;
  }

  const std::string& lesson(const std::string& set) const { return script.at(set).front(); }
  std::optional<std::string> hear(const Event& event) { return narrator.hear(event, game); }

  const Script script = ascent_script();
  const Game game{load_rules("ascent"), Seed{1}};
  const MonsterKind bat = named<MonsterKind>(game, "bat");
  Narrator narrator{game};
};

TEST_F(Narration, HasItsOwnLinesForEveryMonsterAndItem) {
  for (const AscentRules::Monster& monster : game.rules().all(MonsterKind{})) {
    const std::string prefix = "monsters." + monster.name + ".";
    EXPECT_GE(lines_under(prefix), 10) << monster.name;
    for (const char* occasion : {"met", "strikes", "fled", "slain", "kills"}) {
      EXPECT_TRUE(script.contains(prefix + occasion)) << prefix << occasion;
    }
  }
  for (const AscentRules::Item& item : game.rules().all(ItemKind{})) {
    const std::string prefix = "items." + item.name + ".";
    EXPECT_GE(lines_under(prefix), 3) << item.name;
    EXPECT_TRUE(script.contains(prefix + "taken") && script.contains(prefix + "dropped")) << prefix;
    EXPECT_EQ(script.contains(prefix + "used"), item.heal > 0 || item.boosts()) << prefix;
  }
}

TEST_F(Narration, LinesAreShortDistinctAndGiveNoFigures) {
  std::set<std::string> seen;
  for (const auto& [set, lines] : script) {
    const std::size_t lead =
        set.starts_with("trapdoor") ? lesson("trapdoor.refrain").size() + 1 : 0;
    for (const std::string& line : lines) {
      EXPECT_LE(lead + line.size(), longest_line) << line;
      EXPECT_EQ(line.find_first_of("0123456789"), std::string::npos) << line;
      EXPECT_TRUE(seen.insert(line).second) << line;
    }
  }
}

TEST_F(Narration, TeachesFirstAndRepeatsNothingUntilASetIsUsedUp) {
  const Lines& lines = script.at("monsters.bat.met");
  std::set<Lines> orders;
  for (const Seed seed : {Seed{1}, Seed{2}, Seed{4'294'967'295}}) {
    Narrator fresh{Game(game.shared_rules(), seed)};
    Lines told(lines.size());
    for (std::string& line : told) {
      line = fresh.hear(FightBegan{.kind = bat}, game).value_or("");
    }
    EXPECT_EQ(told.front(), lines.front());
    EXPECT_THAT(told, testing::UnorderedElementsAreArray(lines));
    EXPECT_FALSE(fresh.hear(FightBegan{.kind = bat}, game));
    orders.insert(told);
  }
  EXPECT_GT(orders.size(), 1);
}

TEST_F(Narration, GreetsAResumedFightWithItsFoe) {
  const Game fight = first_fight(game);
  const MonsterKind foe = fight.ascent().value().foe().value().kind;
  EXPECT_EQ(narrator.greet(fight), lesson("monsters." + fight.rules().of(foe).name + ".met"));
}

TEST_F(Narration, MarksEachTrapdoorWithTheRefrainAndAnotherPromise) {
  const std::string& refrain = lesson("trapdoor.refrain");
  EXPECT_EQ(narrator.greet(game), refrain + " " + lesson("trapdoor.by_floor"));
  // A floor that is tried again, as in Campaign, and floors past the last that has its own line.
  std::set<std::string> told{narrator.greet(game)};
  const int floors = static_cast<int>(lines_under("trapdoor.by_floor")) + 3;
  for (int floor = 2; floor <= floors; ++floor) {
    const std::string line = hear(FloorReached{floor}).value_or("");
    EXPECT_THAT(line, StartsWith(refrain));
    EXPECT_TRUE(told.insert(line).second) << line;
  }
}

TEST_F(Narration, FillsInTheNamesOfInventedThings) {
  const SharedRules rules = parse_rules(R"({"extends": "ascent", "ascent": {
    "monsters": {"cellar_newt": {"body": 1, "mind": 1, "speed": 1, "luck": 0, "hp": 2, "xp": 1,
                                 "weight": 1, "gait": "wander"}},
    "items": {"old_cheese": {"weight": 1, "heal": 1}}}})");
  const Game invented = later(Game(rules, Seed{1}), 10);
  const auto newt = named<MonsterKind>(invented, "cellar_newt");
  const auto cheese = named<ItemKind>(invented, "old_cheese");
  for (const Event& event : std::vector<Event>{
           MonsterStirred{.kind = newt, .activity = Activity::chasing}, FightBegan{.kind = newt},
           FlightTried{newt, true}, MonsterSlain{.kind = newt}}) {
    EXPECT_THAT(narrator.hear(event, invented), Optional(HasSubstr("he cellar newt")));
  }
  for (const Event& event :
       std::vector<Event>{ItemTaken{cheese}, ItemUsed{cheese}, ItemDropped{cheese}}) {
    EXPECT_THAT(narrator.hear(event, invented), Optional(HasSubstr("he old cheese")));
  }
}

TEST_F(Narration, NeverBetraysAMonsterThatHides) {
  const Game quiet = later(game, 10);
  for (const Activity activity : {Activity::hidden, Activity::disguised, Activity::sunk}) {
    EXPECT_FALSE(narrator.hear(MonsterStirred{.kind = bat, .activity = activity}, quiet));
  }
  const auto ghost = named<MonsterKind>(game, "ghost");
  const MonsterId in_sight = game.state().ascent.floor.monsters[0].id;
  EXPECT_FALSE(hear(MonsterDrawn{.id = MonsterId{99}, .kind = ghost}));
  EXPECT_EQ(hear(MonsterDrawn{.id = in_sight, .kind = ghost}), lesson("monsters.ghost.drawn"));
}

TEST_F(Narration, LetsALineBeReadBeforeAStirringAndTellsOfItOnceAFloor) {
  const MonsterStirred roosts{.kind = bat, .activity = Activity::roosting};
  narrator.greet(game);
  EXPECT_FALSE(narrator.hear(roosts, later(game, 1)));
  EXPECT_EQ(narrator.hear(roosts, later(game, 10)), lesson("monsters.bat.stirs"));
  EXPECT_FALSE(narrator.hear(roosts, later(game, 20)));
}

TEST_F(Narration, TeachesTheMonsterBeforeTheOpening) {
  const FightBegan unawares{.kind = bat, .opening = true};
  EXPECT_EQ(hear(unawares), lesson("monsters.bat.met"));
  EXPECT_EQ(hear(unawares), lesson("moments.opening"));
}

TEST_F(Narration, RemarksOnSomeBlowsAndWarnsOnceOfWounds) {
  const Game fight = first_fight(game);
  const BlowStruck fizzle{.by = Fighter::climber, .foe = bat, .attack = Attack::spell};
  const BlowStruck bite{.by = Fighter::monster, .foe = bat, .damage = 1};
  EXPECT_EQ(narrator.hear(fizzle, fight), lesson("moments.fizzled"));
  EXPECT_FALSE(narrator.hear(bite, fight));

  State state = fight.state();
  state.ascent.climber.hp = 2;
  const Game dire(fight.shared_rules(), state);
  EXPECT_EQ(narrator.hear(bite, dire), lesson("moments.low_hp"));
  EXPECT_FALSE(narrator.hear(bite, dire));
  EXPECT_EQ(hear(RunEnded{Outcome::life}), lesson("monsters.bat.kills"));
}

TEST_F(Narration, AnswersThePackAndTheEndOfAClimb) {
  EXPECT_EQ(hear(Refused{Refusal::clings}), lesson("moments.clings"));
  EXPECT_EQ(hear(Refused{Refusal::pack_full}), lesson("moments.pack_full"));
  EXPECT_EQ(hear(Refused{Refusal::unhurt}), lesson("moments.unhurt"));
  EXPECT_EQ(hear(Refused{Refusal::cannot_be_used}), lesson("moments.cannot_be_used"));
  EXPECT_FALSE(hear(Refused{Refusal::no_potion}));
  EXPECT_EQ(hear(ItemDropped{named<ItemKind>(game, "satchel")}), lesson("items.satchel.dropped"));
  EXPECT_FALSE(hear(ItemDropped{named<ItemKind>(game, "potion")}));
  EXPECT_EQ(hear(ClimbEnded{}), lesson("moments.climbed"));
  EXPECT_EQ(hear(ClimbEnded{.shards = 5}), lesson("moments.climbed_with_gold"));
  EXPECT_EQ(hear(ClimbEnded{.fell = true}), lesson("moments.fell"));
}

TEST_F(Narration, SaysNothingInClassic) {
  const Game classic(load_rules("classic"), Seed{1});
  EXPECT_FALSE(Narrator(classic).hear(RunEnded{Outcome::life}, classic));
}

TEST_F(Narration, TellsAWholeClimbWithoutChatter) {
  Game run(game.shared_rules(), Seed{3});
  Bot bot(load_policy("mage"), Seed{3});
  view::Prompter prompter(run);
  Lines told;
  int blows = 0;
  int blows_with_lines = 0;
  while (run.awaits() != Awaits::nothing || prompter.is_busy()) {
    prompter.is_busy() ? prompter.tick() : bot.step(run, &prompter);
    for (const Event& event : prompter.events()) {
      const bool is_blow = std::holds_alternative<BlowStruck>(event);
      blows += is_blow ? 1 : 0;
      if (const std::optional<std::string> line = narrator.hear(event, run)) {
        told.push_back(*line);
        blows_with_lines += is_blow ? 1 : 0;
      }
    }
    prompter.forget_events();
  }
  EXPECT_GT(blows_with_lines, 0);
  EXPECT_LT(4 * blows_with_lines, blows);
  EXPECT_THAT(told, Contains(lesson("moments.level")));
  EXPECT_THAT(told, Contains(lesson("moments.mind")));
  EXPECT_THAT(told, testing::Not(Contains(HasSubstr("{"))));
}

}  // namespace
}  // namespace cataclysm::narration
