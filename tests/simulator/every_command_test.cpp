// What must hold of each command that plays batches.

#include <csignal>

#include "simulator/launchers.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// Runs of about a day, with a parameter to search.
constexpr std::string_view brief_policy = R"({
  "parameters": {"reach": 3},
  "day": [{"do": "wards"}, {"do": "end_day"}],
  "spell": [{"if": "target_distance < reach", "do": "ember_bolt"}]})";

constexpr std::string_view brief_rules = R"({"extends": "classic", "field": {"spawn_x": 5},
  "start": {"sanity": 12}, "raid": {"raiders": 0, "first_spawn": 0.1, "spawn_gap": 0.1}})";

class EveryCommand : public testing::TestWithParam<std::string> {
 protected:
  Words own_options() const {
    const std::map<std::string, Words> options{
        {"compare", {"--vs-set", "night.raid_chance=0.7"}},
        {"sweep", {"--vary", "night.raid_chance=0.7,0.9"}},
        {"sensitivity", {"--only", "night.raid_chance"}},
        {"ablate", {"--only", "ember_bolt"}},
        {"tune", {"--vary", "night.raid_chance=0.5:1:0.1", "--target", "days=1.2"}},
        {"optimise",
         {"--rounds", "2", "--candidates", "4", "--trial-runs", "5", "--output",
          folder.path("best")}},
        {"check",
         {folder.write("goals.json", R"({"goals": [{"name": "=<script>,\"", "min": 0}]})")}},
    };
    return options.contains(GetParam()) ? options.at(GetParam()) : Words{};
  }

  Words question(std::string_view rules = brief_rules,
                 std::string_view policy = brief_policy) const {
    return Words{GetParam(), "--rules", folder.write("rules.json", rules), "--policy",
                 folder.write("policy.json", policy)} +
           own_options();
  }

  /// Standard output and every file, for both formats.
  std::string all_output(const Words& arguments,
                         Finished (*launch)(const Words&) = simulate) const {
    folder.write("rows", "");
    folder.write("report", "");
    std::string output;
    for (const Words& delivery :
         {Words{"--rows", folder.path("rows"), "--report", folder.path("report")},
          Words{"--format", "json"}}) {
      folder.write("best", "");
      const Finished finished = launch(arguments + delivery);
      EXPECT_EQ(finished.status, 0) << finished.err;
      output += finished.out + folder.read("best");
    }
    return output + folder.read("rows") + folder.read("report");
  }

  ScratchFolder folder;
};

INSTANTIATE_TEST_SUITE_P(, EveryCommand,
                         testing::Values("run", "compare", "sweep", "sensitivity", "ablate", "tune",
                                         "optimise", "check"),
                         [](const auto& command) { return command.param; });

TEST_P(EveryCommand, PrintsTheSameBytesOnAnyNumberOfThreads) {
  for (const Words& sampling : {Words{"--runs", "40"}, Words{"--target-error", "0.2"}}) {
    const std::string one = all_output(question() + sampling + Words{"--threads", "1"});
    EXPECT_EQ(all_output(question() + sampling + Words{"--threads", "2"}), one);
    EXPECT_EQ(all_output(question() + sampling + Words{"--threads", "7"}), one);
  }
}

TEST_P(EveryCommand, PrintsTheSameBytesFromShardsOrElseRefusesThem) {
  expect_bad_input(question() + Words{"--target-error", "0.2", "--shard", "1/2"},
                   "chooses its runs by the results so far");
  const Words asked = question() + Words{"--runs", "40"};
  if (GetParam() == "tune" || GetParam() == "optimise") {
    expect_bad_input(asked + Words{"--shard", "1/2"}, "--shard: cannot go with " + GetParam());
    return;
  }
  const std::string whole = all_output(asked);
  EXPECT_EQ(all_output(Words{"merge"} + shards_of(asked, 3, folder)), whole);
  const Words two = shards_of(asked + Words{"--for-report"}, 2, folder);
  EXPECT_EQ(all_output({"merge", two[1], two[0]}), whole);
}

TEST_P(EveryCommand, PrintsTheSameBytesOnMpiRanks) {
  if (const std::string obstacle = obstacle_to_mpi(); !obstacle.empty()) {
    GTEST_SKIP() << obstacle;
  }
  for (const Words& sampling : {Words{"--runs", "2"}, Words{"--target-error", "0.1"}}) {
    const Words asked = question() + sampling + Words{"--threads", "1"};
    EXPECT_EQ(all_output(asked, simulate_on_three_ranks), all_output(asked));
  }
}

TEST_P(EveryCommand, GoesOnUntilTheTargetErrorOrSaysThatItCouldNot) {
  EXPECT_EQ(answer_to(question() + Words{"--target-error", "0.2"})["target_error"]["met"], true);
  const Words too_few = question() + Words{"--target-error", "0.001", "--runs", "20"};
  EXPECT_EQ(answer_to(too_few)["target_error"]["met"], false);
  EXPECT_THAT(simulate(too_few).out, HasSubstr("target error of ±0.001 was not met"));
}

TEST_P(EveryCommand, ReadsFilesAndOptionsHoweverTheyWereSpelt) {
  const Words few{"--runs", "20"};
  const std::string clean = all_output(question() + few + Words{"--set", "raid.windup=0.3"});
  std::string utf16 = "\xFF\xFE";
  for (const char c : replaced(std::string(brief_policy), "3}", "3.0,} // near\r")) {
    utf16 += {c, '\0'};
  }
  const std::string marked =
      "\xEF\xBB\xBF" + replaced(std::string(brief_rules), "classic", "Classic");
  EXPECT_EQ(all_output(question(marked, utf16) + few +
                       Words{"--set", "raid.windup", "=", "3e-1", "--skill", "Expert"}),
            clean);
}

