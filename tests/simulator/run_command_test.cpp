#include <algorithm>
#include <csignal>
#include <map>
#include <numeric>

#include "simulator/answers.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

json result_of(const Words& arguments) {
  return answer_to(Words{"run"} + arguments);
}

std::vector<std::string> cells_of(std::string row) {
  std::replace(row.begin(), row.end(), ',', '\n');
  return lines_of(row);
}

TEST(RunCommand, ItsJsonAddsUpTheRows) {
  const ScratchFolder folder;
  const json result = result_of({"--runs", "25", "--seed", "7", "--rows", folder.path("rows.csv")});
  const std::vector<std::string> rows = lines_of(folder.read("rows.csv"));
  ASSERT_EQ(rows.size(), 26);
  EXPECT_THAT(rows[0], testing::StartsWith("seed,days,outcome,banished,ticks,hash"));

  std::vector<int> days;
  std::int64_t ticks = 0;
  std::map<std::string, int> outcomes{{"tower", 0}, {"life", 0}, {"sanity", 0}, {"stalled", 0}};
  for (std::size_t index = 1; index < rows.size(); ++index) {
    const std::vector<std::string> cells = cells_of(rows[index]);
    EXPECT_EQ(std::stoul(cells[0]), index + 6);
    days.push_back(std::stoi(cells[1]));
    ++outcomes[cells[2]];
    ticks += std::stoll(cells[4]);
  }
  std::sort(days.begin(), days.end());
  EXPECT_EQ(result["runs"], 25);
  EXPECT_EQ(result["ticks"], ticks);
  EXPECT_EQ(result["outcomes"], json(outcomes));
  EXPECT_EQ(result["days"]["mean"], std::accumulate(days.begin(), days.end(), 0) / 25.0);
  EXPECT_EQ(result["days"]["min"], days.front());
  EXPECT_EQ(result["days"]["median"], days[12]);
  EXPECT_EQ(result["days"]["max"], days.back());
  EXPECT_LT(result["days"]["ci95"][0], result["days"]["mean"]);
  EXPECT_GT(result["days"]["ci95"][1], result["days"]["mean"]);
}

TEST(RunCommand, ARowEqualsItsSeedRunAlone) {
  const ScratchFolder folder;
  simulate({"run", "--runs", "6", "--rows", folder.path("all")});
  simulate({"run", "--runs", "1", "--seed", "5", "--rows", folder.path("one")});
  EXPECT_EQ(lines_of(folder.read("one")).at(1), lines_of(folder.read("all")).at(5));
}

TEST(RunCommand, AChangeToSomethingNeverUsedChangesNothing) {
  const json digest = result_of({"--runs", "10"})["digest"];
  EXPECT_EQ(result_of({"--runs", "10", "--set", "wizard.jump_speed=20", "--set",
                       "work.wards.ward=1"})["digest"],
            digest);
  EXPECT_NE(result_of({"--runs", "10", "--set", "spells.ember_bolt.damage=27"})["digest"], digest);
}

TEST(RunCommand, OtherSpellingsOfTheQuestionPrintTheSameBytes) {
  const std::string clean =
      simulate({"run", "--runs", "5", "--set", "spells.ember_bolt.cooldown=0.3"}).out;
  EXPECT_EQ(simulate({"run", "--runs=5", "--rules", "Classic", "--policy", "Steady", "--set",
                      "spells.ember_bolt.cooldown = 3e-1"})
                .out,
            clean);
  EXPECT_EQ(
      simulate({"run", "--set", "spells.ember_bolt.cooldown", "=", "0.30", "--runs", "5"}).out,
      clean);
}

TEST(RunCommand, TheTableSaysHowToWatchEachExampleAndIsPlainInAPipe) {
  const Finished finished = simulate({"run", "--runs", "20", "--set", "day.actions=4"});
  EXPECT_THAT(finished.out, ContainsRegex("Days survived +[0-9.]+ +± [0-9.]+ +95% interval"));
  EXPECT_THAT(finished.out, ContainsRegex("Sanity ran out +0 +0.0% +0.0% to 16.1%"));
  EXPECT_THAT(
      finished.out,
      ContainsRegex("Median +[0-9]+ days +.* --set day.actions=4 --watch steady --seed [0-9]+"));
  EXPECT_THAT(finished.out + finished.err, Not(HasSubstr("\x1b")));
  EXPECT_THAT(lines_of(finished.err), ElementsAre(testing::StartsWith("Played 20 runs in")));
}

