#include "simulator/answers.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<double> values_swept(const std::string& vary) {
  return answer_to(Words{"sweep", "--runs", "1", "--vary", vary} +
                   coin_game())["axes"][0]["values"];
}

TEST(Sweep, FollowsAKnownCurve) {
  const json cells =
      answer_to(Words{"sweep", "--vary", "night.raid_chance=0.2:0.8:0.3", "--runs", "4000"} +
                coin_game())["cells"];
  ASSERT_EQ(cells.size(), 3);
  for (const json& cell : cells) {
    const double chance = cell["values"]["night.raid_chance"];
    EXPECT_TRUE(agrees(cell["measured"], (1 - chance) / chance)) << cell;
    EXPECT_EQ(cell["identical"], chance == 0.2);
    EXPECT_EQ(cell["difference"]["significant"], chance != 0.2);
  }
}

TEST(Sweep, EachCellOfAGridEqualsItselfRunAlone) {
  const json cells = answer_to({"sweep", "--vary", "policy.post=4,8", "--vary", "day.actions=1:3:1",
                                "--runs", "3"})["cells"];
  ASSERT_EQ(cells.size(), 6);
  EXPECT_EQ(cells[1]["values"], json({{"policy.post", 4}, {"day.actions", 2}}));
  for (const json& cell : cells) {
    Words alone{"run", "--runs", "3"};
    for (const auto& [key, value] : cell["values"].items()) {
      alone = alone + Words{"--set", key + "=" + value.dump()};
    }
    EXPECT_EQ(cell["measured"], answer_to(alone)["measured"]);
  }
}

TEST(Sweep, ReadsRangesExactlyAndListsInAnyOrder) {
  EXPECT_THAT(values_swept("raid.windup=0.1:0.3:0.1"), ElementsAre(0.1, 0.2, 0.3));
  EXPECT_THAT(values_swept(" raid.windup = 3e-1 : .1 : -0.1"), ElementsAre(0.1, 0.2, 0.3));
  EXPECT_THAT(values_swept("raid.windup=0.1:0.35:0.1"), ElementsAre(0.1, 0.2, 0.3));
  EXPECT_THAT(values_swept("raid.windup=0.3, 0.1,0.30"), ElementsAre(0.1, 0.3));
  EXPECT_THAT(values_swept("day.actions=2:5"), ElementsAre(2, 3, 4, 5));
}

TEST(Sweep, SaysWhatItRounded) {
  const Finished finished = simulate(
      Words{"sweep", "--runs", "1", "--vary", "raid.windup=0.404:0.42:0.004"} + coin_game());
  EXPECT_THAT(finished.err, HasSubstr("--vary raid.windup: 0.404 was rounded to 0.4"));
  EXPECT_THAT(finished.err, HasSubstr("the step 0.004 was rounded to 0.01"));
}

TEST(Sweep, RefusesWhatItCannotVary) {
  const auto refuses = [](const Words& ranges, const std::string& message) {
    Words arguments{"sweep"};
    for (const std::string& range : ranges) {
      arguments = arguments + Words{"--vary", range};
    }
    expect_bad_input(arguments, message);
  };
  expect_bad_input({"sweep", "--vary", "spells.void_lance.lore=1,5", "--grant", "void_lance"},
                   "--grant void_lance fixes this figure");
  refuses({}, "expected what to vary");
  refuses({"raid.windup"}, "expected KEY=FROM:TO");
  refuses({"raid.windop=1,2"}, R"(--vary raid.windop: unknown key; did you mean "raid.windup"?)");
  refuses({"post=1,2"}, R"(did you mean "policy.post"?)");
  refuses({"raid.windup=0,1:0,5"}, "write decimals with a point");
  refuses({"raid.windup=1:2:0"}, "the step must not be 0");
  refuses({"night.raid_chance=0.5,85"}, "from 0 to 1, got 85");
  refuses({"day.actions=1.5,2"}, "expected a whole number");
  refuses({"dawn.after_raid.herbs_min=0:5"}, "must not be more than herbs_max");
  refuses({"start.life=1:100000:1", "start.mana=1:10000:1"}, "asks for 1000000000 cells");
  refuses({"start.life=1,2", "start.life=3,4"}, "twice");
  refuses({"start.life=1", "start.mana=1", "start.lore=1"}, "twice for a grid");
}

