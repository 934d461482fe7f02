#include <algorithm>
#include <map>
#include <sstream>

#include "cataclysm/files.hpp"

#include "simulator/answers.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::size_t largest_file = 1'000'000;

/// A campaign of known odds. No raider arrives before the sun rises, and sanity lasts for one raid
/// but not two. The second night is the boss's, so a run is won just if its first is quiet, or if
/// it anchors.
class CoinCampaign : public testing::Test {
 protected:
  Words ask(const Words& question, const std::string& policy = "idle") const {
    return question + Words{"--rules", rules_, "--policy", policy};
  }

  Words check(const std::string& goals) const {
    const std::string start = R"({"runs": 200, "best_of": ["idle", "calm.json"], "goals": [)";
    return ask({"check", folder_.write("goals.json", start + goals + "]}")});
  }

  /// Two acts whose bosses arrive and attack, and which cannot be lost.
  Words long_siege(const Words& question) const {
    return ask(question, "arrows") +
           Words{"--set", "campaign.acts=2",    "--set", "campaign.waves.boss_sunrise=30",
                 "--set", "raid.sanity_loss=0", "--set", "campaign.shards.start=300",
                 "--set", "max.tower=5000",     "--set", "start.tower=5000",
                 "--set", "max.life=5000",      "--set", "start.life=5000"};
  }

  std::string path(const std::string& name) const { return folder_.path(name); }
  const std::string& calm() const { return calm_; }

 private:
  ScratchFolder folder_;
  std::string calm_ =
      folder_.write("calm.json", R"({"day": [{"do": "anchor"}, {"do": "end_day"}]})");
  std::string rules_ = folder_.write("coin.json", R"({
      "extends": "campaign",
      "start": {"sanity": 15, "tower": 100, "life": 100}, "max": {"tower": 100, "life": 100},
      "night": {"raid_chance": 0.4, "quiet_sanity": 0},
      "raid": {"sanity_loss": 10, "sanity_loss_per_day": 0},
      "work": {"anchor": {"sanity": 20}},
      "campaign": {
        "hero": "last_wizard", "acts": 1, "nights_per_act": 2,
        "waves": {"entry_time": 1, "time": 1, "sunrise": 1, "boss_sunrise": 1}
      }})");
};

constexpr double coin_win_rate = 0.6;

TEST_F(CoinCampaign, RunCountsWinsAndNeverAsDefeats) {
  const json answer = answer_to(ask({"run", "--runs", "300"}));
  EXPECT_EQ(answer["measure"], "win_rate.mean");
  EXPECT_EQ(answer["measured"], answer["win_rate"]);
  EXPECT_TRUE(agrees(answer["win_rate"], coin_win_rate));
  const int wins = answer["outcomes"]["dominant_win"];
  EXPECT_EQ(answer["win_rate"]["mean"], wins / 300.0);
  EXPECT_EQ(answer["outcomes"]["sanity"], 300 - wins);
  EXPECT_EQ(answer["wins"]["dominant"]["mean"], 1);

  const json& nights = answer["nights"];
  ASSERT_EQ(nights.size(), 2);
  EXPECT_EQ(nights[0]["defeats"], 0);
  EXPECT_EQ(nights[1]["defeats"], 300 - wins);
  EXPECT_EQ(nights[1]["losses"]["mean"], 1);
  EXPECT_EQ(nights[1]["survival"], answer["win_rate"]);

  const json shaken = answer_to(ask({"run", "--runs", "300", "--set", "start.tower=10"}));
  EXPECT_EQ(shaken["outcomes"]["narrow_win"], wins);
}

TEST_F(CoinCampaign, NightsCountFromTheFirstThatIsPlayed) {
  const json nights = answer_to(
      ask({"run", "--runs", "5", "--set", "campaign.first_act=2", "--set", "campaign.acts=2"},
          calm()))["nights"];
  ASSERT_EQ(nights.size(), 2);
  EXPECT_EQ(nights[0]["night"], 3);
}

