#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/replay.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "support/text.hpp"
#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

template <class Enum>
std::string ban(Enum piece) {
  return find_piece(*classic(), key_of(piece)).ban.at(0);
}

Spell first_spell_under(const std::vector<std::string>& overrides) {
  return Game(classic(overrides), Seed{1}).state().magic.chosen;
}

TEST(Bans, ABannedWorkIsRefusedAndNoOtherIs) {
  for (const Work banned : all_of<Work>()) {
    for (const Work work : all_of<Work>()) {
      Trial trial{Stage({ban(banned)})};
      const StateHash before = trial.game().hash();
      EXPECT_EQ(trial.apply(DoWork{work}),
                work == banned ? std::optional(Refusal::banned) : std::nullopt);
      EXPECT_EQ(trial.game().hash() == before, work == banned);
    }
  }
  EXPECT_EQ(explain(Refusal::banned), "Banned in these rules");
}

TEST(Bans, ABannedSpellIsLockedAtAnyLoreAndNoOtherIs) {
  for (const Spell banned : all_of<Spell>()) {
    const Game game = Stage({ban(banned)}).lore(99).raid().game();
    for (const Spell spell : all_of<Spell>()) {
      const auto refusal = spell == banned ? std::optional(Refusal::banned) : std::nullopt;
      EXPECT_EQ(game.refusal(ChooseSpell{spell}), refusal);
      EXPECT_EQ(game.cast_refusal(spell), refusal);
      EXPECT_EQ(game.terms(spell).banned, spell == banned);
      EXPECT_EQ(game.terms(spell).locked, spell == banned);
    }
  }
}

TEST(Bans, TheBanIsTheReasonEvenWhenThereIsAnother) {
  const Stage stage({ban(Spell::void_lance), ban(Work::brew)});
  EXPECT_EQ(stage.game().refusal(ChooseSpell{Spell::void_lance}), Refusal::banned);
  EXPECT_EQ(stage.game().cast_refusal(Spell::void_lance), Refusal::banned);
  EXPECT_EQ(Stage(stage).raid().game().refusal(DoWork{Work::brew}), Refusal::banned);
}

TEST(Bans, CyclingSkipsABannedSpell) {
  Trial trial(Stage({ban(Spell::moon_ward)}).lore(2));
  trial.apply(CycleSpell{});
  EXPECT_EQ(trial.state().magic.chosen, Spell::void_lance);
  trial.apply(CycleSpell{});
  EXPECT_EQ(trial.state().magic.chosen, Spell::ember_bolt);
}

TEST(Bans, ABannedSpellIsNeverAnnounced) {
  for (const bool banned : {false, true}) {
    Trial trial(Stage({banned ? ban(Spell::void_lance) : ban(Spell::moon_ward)}).lore(1));
    trial.apply(DoWork{Work::research});
    EXPECT_EQ(trial.all<SpellUnlocked>().size(), banned ? 0 : 1);
  }
}

TEST(Bans, WithoutEmberBoltARunStartsWithTheFirstSpellThatIsNotLocked) {
  const std::string no_ember = ban(Spell::ember_bolt);
  const std::string no_ward = ban(Spell::moon_ward);
  EXPECT_EQ(first_spell_under({no_ember}), Spell::moon_ward);
  EXPECT_EQ(first_spell_under({no_ember, no_ward, "start.lore=2"}), Spell::void_lance);
  EXPECT_EQ(first_spell_under({no_ember, no_ward}), Spell::ember_bolt);
  EXPECT_EQ(first_spell_under({"spells.ember_bolt.lore=1"}), Spell::ember_bolt);
}

TEST(Bans, ABanInMidRunStopsCastsButNotTheBoltInTheAir) {
  Trial before(Stage().wizard_at(10).raider("demon", 20));
  before.tick(1, cast_at(20, 1.2));
  ASSERT_EQ(before.state().magic.bolts.size(), 1);
  ASSERT_GT(before.state().magic.cooldowns[Spell::ember_bolt], Duration{});

  const Game banned(classic({ban(Spell::ember_bolt)}), before.state());
  Trial after(parse_save(to_save(banned)));
  after.tick(100, cast_at(20, 1.2));
  EXPECT_THAT(after.all<SpellCast>(), IsEmpty());
  EXPECT_EQ(after.all<Refused>().back().reason, Refusal::banned);
  EXPECT_EQ(after.all<RaiderHit>().size(), 1);
  after.apply(CycleSpell{});
  EXPECT_EQ(after.state().magic.chosen, Spell::moon_ward);
}