TEST(Sensitivity, RanksTheOneFigureThatMattersFirst) {
  const json answer = answer_to(
      Words{"sensitivity", "--only", "night", "--only", "raiders.demon", "--runs", "3000"} +
      coin_game());
  const json& first = answer["figures"][0];
  EXPECT_EQ(first["key"], "night.raid_chance");
  EXPECT_EQ(first["down"]["value"], 0.18);
  EXPECT_TRUE(agrees(first["down"]["difference"], 0.82 / 0.18 - 4));
  EXPECT_TRUE(agrees(first["up"]["difference"], 0.78 / 0.22 - 4));
  EXPECT_EQ(first["up"]["difference"]["significant"], true);

  EXPECT_EQ(answer["figures"][1]["swing"], 0);
  EXPECT_EQ(answer["figures"][1]["up"]["difference"]["significant"], false);
  EXPECT_EQ(answer["figures"].back()["key"], "night.quiet_actions");
  EXPECT_EQ(answer["figures"].back()["coarse"], true);
  EXPECT_EQ(answer["skipped"], json({"night.quiet_sanity", "raiders.demon.hover"}));
}

TEST(Sensitivity, StaysWithinWhatTheRulesAllow) {
  const json figures = answer_to(Words{"sensitivity", "--only", "night.raid_chance", "--only",
                                       "dawn.after_raid.herbs_min", "--runs", "2"} +
                                 coin_game("0.95"))["figures"];
  EXPECT_EQ(figures[0]["up"]["value"], 1);
  EXPECT_EQ(figures[1]["down"]["value"], 0);
  EXPECT_EQ(figures[1]["up"], nullptr);
  expect_bad_input({"sensitivity", "--only", "spels"}, R"(did you mean "spells"?)");
  expect_bad_input({"sensitivity", "--nudge", "0"}, "--nudge: expected a percentage");
}

json tuned(const std::string& range, const std::string& target, int status = 0) {
  return answer_to(
      Words{"tune", "--vary", range, "--target", target, "--runs", "4000"} + coin_game("0.85"),
      status);
}

TEST(Tune, RecoversAPlantedValueAndConfirmsItOnFreshSeeds) {
  // A mean of 4 days is planted at a chance of 0.2. The sample's margin is worth 0.006 there.
  const json answer = tuned("night.raid_chance=0.05:0.9:0.001", "days.mean=4");
  EXPECT_NEAR(answer["value"].get<double>(), 0.2, 0.006);
  EXPECT_EQ(answer["verdict"], "confirmed");
  EXPECT_EQ(answer["confirmation"]["seed"], 4001);
  EXPECT_NEAR(tuned("night.raid_chance=0.05:0.9", "survival.2=0.49")["value"].get<double>(), 0.3,
              0.015);
}

TEST(Tune, RecoversAValuePlantedInTheWholeGame) {
  const Words few{"--runs", "12"};
  const json planted = answer_to(Words{"run", "--set", "day.actions=2"} + few)["days"]["mean"];
  const Words search{"tune", "--vary", "day.actions=0:4", "--target", "days=" + planted.dump()};
  EXPECT_EQ(answer_to(search + few)["value"], 2);
}

TEST(Tune, SaysWhenTheTargetIsOutOfReachOrJumpedOver) {
  const json far = tuned("night.raid_chance=0.5:0.9", "days.mean=4", 1);
  EXPECT_EQ(far["verdict"], "out_of_reach");
  EXPECT_EQ(far["value"], 0.5);
  // The mean is 0.176 whatever the wind-up, and the margin 0.014.
  EXPECT_EQ(tuned("raid.windup=1:2", "days.mean=0.205", 1)["verdict"], "out_of_reach");
  EXPECT_EQ(tuned("night.raid_chance=0.1:0.9:0.2", "days.mean=4")["verdict"], "jumps");
}