TEST_P(EveryCommand, RefusesBadInputAndLosesNothing) {
  const std::string rows = folder.write("rows", "yesterday");
  const auto refuses = [&](const Words& more, const std::string& message) {
    expect_bad_input(question() + Words{"--rows", rows} + more, message);
  };
  refuses({"--seeeds", "3"}, "did you mean --seed?");
  refuses({"--set", "spells.ember_bolt.damge=30"}, R"(did you mean "spells.ember_bolt.damage"?)");
  refuses({"--set", "night.raid_chance=0,22"}, "write decimals with a point");
  refuses({"--ban", "moonward"}, R"(did you mean "moon_ward"?)");
  refuses({"--ban", "bolt"}, R"(did you mean "ember_bolt"?)");
  refuses({"--skill", "export"}, R"(did you mean "expert"?)");
  refuses({"--seed", "-1"}, "a seed is a whole number");
  refuses({"--seed", "4294967296"}, "a seed is a whole number");
  refuses({"--seed", "4294967290", "--runs", "10"}, "would pass the last seed");
  refuses({"--runs", "0"}, "--runs: expected a whole number from 1");
  refuses({"--target-error", "0"}, "expected a number above 0");
  refuses({"--report", rows}, "would overwrite");
  refuses({"--report", folder.path("rules.json")}, "would overwrite");
  refuses({"--report", folder.path("nowhere/report")}, "cannot be written");
  expect_bad_input(
      question(brief_rules, R"({"day": [{"if": "1 < manna", "do": "wait"}]})"),
      R"(policy.json:1: day[0].if: at character 5 of "1 < manna": unknown fact "manna"; did you mean "mana"?)");
  EXPECT_EQ(folder.read("rows"), "yesterday");
}

TEST_P(EveryCommand, ReportsAFullDiskAndEndsQuietlyAtAClosedPipe) {
  const Words few = question() + Words{"--runs", "3"};
  expect_bad_input(few + Words{"--rows", "/dev/full"}, "/dev/full: cannot be written");
  expect_bad_input(few + Words{"--report", "/dev/full"}, "/dev/full: cannot be written");
  const auto in_script = [&few](const std::string& script) {
    return run(Words{"bash", "-c", script, "bash"} + simulator(few));
  };
  const Finished full = in_script(R"("$@" > /dev/full)");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("No space left"));
  const Finished closed = in_script(R"(exec 3> >(:); wait $!; "$@" >&3; exit $?)");
  EXPECT_EQ(closed.status, 128 + SIGPIPE);
  EXPECT_THAT(closed.err, Not(HasSubstr("error")));
}

TEST_P(EveryCommand, FinishesWhenRunsStallAndNamesTheirSeeds) {
  const Words dreamer = question(brief_rules, R"({"parameters": {"a": 1}, "day": []})") +
                        Words{"--seed", "8", "--runs", "3", "--max-phase-seconds", "1"};
  const json answer = json::parse(simulate(dreamer + Words{"--format", "json"}).out);
  EXPECT_EQ(answer["stalls"]["count"], answer["total_runs"]);
  EXPECT_EQ(answer["stalls"]["first"][0]["seed"], 8);
  EXPECT_THAT(simulate(dreamer).out, HasSubstr("Stalled seeds: 8"));
}

TEST_P(EveryCommand, KeepsAnOddNameAsTextInItsPageAndItsRows) {
  const std::string odd = R"({"extends": "classic", "raiders": {"<script>alert": {"hp": 1,
      "hp_per_day": 0, "damage": 99, "speed": 9, "radius": 1, "height": 1}}, "raid": {"events":
      {"=1,\"": {"weight": 10000, "extra": 0, "mix": {"<script>alert": 1}}}}})";
  simulate(question(odd) +
           Words{"--runs", "3", "--rows", folder.path("rows"), "--report", folder.path("report")});
  const std::string page = folder.read("report");
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;"));
  EXPECT_THAT(page, Not(HasSubstr("<script>alert")));
  EXPECT_THAT(page, Not(HasSubstr("<script>,")));
  EXPECT_THAT(folder.read("rows"), HasSubstr(R"(,"'=1,""",)"));
}

TEST_P(EveryCommand, MakesSenseOfASingleRun) {
  const Finished finished =
      simulate(question() + Words{"--runs", "1", "--report", folder.path("report")});
  EXPECT_LE(finished.status, 1) << finished.err;
  EXPECT_THAT(finished.out + folder.read("report"), Not(testing::ContainsRegex("\\b(nan|inf)\\b")));
}

TEST_P(EveryCommand, AtCtrlCPrintsWhatItHasAndExits130) {
  const ScratchFolder output;
  Process study(simulator(question() + Words{"--runs", "100000000", "--format", "json", "--rows",
                                             output.path("rows")}));
  ASSERT_TRUE(eventually(
      [&] { return !output.names().empty() && !output.read(output.names()[0]).empty(); }));
  study.signal(SIGINT);
  const Finished finished = study.wait();
  EXPECT_EQ(finished.status, 130);
  const json answer = json::parse(finished.out);
  EXPECT_EQ(answer["partial"], true);
  EXPECT_EQ(answer["total_runs"], lines_of(output.read("rows")).size() - 1);
}

}  // namespace
}  // namespace cataclysm::support
