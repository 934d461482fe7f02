#include "cataclysm/policy_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"

#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

std::vector<std::string> faults_in(const std::string& text) {
  return lines_of(complaint([&] { parse_policy(text, "mine.json"); }));
}

StateHash ending_of(const PolicyFile& file) {
  Game game(classic(), Seed{3});
  Bot bot(file.policy(), Seed{3});
  play(game, bot);
  return game.hash();
}

TEST(PolicyFile, NamesEveryMistakeWithItsRuleAndTheNearestName) {
  const std::string text = R"({
    "parameters": {"life": 3},
    "day": [{"do": "end_day"},
            {"if": "sanety < 9", "do": "ancor"}],
    "move": [{"do": "go_to"}],
    "spels": []
  })";
  EXPECT_THAT(
      faults_in(text),
      ElementsAre(
          HasSubstr("mine.json:2: parameters.life: a parameter's name"),
          R"(mine.json:4: day[1].if: at character 1 of "sanety < 9": unknown fact "sanety"; did you mean "sanity"?)",
          R"(mine.json:4: day[1].do: unknown action "ancor"; did you mean "anchor"?)",
          "mine.json:5: move[0]: lacks x",
          R"(mine.json:6: spels: unknown key; did you mean "spell"?)"));
  EXPECT_THAT(complaint([] { load_policy("stedy"); }), HasSubstr(R"(did you mean "steady"?)"));
  EXPECT_THAT(complaint([] { parse_policy("{}"); }), HasSubstr("lacks day"));
}

TEST(PolicyFile, SaysWhatItRounded) {
  std::vector<Diagnostic> notes;
  parse_policy(R"({"day": [{"if": "x < 0.123456", "do": "wait"}]})", "mine.json", &notes);
  EXPECT_EQ(to_string(notes.at(0)), "mine.json:1: day[0].if: 0.123456 was rounded to 0.12346");
}

TEST(PolicyFile, NamesTheMistakesInRangesAndPlans) {
  const std::string text = R"json({
    "parameters": {"post": {"value": 5, "mni": 0},
                   "near": {"value": 1, "min": 3, "max": 2},
                   "far": {"step": 0}},
    "day": [{"do": "plan"}],
    "move": [{"do": "plan", "score": "mn(tower, life)", "horizn": 2},
             {"do": "go_to", "x": "2 * psot"}],
    "jump": [{"fi": "raid", "do": "jump"}]
  })json";
  EXPECT_THAT(
      faults_in(text),
      ElementsAre(
          R"(mine.json:2: parameters.post.mni: unknown key; did you mean "parameters.post.min"?)",
          "mine.json:3: parameters.near: min (3) is more than max (2)",
          HasSubstr("mine.json:4: parameters.far.step: expected a number from 0.00001"),
          "mine.json:4: parameters.far: lacks value", "mine.json:5: day[0]: lacks score",
          R"x(mine.json:6: move[0].score: at character 1 of "mn(tower, life)": unknown function "mn"; did you mean "min"?)x",
          R"(mine.json:6: move[0].horizn: unknown key; did you mean "move[0].horizon"?)",
          R"(mine.json:7: move[1].x: at character 5 of "2 * psot": unknown parameter "psot"; did you mean "post"?)",
          R"(mine.json:8: jump[0].fi: unknown key; did you mean "jump[0].if"?)"));
}

TEST(PolicyFile, ListsItsParametersInOrderWithTheirRanges) {
  const PolicyFile file = PolicyFile::parse(R"({"day": [], "parameters":
      {"z": 2.50, "a": {"value": 5, "min": -1, "max": 1e1, "step": 0.5}, "b": {"value": 0, "max": 3}}})");
  const auto none = testing::Eq(std::nullopt);
  EXPECT_THAT(file.parameters(), ElementsAre(FieldsAre("z", "2.5", none, none, none),
                                             FieldsAre("a", "5", "-1", "10", "0.5"),
                                             FieldsAre("b", "0", none, "3", none)));
}

TEST(PolicyFile, OtherValuesChangeThePlayAndSurviveBeingWritten) {
  const PolicyFile steady = PolicyFile::load("steady");
  const PolicyFile moved = steady.with_parameters({"policy.post=1", " policy.post = 20 "});
  EXPECT_THAT(moved.parameters().back(), FieldsAre("post", "20", "0", "12", "0.5"));
  EXPECT_EQ(steady.parameters().back().value, "5");
  EXPECT_NE(ending_of(moved), ending_of(steady));
  EXPECT_EQ(ending_of(PolicyFile::parse(moved.to_json())), ending_of(moved));
  EXPECT_EQ(ending_of(moved.with_parameters({"policy.post=5"})), ending_of(steady));
}

TEST(PolicyFile, NamesEveryFaultyAssignment) {
  const auto faults_of = [](const char* policy, const std::vector<std::string>& assignments) {
    return lines_of(complaint([&] { PolicyFile::load(policy).with_parameters(assignments); }));
  };
  EXPECT_THAT(
      faults_of("steady", {"policy.psot=1", "policy.post=0,22", "policy.post=far", "policy.post"}),
      ElementsAre(
          R"(--set policy.psot: unknown parameter "policy.psot"; did you mean "policy.post"?)",
          testing::MatchesRegex(
              "--set policy.post: expected a number .*write decimals with a point.*"),
          testing::MatchesRegex(R"(--set policy.post: expected a number .*got the text "far")"),
          HasSubstr("expected a parameter and its value")));
  EXPECT_THAT(faults_of("idle", {"policy.post=1"}),
              ElementsAre("--set policy.post: this policy has no parameters"));
}

TEST(PolicyFile, SaysOnlyWhatAnAssignmentRounded) {
  const PolicyFile file =
      PolicyFile::parse(R"({"day": [], "parameters": {"a": 0.123456, "b": 1}})");
  std::vector<Diagnostic> notes;
  EXPECT_EQ(file.with_parameters({"policy.b=2.000009"}, &notes).parameters()[1].value, "2.00001");
  EXPECT_THAT(notes, ElementsAre(FieldsAre("--set policy.b", HasSubstr("rounded to 2.00001"))));
}

TEST(PolicyFacts, SayWhichAreConditions) {
  for (const FactDescription& fact : policy_facts()) {
    const std::string text = R"({"day": [], "campaign": {"play": [{"do": "best", "if": ")" +
                             std::string(fact.name) + "\"}]}}";
    EXPECT_EQ(complaint([&] { parse_policy(text); }) == "(accepted)", fact.is_condition)
        << fact.name;
  }
}

}  // namespace
}  // namespace cataclysm::support
