#include <csignal>
#include <filesystem>

#include "simulator/launchers.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;
using testing::Not;

class Shards : public testing::Test {
 protected:
  void expect_same_merged(const Words& question, int parts) const {
    for (const Words& format : {Words{}, Words{"--format", "json"}}) {
      const Finished whole = simulate(question + format);
      const Finished merged =
          simulate(Words{"merge"} + shards_of(question + format, parts, folder));
      EXPECT_EQ(merged.status, whole.status) << merged.err;
      EXPECT_EQ(merged.out, whole.out);
      EXPECT_NE(merged.out, "");
    }
  }

  /// Merges three shards, of which the second has become `text`.
  Words with_second(const std::string& text) const {
    return {"merge", three[0], folder.write("second", text), three[2]};
  }

  ScratchFolder folder;
  Words asked{"run", "--policy", "idle", "--runs", "9"};
  Words three = shards_of(asked, 3, folder, "part");
  std::string second = folder.read("part2");
};

TEST_F(Shards, CarryAllThatCampaignAndAscentShow) {
  expect_same_merged({"run", "--rules", "campaign", "--set", "campaign.acts=1", "--runs", "3"}, 2);
  expect_same_merged({"run", "--rules", "ascent", "--runs", "5"}, 2);
}

TEST_F(Shards, MayOutnumberTheRuns) {
  expect_same_merged({"run", "--runs", "2"}, 5);
}

TEST_F(Shards, OfACheckAgreeOnTheBestPolicyAndKeepItsVerdict) {
  const std::string goals = folder.write("goals.json", R"({"runs": 6, "best_of": ["idle", "random"],
    "goals": [{"policy": "best", "min": 99}, {"policy": "best", "minus": {"ban": "brew"}, "max": 99, "runs": 9}]})");
  expect_same_merged({"check", goals}, 3);
  EXPECT_EQ(simulate({"check", goals}).status, 1);
}

TEST_F(Shards, OfAComparisonReadTheirOwnRowsOfAnEarlierRun) {
  simulate(asked + Words{"--rows", folder.path("before.csv")});
  expect_same_merged({"compare", "--before", folder.path("before.csv")}, 3);
}

TEST_F(Shards, OfComparisonsWithOtherRowsAreNamed) {
  const Words question{"compare", "--before", folder.path("before.csv")};
  simulate(asked + Words{"--rows", folder.path("before.csv")});
  const Words old = shards_of(question, 2, folder, "old");
  folder.write("before.csv", replaced(folder.read("before.csv"), "\n9,", "\n9,1"));
  expect_bad_input({"merge", old[0], shards_of(question, 2, folder)[1]},
                   "old1: was played with other");
}

TEST_F(Shards, MayHaveTheirMessagesInTheSameFile) {
  const Finished merged = in_shell(R"(cd "$1" && for part in 1 2; do
      "$0" run --policy idle --runs 600 --set raid.windup=0.333 --shard $part/2 > job$part 2>&1
    done; "$0" merge job1 job2)",
                                   folder.path(""));
  EXPECT_EQ(merged.status, 0) << merged.err;
  EXPECT_THAT(folder.read("job1"),
              AllOf(testing::StartsWith("note"), HasSubstr("Played 300 runs")));
}

TEST_F(Shards, WhoseRulesFileIsGoneSayWhyItIsNeeded) {
  const std::string rules = folder.write("rules.json", R"({"extends": "classic"})");
  const Words parts = shards_of(asked + Words{"--rules", rules}, 2, folder);
  std::filesystem::remove(rules);
  expect_bad_input(Words{"merge"} + parts, "with its files at the same paths");
}

TEST_F(Shards, ForAReportAreNotPlayedAgain) {
  const Words report{"merge", "--report", folder.path("report")};
  EXPECT_THAT(simulate(report + three).err, HasSubstr("played again"));
  EXPECT_THAT(simulate(report + shards_of(asked + Words{"--for-report"}, 2, folder)).err,
              Not(HasSubstr("played again")));
}

