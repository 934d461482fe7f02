#include <algorithm>

#include "simulator/answers.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Compare, RulesAgainstThemselvesOrAnUnusedChangeDifferByExactlyZero) {
  for (const Words& same :
       {Words{"--vs-rules", "classic"}, Words{"--vs-set", "wizard.jump_speed=20"},
        Words{"--vs-ban", "wards"}}) {
    const json answer = answer_to(Words{"compare", "--runs", "8"} + same);
    EXPECT_EQ(answer["difference"]["days"]["mean"].dump(), "0.0");
    EXPECT_EQ(answer["difference"]["days"]["ci95"].dump(), "[0.0,0.0]");
    EXPECT_EQ(answer["a"]["digest"], answer["b"]["digest"]);
    EXPECT_EQ(answer["flipped"]["level"], 8);
  }
}

TEST(Compare, FindsAKnownDifferenceMoreNarrowlyThanUnrelatedSeedsWould) {
  const json answer = answer_to(
      Words{"compare", "--runs", "5000", "--vs-set", "night.raid_chance=0.25"} + coin_game());
  const json& difference = answer["difference"]["days"];
  EXPECT_TRUE(agrees(answer["a"]["days"], 4));
  EXPECT_TRUE(agrees(answer["b"]["days"], 3));
  EXPECT_TRUE(agrees(difference, -1));
  EXPECT_EQ(difference["significant"], true);
  EXPECT_LT(margin_of(difference), 0.6 * margin_of(answer["unpaired_difference"]));
  // A likelier raid can only come sooner.
  EXPECT_EQ(answer["flipped"]["higher"], 0);
}

TEST(Compare, EachSideEqualsItselfRunAloneInEitherOrder) {
  const Words few{"--runs", "6", "--set", "day.actions=2"};
  const json steady = answer_to(Words{"run"} + few);
  const json novice = answer_to(Words{"run", "--skill", "novice"} + few);
  const json forth = answer_to(Words{"compare", "--vs-skill", "novice"} + few);
  const json back = answer_to(Words{"compare", "--skill", "novice", "--vs-skill", "expert"} + few);
  EXPECT_NE(steady["digest"], novice["digest"]);
  EXPECT_EQ(forth["a"]["digest"], steady["digest"]);
  EXPECT_EQ(forth["b"]["digest"], novice["digest"]);
  EXPECT_EQ(back["a"]["digest"], novice["digest"]);
  EXPECT_EQ(back["b"]["digest"], steady["digest"]);
}

TEST(Compare, AFlippedSeedPlaysAsItSays) {
  const Words question{"compare", "--runs", "12", "--vs-set", "policy.post=9"};
  const json flip = answer_to(question)["flipped"]["seeds"].at(0);
  const Words alone{"run", "--runs", "1", "--seed", flip["seed"].dump()};
  EXPECT_EQ(answer_to(alone)["days"]["max"], flip["a"]);
  EXPECT_EQ(answer_to(alone + Words{"--set", "policy.post=9"})["days"]["max"], flip["b"]);
  EXPECT_THAT(simulate(question).out,
              HasSubstr("--set policy.post=9 --watch steady --seed " + flip["seed"].dump()));
}

TEST(Compare, AnotherPolicyLeavesTheFirstOnesParametersBehind) {
  const json answer = answer_to({"compare", "--runs", "2", "--set", "policy.post=9", "--set",
                                 "day.actions=2", "--vs-policy", "idle"});
  EXPECT_EQ(answer["b"]["set"], json({"day.actions=2"}));
}

TEST(Compare, NamesTheOptionThatIsAtFault) {
  expect_bad_input({"compare"}, "expected something to compare with");
  expect_bad_input({"compare", "--vs-set", "raid.windupp=1"}, "--vs-set raid.windupp: unknown key");
  expect_bad_input({"compare", "--vs-ban", "lance"}, "--vs-ban: ");
  expect_bad_input({"compare", "--vs-skill", "novise"}, R"(did you mean "novice"?)");
  expect_bad_input({"compare", "--vs-set", "policy.pots=1"}, R"(did you mean "policy.post"?)");
  expect_bad_input({"compare", "--vs-ban", "brew", "--measure", "days.median"},
                   "a median has none");
}

TEST(Compare, RowsFromBeforeStandInForPlayingThem) {
  const ScratchFolder folder;
  const Words seeds{"--seed", "40", "--runs", "300"};
  simulate(Words{"run", "--rows", folder.path("rows")} + seeds + coin_game("0.3"));
  const json read = answer_to(Words{"compare", "--before", folder.path("rows"), "--threads", "7"} +
                              coin_game("0.2"));
  const json played =
      answer_to(Words{"compare", "--vs-set", "night.raid_chance=0.2"} + seeds + coin_game("0.3"));
  EXPECT_GT(read["difference"]["days"]["mean"], 1);
  EXPECT_EQ(read["difference"], played["difference"]);
  EXPECT_EQ(read["digest"], played["digest"]);
}