TEST_F(CoinCampaign, RunTellsAPersonTheSameAndWritesRows) {
  const Finished finished = simulate(ask({"run", "--runs", "20", "--hero", " FUTURIST", "--rows",
                                          path("rows.csv"), "--report", path("run.html")},
                                         calm()));
  EXPECT_THAT(finished.out, ContainsRegex("Win rate +100.0%"));
  EXPECT_THAT(finished.out, ContainsRegex("cataclysm-sim ablate [^\n]*--hero futurist"));
  EXPECT_THAT(finished.out, ContainsRegex("A dominant win [^\n]*--hero futurist --watch"));
  EXPECT_THAT(read_file(path("run.html"), largest_file), HasSubstr("Damage by source"));

  EXPECT_THAT(simulate(ask({"run", "--runs", "20", "--set", "night.raid_chance=1"})).out,
              ContainsRegex("\n +2 +boss +20 +0 +0 +20 +100.0% +100.0%"));

  const std::string rows = read_file(path("rows.csv"), largest_file);
  EXPECT_THAT(rows, HasSubstr(",variant,won,entered,hero,map,bosses_banished,cards,shards,"));
  EXPECT_THAT(rows, ContainsRegex("\n1,2,dominant_win,[^\n]*,base,1,[1-9][0-9]*,futurist,"));
}

TEST_F(CoinCampaign, AHeroIsTheSameWhetherNamedOrSet) {
  const Words question = ask({"run", "--runs", "2"});
  const json named = answer_to(question + Words{"--hero", "Futurist"});
  EXPECT_EQ(named["hero"], "futurist");
  EXPECT_EQ(named, answer_to(question + Words{"--set", "campaign.hero=futurist"}));
  EXPECT_NE(named["digest"], answer_to(question)["digest"]);

  const json both = answer_to(ask({"compare", "--runs", "2", "--vs-hero", "futurist"}));
  EXPECT_EQ(both["a"]["hero"], "last_wizard");
  EXPECT_EQ(both["b"]["digest"], named["digest"]);
}

TEST_F(CoinCampaign, BadInputNamesItsCause) {
  ASSERT_EQ(simulate(ask({"trace", "--max-days", "1", "--save", path("day2.json")})).status, 0);
  const std::map<std::string, Words> cases{
      {R"(--hero: unknown hero "futurst"; did you mean "futurist"?)",
       ask({"run", "--hero", "futurst"})},
      {R"(--vs-hero: unknown hero "x")", ask({"compare", "--vs-hero", "x"})},
      {"--hero: Classic has no heroes", {"run", "--hero", "futurist"}},
      {"--measure: Classic cannot be won", {"run", "--measure", "win_rate"}},
      {"is a run of last_wizard", {"run", "--from", path("day2.json"), "--hero", "futurist"}},
      {"--save: the run is won", ask({"trace", "--save", path("won.json")}, calm())},
      {"--only: these rules have no relics", {"ablate", "--only", "relics"}},
      {"--try: expected ban, grant or both", {"ablate", "--try", "sell"}},
      {"there from the start", {"ablate", "--only", "brew", "--try", "grant"}},
      {"Classic has no cards", {"pieces", "--rules", "classic"}},
      {R"(did you mean "archer"?)", {"pieces", "--only", "archr"}},
  };
  for (const auto& [message, question] : cases) {
    expect_bad_input(question, message);
  }
}

/// What a trace says was offered and taken, by "KIND ID", and how often each event came.
struct Told {
  std::map<std::string, int> offered;
  std::map<std::string, int> taken;
  std::map<std::string, int> events;
};

