#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "bots/expression_parser.hpp"
#include "bots/field.hpp"
#include "support/trial.hpp"

namespace cataclysm::bots {
namespace {

using support::Stage;
using testing::HasSubstr;

const Game& crowded_raid() {
  static const Game game = Stage()
                               .day(5)
                               .lore(2)
                               .life(41)
                               .mana(23)
                               .sanity(52)
                               .tower(33, 7)
                               .wizard_at(6)
                               .raider("voidling", 9, 12)
                               .raider("rogue", -5)
                               .raider("voidling", 21)
                               .raider("demon", 10)
                               .raider("voidling", 21.5)
                               .game();
  return game;
}

double evaluate(std::string_view text, Type type, const Game& game = crowded_raid()) {
  std::vector<std::string> notes;
  const Observation seen(game);
  const Look look{seen, nearest_raider(seen, seen.wizard().position.x)};
  const Expression expression = parse_expression(text, type, {{"margin", 3 * number_scale}}, notes);
  return static_cast<double>(expression.evaluate(look)) / number_scale;
}

double value(std::string_view text) {
  return evaluate(text, Type::number);
}

bool holds(std::string_view text) {
  return evaluate(text, Type::truth) != 0;
}

std::string mistake_in(std::string_view text) {
  try {
    holds(text);
  } catch (const ExpressionError& error) {
    return error.what();
  }
  return "(accepted)";
}

TEST(Expression, DoesArithmeticInTheUsualOrder) {
  EXPECT_EQ(value("2 + 3 * 4"), 14);
  EXPECT_EQ(value("(2 + 3) * -margin"), -15);
  EXPECT_EQ(value("10 - 4 - 3"), 3);
  EXPECT_EQ(value("1 / 8 / -2"), -0.0625);
  EXPECT_EQ(value("abs(-2.5) + min(1, 2) * max(3, 4)"), 6.5);
}

TEST(Expression, NeverOverflowsOrDividesByZero) {
  EXPECT_EQ(value("99999999 * 99999999 * -99999999"), -1e8);
  EXPECT_EQ(value("99999999 / 0.00001 + 99999999"), 1e8);
  EXPECT_EQ(value("7 / 0"), 0);
}

TEST(Expression, ComparesAndCombines) {
  EXPECT_TRUE(holds("1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 4 == 4 and 4 != 5"));
  EXPECT_FALSE(holds("2 < 2 or 3 <= 2 or 2 > 2 or 2 >= 3 or 4 == 5 or 4 != 4"));
  EXPECT_TRUE(holds("true or true and false"));
  EXPECT_TRUE(holds("not 1 > 2 and not false"));
}

TEST(Facts, TellWhatIsOnTheField) {
  const std::map<std::string, double> expected{
      {"day", 5},
      {"actions", 0},
      {"life", 41},
      {"mana", 23},
      {"sanity", 52},
      {"tower", 33},
      {"ward", 7},
      {"max_life", 100},
      {"max_mana", 100},
      {"max_sanity", 100},
      {"max_tower", 100},
      {"raid_sanity_loss", 13},
      {"herbs", 3},
      {"dust", 2},
      {"stone", 6},
      {"lore", 2},
      {"potions", 1},
      {"x", 6},
      {"height", 0},
      {"reaction_delay", 0},
      {"banished", 0},
      {"raiders", 5},
      {"raiders_waiting", 1},
      {"raiders_chasing", 0},
      {"raiders_in_ring", 1},
      {"raiders_in_line", 2},
      {"raiders_at_tower", 0},
      {"raiders_flying", 3},
      // 12 + (48 + 4 * 5) + 2 * (40 + 5 * 5) + (80 + 8 * 5)
      {"raiders_hp", 330},
      {"lance_hits", 1},
      {"tower_strike_in", 10'000},
      {"wizard_strike_in", 10'000},
      {"nearest_side", 1},
      {"nearest_distance", 3},
      {"target_x", 9},
      {"target_distance", 3},
      {"target_hp", 12},
      {"threat_side", -1},
      {"threat_distance", 5}};
  for (const Fact& fact : common_facts()) {
    if (fact.type == Type::number) {
      EXPECT_EQ(value(fact.name), expected.at(std::string(fact.name))) << fact.name;
    }
  }
  EXPECT_TRUE(
      holds("raid and on_ground and target_flies and ember_bolt_ready and void_lance_ready"));
  EXPECT_FALSE(holds("daytime or quiet_night or moon_ward_ready"));

  Game later = crowded_raid();
  later.tick({});
  EXPECT_EQ(evaluate("raiders_chasing", Type::number, later), 2);
}

TEST(Facts, CountDownToEachBlow) {
  Game game = Stage().wizard_at(20).raider("demon", 3.45).raider("rogue", 19).game();
  for (int tick = 0; tick < 16; ++tick) {
    game.tick({.jump = true});
  }
  EXPECT_EQ(evaluate("raiders_at_tower", Type::number, game), 1);
  EXPECT_EQ(evaluate("tower_strike_in", Type::number, game), 0.25);
  EXPECT_EQ(evaluate("wizard_strike_in", Type::number, game), 0.25);
  EXPECT_EQ(evaluate("nearest_side", Type::number, game), -1);
  // 11 * 0.16 - 26 * 0.16 * 0.16 / 2
  EXPECT_EQ(evaluate("height", Type::number, game), 1.4272);

  const Game safe = support::Trial(Stage().wizard_at(20).raider("demon", 3.45)).tick().game();
  EXPECT_EQ(evaluate("tower_strike_in", Type::number, safe), 0.4);
  EXPECT_EQ(evaluate("wizard_strike_in", Type::number, safe), 10'000);
}

TEST(Facts, TellASpellThatIsOutOfUseFromOneThatIsNotReady) {
  const Game game = Stage({"spells.ember_bolt.banned=true"}).raid().mana(0).game();
  EXPECT_NE(evaluate("moon_ward_usable and not moon_ward_ready", Type::truth, game), 0);
  EXPECT_EQ(evaluate("ember_bolt_usable or void_lance_usable", Type::truth, game), 0);
}

TEST(Facts, HaveValuesOnAnEmptyField) {
  const Game morning = Stage().game();
  EXPECT_EQ(evaluate("target_distance + threat_distance", Type::number, morning), 20'000);
  EXPECT_EQ(evaluate("target_x + target_hp + threat_side + raiders_in_line", Type::number, morning),
            0);
}

TEST(Expression, AMistakeIsPlacedAndExplained) {
  EXPECT_EQ(
      mistake_in("day > 2 and manna < 5"),
      R"(at character 13 of "day > 2 and manna < 5": unknown fact "manna"; did you mean "mana"?)");
  EXPECT_THAT(mistake_in("life"), HasSubstr("expected a condition"));
  EXPECT_THAT(mistake_in("1 < life < 9"), HasSubstr("expected a number, but this is a condition"));
  EXPECT_THAT(mistake_in("life = 5"),
              HasSubstr(R"(at character 6 of "life = 5": expected an operator)"));
  EXPECT_THAT(mistake_in("life < 0,5"), HasSubstr(R"(got ",")"));
  EXPECT_THAT(mistake_in("(life < 5"), HasSubstr("got the end"));
  EXPECT_THAT(mistake_in("life < 1e30"), HasSubstr("at most 100000000"));
  EXPECT_THAT(mistake_in(std::string(100'000, '(')), HasSubstr("longer than 500"));
}

TEST(Expression, AMisspellingGetsTheNearestNameOfItsKind) {
  const std::map<std::string, std::string> advice{
      {"life < margn", R"(unknown parameter "margn"; did you mean "margin"?)"},
      {"mxa (1, 2) < 3", R"(unknown function "mxa"; did you mean "max"?)"},
      {"nto raid", R"(did you mean "not"?)"},
      {"True", R"(did you mean "true"?)"},
      {"raid adn on_ground", R"(got "adn"; did you mean "and"?)"},
      {"(raid OR daytime)", R"(got "OR"; did you mean "or"?)"},
      {"raid && on_ground", R"(did you mean "and"?)"},
      {"life => 5", R"(did you mean ">="?)"}};
  for (const auto& [text, ending] : advice) {
    EXPECT_THAT(mistake_in(text), testing::EndsWith(ending));
  }
}

TEST(Expression, AMistakeFarIntoALongOneIsStillQuoted) {
  EXPECT_THAT(
      mistake_in("raid and" + std::string(100, ' ') + "manna < 5"),
      testing::AllOf(HasSubstr(R"(at character 109 of "...)"), HasSubstr(R"(manna < 5":)")));
}

RC_GTEST_PROP(Expression, AnyWordsAreEitherAcceptedOrExplained, ()) {
  const auto word =
      rc::gen::element<std::string>("life", "raid", "7", "1e8", ".", "(", ")", ",", "-", "*", "/",
                                    "<", "==", "and", "not", "min", "≤", "\"", " ");
  std::string text;
  for (const std::string& next : *rc::gen::container<std::vector<std::string>>(word)) {
    text += next + " ";
  }
  const std::string verdict = mistake_in(text);
  RC_ASSERT(verdict == "(accepted)" || verdict.starts_with("at character ") ||
            verdict.starts_with("longer"));
}

}  // namespace
}  // namespace cataclysm::bots