TEST(RunCommand, OnATerminalItUsesColourUnlessToldNotTo) {
  const std::string on_terminal =
      R"(SIM=$0 TERM=xterm NO_COLOR=$1 script -qec '"$SIM" run --runs 2 2>/dev/null' /dev/null)";
  EXPECT_THAT(in_shell(on_terminal).out, HasSubstr("\x1b[1m"));
  EXPECT_THAT(in_shell(on_terminal, "1").out,
              AllOf(HasSubstr("Days survived"), Not(HasSubstr("\x1b"))));
}

TEST(RunCommand, OnATerminalItShowsAProgressBar) {
  Process terminal({"env", "TERM=xterm", std::string("SIM=") + CATACLYSM_SIMULATOR, "script",
                    "-qec", R"(exec "$SIM" run --runs 100000000 --policy idle)", "/dev/null"});
  EXPECT_TRUE(
      eventually([&] { return terminal.out().find("of 100,000,000 runs") != std::string::npos; }));
  terminal.signal(SIGTERM);
  terminal.wait();
}

TEST(RunCommand, StalledRunsAreNamedAndAreNoDeaths) {
  const ScratchFolder folder;
  const std::string dreamer = folder.write("dreamer.json", R"({"day": [{"do": "wait"}]})");
  const json result = result_of({"--policy", dreamer, "--runs", "3", "--seed", "8"});
  EXPECT_EQ(result["outcomes"], json({{"tower", 0}, {"life", 0}, {"sanity", 0}, {"stalled", 3}}));
  EXPECT_EQ(result["stalled_seeds"], json({8, 9, 10}));
  EXPECT_THAT(simulate({"run", "--runs", "2", "--max-days", "1"}).out,
              HasSubstr("Stalled seeds: 1, 2"));
}

TEST(RunCommand, GivesAKnownHazardAndSurvival) {
  const json nights = result_of(Words{"--runs", "4000"} + coin_game())["nights"];
  EXPECT_EQ(nights[2]["night"], 3);
  EXPECT_TRUE(agrees(nights[2]["hazard"], 0.2));
  EXPECT_TRUE(agrees(nights[2]["survival"], 0.8 * 0.8 * 0.8));
  // A run that is cut short is no defeat, and leaves the earlier nights as they were.
  const json cut = result_of(Words{"--runs", "4000", "--max-days", "3"} + coin_game())["nights"];
  EXPECT_EQ(cut, json({nights[0], nights[1], nights[2]}));
}

TEST(RunCommand, CountsEachRuleAndNamesThoseNeverTaken) {
  const ScratchFolder folder;
  const Words question{
      "--runs",
      "5",
      "--set",
      "night.raid_chance=0",
      "--max-days",
      "4",
      "--policy",
      folder.write("p.json", R"({"day": [{"if": "day > 9", "do": "brew"}, {"do": "end_day"}]})")};
  const json rules = result_of(question)["policy_rules"];
  EXPECT_EQ(rules[0], json({{"rule", "day[0]"}, {"if", "day > 9"}, {"do", "brew"}, {"taken", 0}}));
  EXPECT_EQ(rules[1]["taken"], 5 * 4 * 2);
  EXPECT_THAT(simulate(Words{"run"} + question).out, HasSubstr("Rules never taken: day[0] (brew)"));
}

TEST(RunCommand, ItsPageHasEveryChartAndNeedsNoNetwork) {
  const ScratchFolder folder;
  const Finished finished = simulate({"run", "--runs", "10", "--report", folder.path("page")});
  EXPECT_EQ(finished.out, simulate({"run", "--runs", "10"}).out);
  const std::string page = folder.read("page");
  for (const char* title :
       {"Survival", "Difficulty", "What ends a run, and when", "Condition at dawn", "Work chosen",
        "Damage dealt", "How often each rule was taken"}) {
    EXPECT_THAT(page, HasSubstr(title));
  }
  EXPECT_THAT(page, Not(ContainsRegex("(src|href)=\"(https?:)?//|@import")));
}

TEST(RunCommand, CtrlCPrintsTheResultSoFarAndExits130) {
  const ScratchFolder folder;
  Process batch(simulator({"run", "--policy", "idle", "--runs", "100000000", "--format", "json",
                           "--rows", folder.path("rows")}));
  ASSERT_TRUE(eventually(
      [&] { return !folder.names().empty() && !folder.read(folder.names()[0]).empty(); }));
  batch.signal(SIGINT);
  batch.signal(SIGINT);
  const Finished finished = batch.wait();
  EXPECT_EQ(finished.status, 130);

  const json partial = json::parse(finished.out);
  EXPECT_EQ(partial["partial"], true);
  EXPECT_EQ(partial["runs"], lines_of(folder.read("rows")).size() - 1);
  EXPECT_EQ(partial["digest"],
            result_of({"--policy", "idle", "--runs", partial["runs"].dump()})["digest"]);
}

}  // namespace
}  // namespace cataclysm::support