Told told_in(const std::string& trace) {
  const std::map<std::string, std::string> lists{{"cards", "card"},
                                                 {"relics", "relic"},
                                                 {"boons", "boon"},
                                                 {"equipment", "equipment"},
                                                 {"family_modifiers", "family_modifier"}};
  const std::map<std::string, std::string> gains{{"card", "card"},
                                                 {"relic", "relic"},
                                                 {"boon", "boon"},
                                                 {"equipment", "piece"},
                                                 {"family_modifier", "modifier"}};
  Told told;
  std::istringstream lines(trace);
  for (std::string text; std::getline(lines, text);) {
    const json line = json::parse(text);
    const std::string event = line["event"];
    ++told.events[event];
    for (const auto& [list, kind] : lists) {
      for (const json& id : line.value(list, json::array())) {
        ++told.offered[kind + " " + id.get<std::string>()];
      }
    }
    if (gains.contains(event)) {
      ++told.taken[event + " " + line[gains.at(event)].get<std::string>()];
    }
  }
  return told;
}

TEST_F(CoinCampaign, RunCountsTheChoicesAndBossesThatTheTraceTells) {
  Told told = told_in(simulate(long_siege({"trace"})).out);
  ASSERT_EQ(told.events["shop"], 1);
  ASSERT_FALSE(told.taken.empty());

  const json answer = answer_to(long_siege({"run", "--runs", "1"}));
  int plays = 0;
  int classes = 0;
  for (const json& choice : answer["choices"]) {
    const std::string key =
        choice["kind"].get<std::string>() + " " + choice["id"].get<std::string>();
    plays += choice.value("played", 0);
    if (choice["kind"] == "class") {
      classes += choice["taken"].get<int>();
      EXPECT_LE(choice["taken"], choice["offered"]) << key;
    } else {
      EXPECT_EQ(choice["offered"], told.offered[key]) << key;
      EXPECT_EQ(choice["taken"], told.taken[key]) << key;
    }
  }
  EXPECT_EQ(plays, told.events["play"]);
  EXPECT_EQ(classes, told.events["class"]);

  int attacks = 0;
  ASSERT_EQ(answer["bosses"].size(), 2);
  for (const json& boss : answer["bosses"]) {
    EXPECT_EQ(boss["met"], 1);
    EXPECT_EQ(boss["banished"].get<int>() + boss["outlasted"].get<int>(), 1);
    attacks += boss["attacks"].get<int>();
  }
  EXPECT_EQ(attacks, told.events["attack"]);
}

TEST_F(CoinCampaign, ATraceInATableHasBareListsAndOnlyTheNewsOfAStatus) {
  const std::string table = simulate(long_siege({"trace", "--format", "table"})).out;
  EXPECT_THAT(table, ContainsRegex("offer +cards=[a-z_]+,[a-z_]+,[a-z_]+\n"));
  EXPECT_THAT(table, ContainsRegex("status +day=2 phase=dusk "));
  EXPECT_THAT(table, ContainsRegex("status +plays=[0-9]\n"));
  EXPECT_THAT(table, Not(HasSubstr("critical=false")));
}

TEST_F(CoinCampaign, EachStudyJudgesByTheWinRateAndKeepsTheDays) {
  const json compared = answer_to(ask({"compare", "--runs", "200", "--vs-policy", calm()}));
  EXPECT_TRUE(agrees(compared["difference"]["win_rate"], 1 - coin_win_rate));
  EXPECT_EQ(compared["difference"]["days"]["mean"], compared["difference"]["win_rate"]["mean"]);

  const json swept = answer_to(ask({"sweep", "--runs", "10", "--vary", "night.raid_chance=0,1"}));
  EXPECT_EQ(swept["cells"][0]["measured"]["mean"], 1);
  EXPECT_EQ(swept["cells"][1]["win_rate"]["mean"], 0);
  EXPECT_EQ(swept["cells"][1]["days"]["mean"], 1);

  const json nudged =
      answer_to(ask({"sensitivity", "--runs", "2", "--only", "campaign.turns.*.plays"}));
  EXPECT_EQ(nudged["measure"], "win_rate.mean");
  EXPECT_EQ(nudged["figures"].size(), 2);
}