TEST(Tune, RefusesAHalfAskedQuestion) {
  const Words range{"tune", "--vary", "raid.windup=0.1:1"};
  expect_bad_input(range, "expected a range and a target");
  expect_bad_input(range + Words{"--target", "12"}, "expected MEASURE=VALUE");
  expect_bad_input(range + Words{"--target", "days.maen=12"}, R"(did you mean "days.mean"?)");
  expect_bad_input(range + Words{"--target", "outcomes.life=30"}, "a share from 0 to 1");
  expect_bad_input(range + Words{"--target", "days=1", "--seed", "4294966000"}, "the last seed");
  expect_bad_input({"tune", "--vary", "raid.windup=1,2", "--target", "days=1"}, "one range");
}

/// Empty raids take more sanity than one missed anchor leaves, and the policy stops anchoring the
/// sooner, the farther its parameters are from 7 and -3. So the best run is 40 days.
Words planted_peak(const ScratchFolder& folder, const std::string& a, const std::string& b) {
  const std::string rules = folder.write("rules.json", R"({"extends": "classic",
      "start": {"sanity": 1}, "night": {"raid_chance": 1}, "work": {"anchor": {"sanity": 100}},
      "raid": {"raiders": 0, "raiders_per_day": 0, "sanity_loss": 60, "sanity_loss_per_day": 0,
               "events": {"void": {"weight": 0}}}})");
  const std::string policy = folder.write("policy.json", R"({"parameters": {
      "a": {"value": )" + a + R"(, "min": 0, "max": 10, "step": 1},
      "b": {"value": )" + b + R"(, "min": -10, "max": 10, "step": 1}},
      "day": [{"if": "day + abs(a - 7) + abs(b + 3) <= 40", "do": "anchor"}, {"do": "end_day"}]})");
  return {
      "optimise",     "--rules", rules,    "--policy", policy, "--output", folder.path("best.json"),
      "--trial-runs", "1",       "--runs", "10"};
}

TEST(Optimise, FindsAPlantedPeakAndWritesAPolicyThatPlaysAsItSays) {
  const ScratchFolder folder;
  const json answer = answer_to(planted_peak(folder, "1", "8"));
  EXPECT_EQ(answer["parameters"][0]["value"], 7);
  EXPECT_EQ(answer["parameters"][1]["value"], -3);
  EXPECT_EQ(answer["improved"], true);
  const json& confirmation = answer["confirmation"];
  EXPECT_EQ(confirmation["seed"], 13);
  EXPECT_EQ(confirmation["difference"]["days"]["mean"], 6 + 11);

  const json again = answer_to({"run", "--rules", folder.path("rules.json"), "--policy",
                                folder.path("best.json"), "--seed", "13", "--runs", "10"});
  EXPECT_EQ(again["days"]["mean"], 40);
  EXPECT_EQ(again["digest"], confirmation["b"]["digest"]);
}

TEST(Optimise, KeepsTheOriginalValuesIfItFindsNoneBetter) {
  const ScratchFolder folder;
  const json answer =
      answer_to(planted_peak(folder, "7", "-3") + Words{"--vary", "policy.a=0:3:1"});
  EXPECT_EQ(answer["improved"], false);
  EXPECT_EQ(json::parse(folder.read("best.json"))["parameters"]["a"]["value"], 7);

  folder.write("best.json", "an earlier success");
  EXPECT_EQ(answer_to(planted_peak(folder, "7", "-3"))["written"], "nothing");
  EXPECT_EQ(folder.read("best.json"), "an earlier success");
  EXPECT_EQ(answer_to(planted_peak(folder, "1", "8"))["written"], "found_values");
}

TEST(Optimise, ReplacesNoFileUnasked) {
  const ScratchFolder folder;
  const std::string mine =
      folder.write("steady-optimised.json", R"({"parameters": {"a": 1}, "day": []})");
  const Finished finished = in_shell(R"(cd "$1" && "$0" optimise)", folder.path());
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("steady-optimised.json exists"));
  expect_bad_input({"optimise", "--policy", mine, "--output", mine}, "would overwrite");
  expect_bad_input({"optimise", "--policy", "idle"}, R"(has no "parameters")");
  expect_bad_input({"optimise", "--vary", "raid.windup=1:2"}, "tune searches the rules");
}

}  // namespace
}  // namespace cataclysm::support
