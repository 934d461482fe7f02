#include <clocale>
#include <csignal>
#include <cstdlib>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "simulator/answers.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(BadInput, AMisspellingNamesTheNearestValidName) {
  expect_bad_input({"run", "--seeeds", "3"}, "unknown option --seeeds; did you mean --seed?");
  expect_bad_input({"run", "--run=3"}, "did you mean --runs?");
  expect_bad_input({"trcae"}, R"(did you mean "trace"?)");
  for (const std::string command : {"run", "trace", "rules"}) {
    expect_bad_input({command, "--set", "spells.ember_bolt.damge=30"},
                     R"(did you mean "spells.ember_bolt.damage"?)");
  }
}

TEST(BadInput, NumbersOutOfRangeAreRefused) {
  expect_bad_input({"run", "--seed", "-1"},
                   "--seed: a seed is a whole number from 0 to 4294967295");
  expect_bad_input({"trace", "--seed", "4294967296"}, "--seed: a seed is");
  expect_bad_input({"run", "--runs", "0"}, "--runs: expected a whole number from 1");
  expect_bad_input({"run", "--runs", "10k"}, R"(got "10k")");
  expect_bad_input({"run", "--threads", "0"}, "--threads: expected");
  expect_bad_input({"run", "--seed", "4294967295", "--runs", "2"}, "would pass the last seed");
  EXPECT_EQ(simulate({"run", "--seed", "4294967295", "--runs", "1"}).status, 0);
}

TEST(BadInput, AMisplacedArgumentIsExplained) {
  expect_bad_input({}, "Usage: cataclysm-sim COMMAND");
  expect_bad_input({"--runs", "5"}, "expected a command");
  expect_bad_input({"run", "steady"}, R"(unexpected argument "steady")");
  expect_bad_input({"run", "--record", "x"}, "--record: is an option of trace");
  expect_bad_input({"run", "--runs", "1", "--runs", "2"}, "only once");
  expect_bad_input({"run", "--runs"}, "--runs");
  expect_bad_input({"run", "--format", "xml"}, "expected table or json");
  expect_bad_input({"replay"}, "expected the FILE");
  expect_bad_input({"replay", "/no/such/file"}, "No such file");
}

TEST(BadInput, FaultsInRulesAndPolicyComeTogether) {
  const ScratchFolder folder;
  const std::string policy =
      folder.write("p.json", R"({"day": [{"if": "manna > 1", "do": "wait"}]})");
  const Words arguments{"run", "--policy", policy, "--set", "night.raid_chance=85"};
  expect_bad_input(arguments, R"(unknown fact "manna"; did you mean "mana"?)");
  expect_bad_input(arguments, "from 0 to 1, got 85");
}

TEST(BadInput, LosesNoFile) {
  const ScratchFolder folder;
  const std::string rules = folder.write("rules.json", R"({"extends": "classic"})");
  expect_bad_input({"run", "--rules", rules, "--rows", rules}, "would overwrite");
  const std::string child = folder.write("child.json", R"({"extends": "rules.json"})");
  expect_bad_input({"trace", "--rules", child, "--record", rules}, "would overwrite");
  expect_bad_input({"run", "--policy", "nobody", "--rows", rules}, "unknown policy");
  EXPECT_EQ(folder.read("rules.json"), R"({"extends": "classic"})");
  EXPECT_THAT(folder.names(), ElementsAre("child.json", "rules.json"));
}

TEST(BadInput, LosesNoPolicyThatAnotherExtends) {
  const ScratchFolder folder;
  const std::string parent = folder.write("parent.json", R"({"extends": "steady"})");
  const std::string child = folder.write("child.json", R"({"extends": "parent.json"})");
  expect_bad_input({"run", "--policy", child, "--rows", child}, "would overwrite");
  expect_bad_input({"run", "--policy", child, "--rows", parent}, "would overwrite");
}

TEST(BadInput, APolicyWithARepeatedKeyOrACycleIsRefused) {
  const ScratchFolder folder;
  expect_bad_input({"run", "--policy", folder.write("twice.json", R"({"day": [], "day": []})")},
                   "twice.json:1");
  folder.write("b.json", R"({"extends": "a.json"})");
  expect_bad_input({"run", "--policy", folder.write("a.json", R"({"extends": "b.json"})")},
                   "extends");
}

TEST(BadInput, TooManyKeysOrValuesAreRefused) {
  const ScratchFolder folder;
  std::string keys = R"({"extends": "classic")";
  for (int key = 0; key < 256; ++key) {
    keys += R"(, "key)" + std::to_string(key) + R"(": 0)";
  }
  expect_bad_input({"rules", "--rules", folder.write("keys.json", keys + "}")}, "256");
  std::string values = "[0";
  for (int value = 0; value < 4'000'000; ++value) {
    values += ",0";
  }
  expect_bad_input({"replay", folder.write("values.json", values + "]")}, "values");
}

TEST(BadInput, TwoPiecesCannotShareAnId) {
  const ScratchFolder folder;
  const std::string rules =
      folder.write("rules.json",
                   R"({"extends": "campaign", "campaign": {"relics": {"archer": {"damage": 5}}}})");
  expect_bad_input({"run", "--rules", rules}, "both a card and a relic");
}

TEST(BadInput, RowsOfAnotherModeAreNotCompared) {
  const ScratchFolder folder;
  const std::string rows = folder.path("rows.csv");
  ASSERT_EQ(simulate({"run", "--rules", "ascent", "--runs", "2", "--rows", rows}).status, 0);
  expect_bad_input({"compare", "--before", rows}, "runs of Ascent");
}