TEST_F(CoinCampaign, AblateShowsWorthBesideHowOftenAPieceWasTaken) {
  const Words question =
      ask({"ablate", "--runs", "60", "--only", "anchor", "--only", "pylon", "--only", "hourglass"},
          calm());
  const json pieces = answer_to(question + Words{"--try", "ban"})["pieces"];
  ASSERT_EQ(pieces.size(), 3);
  EXPECT_EQ(pieces[0]["id"], "anchor");
  EXPECT_TRUE(agrees(pieces[0]["worth"], 1 - coin_win_rate));
  EXPECT_EQ(pieces[0]["difference"]["significant"], true);
  EXPECT_FALSE(pieces[0].contains("offered"));
  EXPECT_EQ(pieces[2]["id"], "hourglass");
  EXPECT_EQ(pieces[2]["offered"], 0);

  const std::string table = simulate(question).out;
  EXPECT_THAT(table, ContainsRegex("\nCard +Offered [^\n]*In play"));
  EXPECT_THAT(table, ContainsRegex("\nRelic [^\n]*In play +From the start"));
  EXPECT_THAT(table, Not(HasSubstr("never uses hourglass")));
  EXPECT_THAT(table, ContainsRegex("\nanchor +\\+[0-9.]+ +± [0-9.]+ +\\*"));
}

TEST_F(CoinCampaign, AblateSaysWhenThePolicyNeverTookAPiece) {
  const Words question{"ablate", "--runs", "200", "--only", "coil"};
  const auto says_so = ContainsRegex("never[ \n]took[ \n]it");
  EXPECT_THAT(simulate(ask(question, "no_cards")).out, says_so);
  EXPECT_THAT(simulate(ask(question, calm())).out, Not(says_so));
}

