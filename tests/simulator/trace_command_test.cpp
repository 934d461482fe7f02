#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "simulator/simulator.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> trace_of(Words arguments) {
  arguments.insert(arguments.begin(), "trace");
  std::vector<json> lines;
  for (const std::string& line : lines_of(simulate(arguments).out)) {
    lines.push_back(json::parse(line));
  }
  return lines;
}

TEST(TraceCommand, EachEventHasItsFields) {
  using Keys = std::set<std::string>;
  std::map<std::string, Keys> found;
  for (json line : trace_of({"--seed", "2"})) {
    Keys& keys = found[line.at("event")];
    ASSERT_EQ(line.erase("event") + line.erase("tick"), 2);
    for (const auto& item : line.items()) {
      keys.insert(item.key());
    }
  }
  EXPECT_EQ(found, (std::map<std::string, Keys>{
                       {"status",
                        {"day", "phase", "actions", "life", "mana", "tower", "sanity", "ward",
                         "herbs", "dust", "stone", "lore", "potions"}},
                       {"work", {"action"}},
                       {"night", {"kind"}},
                       {"spawn", {"id", "kind", "hp", "x"}},
                       {"cast", {"spell"}},
                       {"hit", {"id", "source", "damage"}},
                       {"banish", {"id"}},
                       {"strike", {"id", "target", "damage"}},
                       {"drink", {}},
                       {"dawn", {}},
                       {"end", {"outcome", "days", "banished", "hash"}}}));
}

TEST(TraceCommand, AStatusComesFirstAndAfterEachStepThatToldAnything) {
  const std::vector<json> lines = trace_of({"--seed", "2"});
  EXPECT_EQ(lines.front()["event"], "status");
  EXPECT_EQ(lines.back()["event"], "end");
  EXPECT_EQ(lines[lines.size() - 2]["phase"], "over");
  for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
    const bool after_status = lines[index - 1]["event"] == "status";
    ASSERT_FALSE(after_status && lines[index]["event"] == "status") << index;
    ASSERT_TRUE(after_status || lines[index]["tick"] == lines[index - 1]["tick"]) << index;
  }
}

TEST(TraceCommand, ItsEndIsTheRowOfTheSameSeed) {
  const ScratchFolder folder;
  simulate({"run", "--seed", "moon", "--runs", "1", "--rows", folder.path("rows")});
  const json end = trace_of({"--seed", "moon"}).back();
  EXPECT_THAT(folder.read("rows"),
              HasSubstr("," + end["days"].dump() + "," + end["outcome"].get<std::string>() + "," +
                        end["banished"].dump() + "," + end["tick"].dump() + "," +
                        end["hash"].get<std::string>()));
}

TEST(TraceCommand, AStalledRunEndsWithThatOutcome) {
  EXPECT_EQ(trace_of({"--max-days", "1"}).back()["outcome"], "stalled");
}

TEST(ReplayCommand, ARecordingPlaysToTheSameHashWithItsOwnRules) {
  const ScratchFolder folder;
  const json end =
      trace_of({"--policy", "random", "--set", "wizard.speed=9", "--record", folder.path("run")})
          .back();
  const Finished replayed = simulate({"replay", folder.path("run"), "--format", "json"});
  EXPECT_EQ(replayed.status, 0);
  EXPECT_EQ(json::parse(replayed.out)["hash"], end["hash"]);
  EXPECT_THAT(simulate({"replay", folder.path("run")}).out, HasSubstr("plays to the same end"));
}

TEST(ReplayCommand, OneThatPartsSaysWhereAndExits1) {
  const ScratchFolder folder;
  trace_of({"--record", folder.path("run")});
  const std::string edited = folder.write(
      "edited", replaced(folder.read("run"), R"("work": "research")", R"("work": "anchor")"));
  const Finished replayed = simulate({"replay", edited});
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.out,
              testing::ContainsRegex("At tick 0, wizard.sanity is [0-9]+ but was recorded as"));
  EXPECT_EQ(json::parse(simulate({"replay", edited, "--format", "json"})
                            .out)["partings"][0]["difference"]["field"],
            "wizard.sanity");
}

TEST(RulesCommand, PrintsTheFiguresAfterOverridesAsAFileThatLoads) {
  const ScratchFolder folder;
  const std::string printed =
      simulate({"rules", "--format", "json", "--set", "raiders.demon.hp=90.5"}).out;
  EXPECT_EQ(json::parse(printed)["raiders"]["demon"]["hp"], 90.5);
  EXPECT_THAT(simulate({"rules", "--rules", folder.write("mine.json", printed)}).out,
              testing::ContainsRegex("raiders.demon.hp +90.5 +1 to 100000 +classic has 80"));
}

}  // namespace
}  // namespace cataclysm::support