TEST(Bans, AFileGivesThemAsAnOverrideDoes) {
  const SharedRules rules = parse_rules(R"({"extends": "classic",
    "work": {"brew": {"banned": true}, "anchor": {"banned": false}},
    "spells": {"moon_ward": {"banned": true}}})");
  EXPECT_EQ(to_json(*rules),
            to_json(*classic({"work.brew.banned=true", " spells.moon_ward.banned = TRUE "})));
  EXPECT_TRUE(rules->work.banned[Work::brew]);
  EXPECT_FALSE(rules->work.banned[Work::anchor]);
}

TEST(Bans, OnlyThoseThatAreSetAreWrittenAndNoneIsAFigure) {
  const SharedRules rules = classic({ban(Work::brew)});
  EXPECT_THAT(to_json(*rules), HasSubstr(R"("potions": 1, "banned": true})"));
  EXPECT_THAT(to_json(*with_overrides(*rules, {"work.brew.banned=false"})),
              Not(HasSubstr("banned")));
  EXPECT_EQ(figures_of(*rules).size(), figures_of(*classic()).size());
}

TEST(Bans, AReplayCarriesThem) {
  const Game game(classic({ban(Work::wards)}), Seed{1});
  const Replay replay = parse_replay(to_json(Recorder(game).replay(game)));
  EXPECT_TRUE(replay.rules->work.banned[Work::wards]);
}

TEST(Bans, AreTrueOrFalseAndFiguresAreNot) {
  EXPECT_EQ(complaint([] { classic({"work.brew.banned=1"}); }),
            "--set work.brew.banned: expected true or false, got 1");
  EXPECT_THAT(complaint([] { classic({"work.brew.baned=true"}); }),
              HasSubstr(R"(did you mean "work.brew.banned"?)"));
  EXPECT_THAT(complaint([] { classic({"day.actions=true"}); }),
              HasSubstr("expected a whole number from 0 to 10000, got true"));
}

TEST(Pieces, AreTheSpellsAndThenTheWorks) {
  std::vector<std::string> found;
  for (const Piece& piece : pieces_of(*classic())) {
    found.push_back(piece.kind + " " + piece.id + (piece.at_hand ? "" : ", later"));
  }
  EXPECT_THAT(found, ElementsAre("spell ember_bolt", "spell moon_ward", "spell void_lance, later",
                                 "work brew", "work research", "work rebuild", "work wards",
                                 "work anchor"));
  EXPECT_TRUE(find_piece(*classic({"start.lore=2"}), "void_lance").at_hand);
}

TEST(Pieces, EachCanBeBannedAndThenGranted) {
  for (const Piece& piece : pieces_of(*classic())) {
    SCOPED_TRACE(piece.id);
    const SharedRules without = classic(piece.ban);
    EXPECT_TRUE(find_piece(*without, piece.id).banned);
    EXPECT_FALSE(find_piece(*without, piece.id).at_hand);
    const SharedRules with = with_overrides(*without, piece.grant);
    EXPECT_FALSE(find_piece(*with, piece.id).banned);
    EXPECT_TRUE(find_piece(*with, piece.id).at_hand);
  }
}

TEST(Pieces, AreFoundInAnyCaseOrElseTheNearestIsNamed) {
  EXPECT_EQ(find_piece(*classic(), " Void_Lance ").id, "void_lance");
  EXPECT_EQ(complaint([] { find_piece(*classic(), "void lance"); }),
            R"(unknown spell or work "void lance"; did you mean "void_lance"? (give one of: )"
            "ember_bolt, moon_ward, void_lance, brew, research, rebuild, wards, anchor)");
}

}  // namespace
}  // namespace cataclysm::support