TEST_F(Shards, ThatAreMissingOrRepeatedAreNamed) {
  expect_bad_input({"merge", three[0], three[2]}, "shard 2/3 is missing");
  expect_bad_input({"merge", three[1]}, "shards 1/3, 3/3 are missing");
  expect_bad_input(with_second(folder.read("part1")),
                   "second: repeats shard 1/3, which " + three[0]);
  expect_bad_input({"merge", three[0], folder.path("gone")}, "gone: cannot be read");
  expect_bad_input({"merge"}, "expected the FILEs");
}

TEST_F(Shards, ThatAreCutShortAnywhereAreNamed) {
  for (std::size_t length = 0; length + 1 < second.size(); length += 7) {
    expect_bad_input(with_second(second.substr(0, length)), "second: is ");
  }
  expect_bad_input(with_second(second.substr(0, second.rfind('{'))),
                   "second: is cut short; play shard 2/3 again");
}

TEST_F(Shards, ThatAreDamagedOrSomethingElseAreNamed) {
  expect_bad_input(with_second(replaced(second, "\n[5,", "\n[6,")), "second: is damaged");
  expect_bad_input(with_second(second + second), "second: goes on after the end");
  expect_bad_input(with_second(simulate(asked).out), "second: is not a shard");
  expect_bad_input(with_second(replaced(second, R"("version":1)", R"("version":2)")),
                   "second: was written by another version");
}

TEST_F(Shards, OfAnotherQuestionAreNamed) {
  expect_bad_input(with_second(simulate(asked + Words{"--seed", "2", "--shard", "2/3"}).out),
                   "second: does not go with " + three[0]);
  expect_bad_input(with_second(simulate(asked + Words{"--shard", "2/4"}).out), "--shard 2/4");
}

TEST_F(Shards, OfARulesFileThatChangedMeanwhileAreNamedAndNothingIsWritten) {
  const auto rules_with = [this](const std::string& actions) {
    return Words{"--rules",
                 folder.write("rules.json",
                              R"({"extends": "classic", "day": {"actions": )" + actions + "}}")};
  };
  const Words before = shards_of(asked + rules_with("2"), 2, folder, "before");
  const Words after = shards_of(asked + rules_with("4"), 2, folder, "after");
  expect_bad_input({"merge", after[0], before[1], "--rows", folder.write("rows", "yesterday")},
                   "before2: was played with other rules");
  EXPECT_EQ(folder.read("rows"), "yesterday");
}

TEST_F(Shards, AreReadHoweverAShellSavedThem) {
  std::string windows = "\xFF\xFE";
  for (const char c : second + "\n") {
    windows += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
  }
  const std::string whole = simulate(asked).out;
  EXPECT_EQ(simulate(with_second(windows)).out, whole);
  EXPECT_EQ(simulate(with_second("\xEF\xBB\xBF" + second.substr(0, second.size() - 1))).out, whole);
}

TEST_F(Shards, RefuseOptionsThatMakeNoSense) {
  for (const char* part : {"0/3", "4/3", "2", "a/b", "1/0", "1/2/3"}) {
    expect_bad_input(asked + Words{"--shard", part}, "expected I/N");
  }
  expect_bad_input(asked + Words{"--shard", "1/2", "--rows", folder.path("rows")},
                   "give it to merge");
  expect_bad_input(asked + Words{"--for-report"}, "goes with --shard");
  expect_bad_input(Words{"merge", "--rows", three[0]} + three, "would overwrite");
}

TEST_F(Shards, ThatWereInterruptedAreNotWhole) {
  Process shard(simulator({"run", "--policy", "idle", "--runs", "100000000", "--shard", "1/1"}));
  ASSERT_TRUE(eventually([&] { return !shard.out().empty(); }));
  shard.signal(SIGTERM);
  const Finished finished = shard.wait();
  EXPECT_EQ(finished.status, 130);
  expect_bad_input({"merge", folder.write("cut", finished.out)}, "cut: is cut short");
}

}  // namespace
}  // namespace cataclysm::support
