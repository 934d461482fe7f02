#include <map>
#include <sstream>

#include "cataclysm/files.hpp"

#include "simulator/answers.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

constexpr std::size_t largest_output = 1'000'000;

Words in_ascent(const Words& question) {
  return question + Words{"--rules", "ascent"};
}

std::vector<json> climb_traced(const std::string& seed) {
  std::istringstream text(simulate(in_ascent({"trace", "--seed", seed})).out);
  std::vector<json> lines;
  for (std::string line; std::getline(text, line);) {
    lines.push_back(json::parse(line));
  }
  return lines;
}

TEST(AscentRun, CountsTheFloorsFightsAndItemsThatTheTraceTells) {
  const std::vector<json> trace = climb_traced("5");
  std::map<std::string, int> told;
  std::string foe;
  for (const json& line : trace) {
    const std::string event = line["event"];
    foe = event == "fight" ? line["kind"].get<std::string>() : foe;
    ++told[event + " " + line.value("item", foe)];
    told["harm " + foe] += line.value("by", "") == "monster" ? line["damage"].get<int>() : 0;
  }

  const json answer = answer_to(in_ascent({"run", "--seed", "5", "--runs", "1"}));
  EXPECT_EQ(answer["measure"], "floors.mean");
  EXPECT_EQ(answer["floors"]["mean"], trace.back()["floor"]);
  EXPECT_EQ(answer["slain"]["mean"], trace.back()["slain"]);
  ASSERT_GT(answer["slain"]["mean"], 0);
  for (const auto& [id, monster] : answer["monsters"].items()) {
    EXPECT_EQ(monster["fights"], told["fight " + id]) << id;
    EXPECT_EQ(monster["slain"], told["slay " + id]) << id;
    EXPECT_EQ(monster["harm"], told["harm " + id]) << id;
    EXPECT_EQ(monster["deaths"], id == foe ? 1 : 0) << id;
  }
  for (const auto& [id, item] : answer["items"].items()) {
    EXPECT_EQ(item["taken"], told["take " + id]) << id;
    EXPECT_EQ(item["used"], told["use " + id]) << id;
  }
}

TEST(AscentRun, TellsAPersonTheSameAndWritesRows) {
  const ScratchFolder folder;
  const Finished finished =
      simulate(in_ascent({"run", "--runs", "6", "--rows", folder.path("rows.csv"), "--report",
                          folder.path("a.html")}));
  EXPECT_THAT(finished.out, ContainsRegex("Monster +Fights a run[^\n]*Deaths\n"));
  EXPECT_THAT(finished.out, ContainsRegex("Longest [^\n]*--rules ascent[^\n]*--seed"));
  EXPECT_THAT(read_file(folder.path("a.html"), largest_output), HasSubstr("Condition on arrival"));
  const std::string rows = read_file(folder.path("rows.csv"), largest_output);
  EXPECT_THAT(rows, HasSubstr(",variant,floors,killer,level,score\n"));
  EXPECT_THAT(rows, ContainsRegex(",base,[0-9]+,[a-z_]+,[0-9]+,[0-9]+\n"));
}

TEST(AscentRun, AClimbThatNothingEndsIsStalledAndNoDeath) {
  const json answer = answer_to(
      in_ascent({"run", "--runs", "3", "--set", "ascent.population.most=0", "--max-days", "4"}));
  EXPECT_EQ(answer["outcomes"]["stalled"], 3);
  EXPECT_EQ(answer["outcomes"]["life"], 0);
  EXPECT_EQ(answer["floors"]["mean"], 5);
}

TEST(AscentStudies, JudgeByFloorsAndBanMonstersAndItems) {
  const json compared =
      answer_to(in_ascent({"compare", "--runs", "12", "--vs-set", "ascent.climber.hp=1"}));
  EXPECT_LT(compared["difference"]["floors"]["mean"], 0);

  const json banned =
      answer_to(in_ascent({"run", "--runs", "4", "--ban", "bat", "--ban", "potion"}));
  EXPECT_EQ(banned["monsters"]["bat"]["fights"], 0);
  EXPECT_EQ(banned["items"]["potion"]["taken"], 0);

  const json pieces =
      answer_to(in_ascent({"ablate", "--runs", "2", "--only", "monsters"}))["pieces"];
  EXPECT_EQ(pieces.size(), 8);
}

TEST(AscentTrace, IsRecordedSavedAndPlayedOnFrom) {
  const ScratchFolder folder;
  const std::string replay = folder.path("run.json");
  const std::string save = folder.path("floor3.json");
  ASSERT_EQ(
      simulate(in_ascent({"trace", "--max-days", "2", "--record", replay, "--save", save})).status,
      0);
  const json replayed = answer_to({"replay", replay});
  EXPECT_EQ(replayed["matches"], true);
  EXPECT_EQ(replayed["floors"], 3);
  EXPECT_EQ(answer_to({"run", "--runs", "2", "--from", save})["by_floor"][0]["floor"], 3);
}

TEST(AscentInput, AFaultNamesItsCause) {
  const std::map<std::string, Words> cases{
      {"Ascent has no days.mean", in_ascent({"run", "--measure", "days"})},
      {"floors.mean needs --rules ascent", {"run", "--measure", "floors"}},
      {"Ascent has no heroes", in_ascent({"run", "--hero", "futurist"})},
      {R"(did you mean "spider"?)", in_ascent({"run", "--ban", "spidr"})},
      {"cannot be compared", {"compare", "--vs-rules", "ascent"}},
  };
  for (const auto& [message, question] : cases) {
    expect_bad_input(question, message);
  }
}

}  // namespace
}  // namespace cataclysm::support