TEST(Notes, TellOfACardThatNoSentryCouldUse) {
  const ScratchFolder folder;
  const std::string rules =
      folder.write("rules.json", R"({"extends": "campaign", "campaign": {"cards": {
      "dud": {"price": 10, "aura": {"span": 2, "nights": 1}}}}})");
  EXPECT_THAT(simulate({"rules", "--rules", rules}).err,
              HasSubstr("campaign.cards.dud: does nothing"));
  EXPECT_EQ(simulate({"rules", "--rules", "campaign"}).err, "");
}

TEST(PipedRules, CanBeRecorded) {
  const ScratchFolder folder;
  const Finished finished = in_shell(
      R"(echo '{"extends": "classic"}' | "$0" trace --policy idle --rules /dev/stdin --record "$1")",
      folder.path("run.json"));
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(folder.names(), ElementsAre("run.json"));
}

TEST(Rounding, IsToldOnStandardError) {
  const Finished finished = simulate({"rules", "--set", "raid.windup=0.404"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("note: --set raid.windup: 0.404 was rounded to 0.4"));
}

TEST(Output, ToAFullDiskIsAFailure) {
  for (const std::string command : {"run --runs 2", "trace", "rules", "--help"}) {
    const Finished finished = in_shell(R"("$0" $1 > /dev/full)", command);
    EXPECT_EQ(finished.status, 2) << command;
    EXPECT_THAT(finished.err, HasSubstr("No space left"));
  }
  expect_bad_input({"run", "--runs", "2", "--rows", "/dev/full"}, "/dev/full: cannot be written");
  expect_bad_input({"trace", "--record", "/dev/full"}, "/dev/full: cannot be written");
}

TEST(Output, ThatFailsHalfwayKeepsThePreviousFile) {
  const ScratchFolder folder;
  const std::string rows = folder.write("rows.csv", "yesterday");
  const Finished finished =
      in_shell(R"(ulimit -f 4; "$0" run --policy idle --runs 500 --rows "$1")", rows);
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(folder.read("rows.csv"), "yesterday");
  EXPECT_THAT(folder.names(), ElementsAre("rows.csv"));
}

TEST(Output, ToAClosedPipeEndsQuietlyAndIsNoSuccess) {
  const Finished finished = in_shell(R"(set -o pipefail; "$0" trace --seed 2 | head -n 1)");
  EXPECT_EQ(finished.status, 128 + SIGPIPE);
  EXPECT_EQ(finished.err, "");
}

TEST(Program, RunsAloneFromAnyFolder) {
  const ScratchFolder folder;
  const Finished finished =
      in_shell(R"(cd "$1" && cp "$0" sim && ./sim run --runs 3)", folder.path());
  EXPECT_EQ(finished.out, simulate({"run", "--runs", "3"}).out);
  EXPECT_THAT(simulate({"facts"}).out, HasSubstr("raiders_in_ring"));
  EXPECT_THAT(simulate({"run", "--help"}).out, HasSubstr("--rows FILE"));
}

// The locale is compiled here, so the test does not depend on which ones the machine has.
TEST(Locale, GermanChangesNothing) {
  const ScratchFolder folder;
  ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "UTF-8", folder.path("de_DE.UTF-8")}).status, 0);
  const Words question{"run", "--runs", "1000", "--policy", "idle", "--set", "raid.reach=0.45"};
  const std::string usual_output = simulate(question).out;
  const std::string usual_rules = to_json(*load_rules("classic"));

  setenv("LOCPATH", folder.path().c_str(), 1);
  setenv("LC_ALL", "de_DE.UTF-8", 1);
  EXPECT_EQ(simulate(question).out, usual_output);

  // A program that embeds the library may well switch to its user's locale.
  ASSERT_NE(std::setlocale(LC_ALL, ""), nullptr);
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_EQ(to_json(*load_rules("classic")), usual_rules);
  std::setlocale(LC_ALL, "C");
  unsetenv("LC_ALL");
  unsetenv("LOCPATH");
}

TEST(BadInput, APieceOrAFigureOfAnotherModeIsPointedToIt) {
  expect_bad_input({"ablate", "--only", "hourglass"},
                   "Classic has no hourglass; it belongs to --rules campaign");
  expect_bad_input({"run", "--rules", "ascent", "--ban", "hourglass"}, "--rules campaign");
  expect_bad_input({"run", "--set", "campaign.acts=2"},
                   "Classic has no such figure; it belongs to --rules campaign");
  expect_bad_input({"compare", "--vs-set", "campaign.acts=2"},
                   "--vs-set campaign.acts: Classic has no such figure");
}

TEST(BadInput, AShortenedKeyIsCompletedAndAFewChoicesAreListed) {
  const ScratchFolder folder;
  const Words check{"rules", "--rules", folder.write("rules.json", R"({"extends": "campaign",
      "campaign": {"cards": {"hail": {"price": 1, "mutation": {"lasts": "nite"}, "on_crit": {}}}}})")};
  expect_bad_input(check, R"(on_critical_hit"?)");
  expect_bad_input(check, "(give one of: wave, night,");
}

TEST(Program, HasEachModesGoalsCompiledIn) {
  const std::string file = CATACLYSM_SOURCE_DIR "/data/goals/ascent.json";
  const std::string by_name = simulate({"check", "Ascent", "--runs", "2"}).out;
  EXPECT_THAT(by_name, HasSubstr("goals"));
  EXPECT_EQ(by_name, simulate({"check", file, "--runs", "2"}).out);
  expect_bad_input({"check", "clasic"}, R"(did you mean "classic"?)");
}

TEST(BadInput, AFileWithoutItsOptionIsPointedToIt) {
  expect_bad_input({"rules", "mine.json"}, "did you mean --rules mine.json?");
}

}  // namespace
}  // namespace cataclysm::support