TEST(Compare, RefusesRowsThatAreNotWhole) {
  const ScratchFolder folder;
  const std::string header = "seed,days,outcome,banished,ticks,hash,lore\n";
  const std::string first = "1,2,tower,3,4,ff,5\n";
  for (const auto& [rows, message] :
       {std::pair<std::string, std::string>{"", "expected the header"},
        {header, "has no rows"},
        {header + first + "3,2,tower,3,4,ff,5", "rows:3: expected a row for each seed"},
        {header + first + "2,2,tow", "rows:3: the row ends"},
        {header + "1,-2,tower,3,4,ff,5", R"(got "-2")"}}) {
    expect_bad_input({"compare", "--before", folder.write("rows", rows)}, message);
  }
}

TEST(From, PlaysOnFromASaveWithFreshLuckInEachRun) {
  const ScratchFolder folder;
  const std::string save = folder.path("day4.json");
  ASSERT_EQ(simulate({"trace", "--seed", "2", "--max-days", "3", "--save", save}).status, 0);
  const json own = answer_to({"run", "--seed", "2", "--runs", "1"});
  EXPECT_EQ(answer_to({"run", "--from", save, "--seed", "2", "--runs", "1"})["digest"],
            own["digest"]);

  const json answer = answer_to({"run", "--from", save, "--runs", "10"});
  EXPECT_GE(answer["days"]["min"], 3);
  EXPECT_GT(answer["days"]["max"], answer["days"]["min"]);
  EXPECT_EQ(answer["nights"][0]["night"], 4);
  EXPECT_LT(answer_to({"compare", "--from", save, "--runs", "10", "--vs-ban", "ember_bolt",
                       "--vs-ban", "moon_ward"})["difference"]["days"]["mean"],
            0);
}

TEST(From, RefusesWhatCannotBePlayedOn) {
  const ScratchFolder folder;
  const std::string save = folder.path("save.json");
  expect_bad_input({"trace", "--policy", "idle", "--save", save}, "stop it before that");
  simulate({"trace", "--max-days", "1", "--save", save});
  expect_bad_input({"run", "--from", save, "--set", "max.life=1"}, "under the changed rules");
  EXPECT_THAT(simulate({"run", "--from", save, "--set", "start.life=1", "--runs", "1"}).err,
              HasSubstr("start.life: has no effect"));
  expect_bad_input({"run", "--from", save, "--rows", save}, "would overwrite");
  const std::string imps = folder.write("imps.json", R"({"extends": "classic", "raiders": {"imp":
      {"hp": 1, "hp_per_day": 1, "damage": 1, "speed": 1, "radius": 1, "height": 1}}})");
  expect_bad_input({"run", "--from", save, "--rules", imps}, "other kinds of raider");
}

TEST(Ablate, GivesEachPieceThePairedDifferenceThatCompareDoes) {
  const json pieces = answer_to({"ablate", "--runs", "4"})["pieces"];
  // Three spells and five works are banned, and the one locked spell is granted.
  ASSERT_EQ(pieces.size(), 9);
  EXPECT_TRUE(std::is_sorted(pieces.begin(), pieces.end(), [](const json& a, const json& b) {
    return a["worth"]["mean"] > b["worth"]["mean"];
  }));
  for (const json& piece : pieces) {
    const std::string tried = piece["tried"];
    const json compared = answer_to({"compare", "--runs", "4", "--vs-" + tried, piece["id"]});
    const double difference = compared["difference"]["days"]["mean"];
    EXPECT_EQ(piece["worth"]["mean"], tried == "ban" ? -difference : difference) << piece;
    EXPECT_EQ(piece["identical"], compared["a"]["digest"] == compared["b"]["digest"]);
  }
}

TEST(Ablate, GrantsWhatIsBannedAndSaysWhatToWatch) {
  const Finished finished =
      simulate({"ablate", "--ban", "Research", "--only", "research", "--runs", "15"});
  EXPECT_THAT(finished.out,
              ContainsRegex("research raises mean survival by [0-9.]+ ± [0-9.]+ days"));
  EXPECT_THAT(finished.out, HasSubstr("--ban research --watch steady"));
  EXPECT_THAT(finished.out, HasSubstr("--grant research --watch steady"));
  expect_bad_input({"ablate", "--only", "void_lanse"}, R"(did you mean "void_lance"?)");
  expect_bad_input({"run", "--ban", "brew", "--grant", "brew"}, "both banned and granted");
}

}  // namespace
}  // namespace cataclysm::support