TEST_F(CoinCampaign, GoalsFindTheBestPolicyAndPlayEachGameOnce) {
  const json answer = answer_to(check(R"(
      {"policy": "best", "min": 1},
      {"policy": "best", "hero": "last_wizard", "min": 1},
      {"each": {"policy": ["idle", "calm.json"]}, "divided_by": {"policy": "best"}, "min": 0.4},
      {"spread": {"policy": ["idle", "calm.json"]}, "max": 0.6},
      {"name": "Bans", "policy": "best", "each": {"ban": ["anchor", "brew"]},
       "divided_by": {"policy": "best"}, "above": 0.4})"));
  const json& goals = answer["goals"];
  ASSERT_EQ(goals.size(), 7);
  EXPECT_EQ(goals[0]["variant"]["policy"], calm());
  EXPECT_TRUE(agrees(answer["best"][0]["policies"]["idle"], coin_win_rate));
  EXPECT_TRUE(agrees(goals[2]["measured"], coin_win_rate));
  EXPECT_EQ(goals[3]["measured"]["mean"], 1);
  EXPECT_TRUE(agrees(goals[4]["measured"], 1 - coin_win_rate));
  EXPECT_EQ(goals[5]["measured"]["mean"], 1);

  // With anchoring banned the two are level, but the best is chosen without the ban.
  EXPECT_EQ(goals[6]["name"], "Bans: anchor");
  EXPECT_EQ(goals[6]["variant"]["policy"], calm());
  EXPECT_EQ(goals[6]["measured"], goals[2]["measured"]);
  EXPECT_EQ(answer["total_runs"], 4 * 200);
}

TEST_F(CoinCampaign, GoalsMeasureTheWonOrTheLostRunsAlone) {
  const Words question = check(R"(
      {"each": {"measure": ["wins.narrow", "wins.dominant", "losses.1:last"]}, "above": 0},
      {"measure": "wins.dominant", "below": 1},
      {"policy": "calm.json", "measure": "losses.2", "min": 0})");
  const json goals = answer_to(question, 1)["goals"];
  ASSERT_EQ(goals.size(), 6);
  for (const std::size_t index : {0U, 1U, 2U, 3U}) {
    EXPECT_EQ(goals[index]["measured"]["mean"], index % 2) << index;
    EXPECT_EQ(goals[index]["holds"], index % 2 == 1) << index;
  }
  EXPECT_EQ(goals[4]["holds"], false);
  EXPECT_EQ(goals[5]["measured"], nullptr);
  EXPECT_THAT(simulate(question).out, ContainsRegex("no such runs [^\n]*FAILS"));
}

TEST_F(CoinCampaign, TheShareBanishedIsOfTheRaidersThatEntered) {
  const std::string trace = simulate(long_siege({"trace"})).out;
  Told told = told_in(trace);
  ASSERT_GT(told.events["banish"], 0);
  const json answer = answer_to(long_siege({"run", "--runs", "1"}));
  EXPECT_NEAR(answer["wins"]["banished"]["mean"].get<double>(),
              static_cast<double>(told.events["banish"]) / told.events["spawn"], 1e-5);
}

TEST_F(CoinCampaign, GoalsExpandOverTheCardsThatNoHeroStartsWith) {
  const Words question = check(R"({"each": {"ban": "found_cards"}, "min": 0, "runs": 1},
               {"each": {"hero": "all"}, "min": 0, "runs": 1})");
  const json campaign = answer_to({"rules", "--rules", "campaign"})["campaign"];
  json expected = json::array();
  for (const auto& card : campaign["cards"].items()) {
    const auto starts_with_it = [&card](const json& hero) {
      return hero["deck"].value(card.key(), 0) > 0;
    };
    if (std::none_of(campaign["heroes"].begin(), campaign["heroes"].end(), starts_with_it)) {
      expected.push_back(card.key());
    }
  }
  for (const auto& hero : campaign["heroes"].items()) {
    expected.push_back(hero.key());
  }
  const json answer = answer_to(question);
  json expanded = json::array();
  for (const json& goal : answer["goals"]) {
    expanded.push_back(goal.at("each"));
  }
  EXPECT_EQ(expanded, expected);
}

TEST_F(CoinCampaign, FaultyGoalsAreAllReported) {
  const Words question = check(R"(
      {"hero": "futurst", "min": 0},
      {"measure": "wins.narrow", "minus": {"skill": "novice"}, "min": 0},
      {"each": {"ban": "relic"}, "min": 0, "above": 0},
      {"each": {"skill": "novice", "hero": "all"}, "min": 0},
      {"each": {"measure": "losses.5:last"}, "min": 0},
      {"spread": {"hero": "all"}, "minus": {"skill": "novice"}, "min": 0},
      {"policy": "best", "set": {"policy.post": 3}, "min": 0})");
  const Finished finished = simulate(question);
  EXPECT_EQ(finished.status, 2);
  for (const char* message :
       {R"(goals[0]: hero: unknown hero "futurst")", "goals[1].minus: wins.narrow counts only some",
        "goals[2].each.ban: unknown", R"(goals[2].above: cannot go with "min")",
        "goals[3].each: expected one key", "goals[4].each.measure: expected nights",
        "goals[5].spread: cannot go with", "goals[6]: set: the best policy is not known yet"}) {
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
}

TEST(Pieces, PrintsTheTextThatFollowsFromTheFigures) {
  const Words question{"pieces", "--only", "Archer", "--set", "campaign.cards.archer.area=37"};
  const json pieces = answer_to(question)["pieces"];
  ASSERT_EQ(pieces.size(), 3);
  EXPECT_EQ(pieces[0]["kind"], "sentry");
  EXPECT_THAT(pieces[0]["text"].dump(), HasSubstr("+37%"));
  EXPECT_THAT(pieces[1]["id"].get<std::string>(), StartsWith("archer."));
  EXPECT_THAT(simulate(question).out, HasSubstr("+37%"));
}

}  // namespace
}  // namespace cataclysm::support
