#include "simulator/answers.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

Words check(const ScratchFolder& folder, const std::string& goals) {
  const std::string file =
      folder.write("goals.json", R"({"runs": 3000, "goals": [)" + goals + "]}");
  return Words{"check", file} + coin_game();
}

TEST(Check, MeasuresEachKindOfGoal) {
  const ScratchFolder folder;
  const json answer = answer_to(check(folder, R"(
      {"min": 3.5, "max": 4.5},
      {"measure": "days.median", "min": 3, "max": 3},
      {"measure": "survival.2", "set": {"night.raid_chance": 0.5}, "max": 0.3, "runs": 2000},
      {"minus": {"set": {"night": {"raid_chance": 0.5}}}, "min": 2},
      {"divided_by": {"set": {"night.raid_chance": 0.5}}, "min": 3})"));
  const json& goals = answer["goals"];
  EXPECT_EQ(answer["holds"], true);
  EXPECT_TRUE(agrees(goals[0]["measured"], 4));
  EXPECT_EQ(goals[1]["measured"]["median"], 3);
  EXPECT_TRUE(agrees(goals[2]["measured"], 0.25));
  EXPECT_TRUE(agrees(goals[3]["measured"], 3));
  EXPECT_TRUE(agrees(goals[4]["measured"], 4));
  // Four goals share two variants.
  EXPECT_EQ(answer["total_runs"], 2 * 3000 + 2000);
}

TEST(Check, ExitsWith1AndNamesTheGoalThatFails) {
  const ScratchFolder folder;
  const Words question =
      check(folder, R"({"name": "Short", "max": 2}, {"name": "Long", "min": 2})");
  const Finished finished = simulate(question);
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("1 of 2 goals fails."));
  EXPECT_THAT(finished.out, ContainsRegex("Short [^\n]* at most 2 +3,000 +FAILS"));
  EXPECT_THAT(finished.out, ContainsRegex("Short +[0-9] days [^\n]* --watch idle"));

  const json changed = answer_to(question + Words{"--set", "night.raid_chance=0.5"}, 1);
  EXPECT_EQ(changed["goals"][0]["holds"], true);
  EXPECT_EQ(changed["goals"][1]["holds"], false);
}

TEST(Check, SaysWhenOtherSeedsMightJudgeOtherwise) {
  const ScratchFolder folder;
  const Words question = check(folder, R"({"min": 3}, {"min": 1})") + Words{"--runs", "30"};
  const json goals = json::parse(simulate(question + Words{"--format", "json"}).out)["goals"];
  EXPECT_EQ(goals[0]["narrowly"], true);
  EXPECT_EQ(goals[1]["narrowly"], false);
}

TEST(Check, AStalledRunCannotShowThatAGoalIsNotExceeded) {
  const ScratchFolder folder;
  const json goals = answer_to(check(folder, R"(
      {"measure": "survival.8", "max": 0},
      {"measure": "survival.4", "max": 0.5},
      {"min": 1},
      {"set": {"night.raid_chance": 1}, "minus": {"set": {"night.raid_chance": 0}}, "min": -5})") +
                                   Words{"--max-days", "4"},
                               1)["goals"];
  EXPECT_EQ(goals[0]["left_open"], true);
  EXPECT_EQ(goals[0]["holds"], false);
  EXPECT_EQ(goals[1]["holds"], true);
  EXPECT_EQ(goals[2]["holds"], true);
  EXPECT_EQ(goals[3]["holds"], false);
}

TEST(Check, NamesAGoalWithoutANameByWhatItMeasures) {
  const ScratchFolder folder;
  const Finished finished = simulate(check(folder, R"({"minus": {"ban": "brew"}, "min": 0.001})"));
  EXPECT_THAT(finished.out,
              ContainsRegex("days.mean, less that with brew banned .* at least 0.001"));
  expect_bad_input(check(folder, R"({"ban": "brew", "minus": {"ban": []}, "min": 1})"),
                   "changes nothing");
}

TEST(Check, ARatioToNothingFails) {
  const ScratchFolder folder;
  const Finished finished =
      simulate(check(folder, R"({"divided_by": {"set": {"night.raid_chance": 1}}, "min": 2})"));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("divides by 0"));
}

TEST(Check, FindsFilesBesideTheGoalsHoweverTheyWereSaved) {
  const ScratchFolder folder;
  folder.write("calm.json", R"({"extends": "classic", "night": {"raid_chance": 0}})");
  folder.write("lazy.json", R"({"day": [{"do": "end_day"}]})");
  const std::string goals = folder.write(
      "goals.json",
      "\xEF\xBB\xBF{\"rules\": \"calm.json\", // no raids\r\n\"seed\": \"moon\", \"runs\": 2.0,\r\n"
      "\"goals\": [{\"policy\": \"lazy.json\", \"ban\": \"Brew\", \"min\": 7e0,},],}");
  const json answer = answer_to({"check", goals, "--max-days", "7"});
  EXPECT_EQ(answer["goals"][0]["variant"]["ban"], json({"brew"}));
  EXPECT_EQ(answer["seed"], answer_to({"run", "--seed", "moon", "--runs", "1"})["seed"]);
  expect_bad_input({"check", goals, "--report", folder.path("lazy.json")}, "would overwrite");
}

TEST(Check, BlamesTheFileForTheRulesThatItNames) {
  const ScratchFolder folder;
  expect_bad_input(
      {"check", folder.write("goals.json", R"({"rules": "campain", "goals": [{"min": 1}]})")},
      "goals.json:1: rules: ");
}

TEST(Check, ReportsEveryFaultInTheFileAtOnce) {
  const ScratchFolder folder;
  const Words question = check(folder, R"({"polcy": "idle", "min": 1},
      {"policy": "stedy", "min": 1},
      {"measure": "outcomes.towr", "min": 1},
      {"measure": "outcomes.tower", "max": 85},
      {"set": {"raid.windupp": 1, "raid.reach": "far"}, "min": 2, "max": 1},
      {"measure": "days.median", "minus": {"skil": "novice"}},
      {"min": 1, "min": 2})");
  for (const char* message :
       {R"(goals.json:1: goals[0].polcy: unknown key; did you mean "goals[0].policy"?)",
        R"(did you mean "steady"?)", R"(did you mean "outcomes.tower"?)",
        "goals.json:4: goals[3].max: expected a number from 0 to 1, got 85",
        R"(goals.json:5: goals[4]: set raid.windupp: unknown key; did you mean "raid.windup"?)",
        "goals[4].set.raid.reach: expected a number", "goals[4].min: must not be more than max",
        "medians cannot be paired", R"(did you mean "goals[5].minus.skill"?)",
        R"(goals[5]: needs "min", "max" or both)", "goals.json:7: "}) {
    expect_bad_input(question, message);
  }
  expect_bad_input(check(folder, ""), "nothing to check");
  expect_bad_input({"check"}, "expected the FILE");
}

}  // namespace
}  // namespace cataclysm::support
