#include <gtest/gtest.h>

#include "cataclysm/inspect.hpp"

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

Trial after(Work work, const Stage& stage = Stage()) {
  Trial trial(stage);
  EXPECT_EQ(trial.apply(DoWork{work}), std::nullopt);
  return trial;
}

void expect_refused(Work work, const Stage& stage, Refusal reason) {
  Trial trial(stage);
  EXPECT_EQ(trial.game().refusal(DoWork{work}), reason);
  EXPECT_EQ(trial.apply(DoWork{work}), reason);
  EXPECT_EQ(trial.game().hash(), stage.game().hash());
}

TEST(Work, BrewingTurnsAHerbAndADustIntoAPotion) {
  const Stock stock = after(Work::brew).state().stock;
  EXPECT_EQ(stock.herbs, 2);
  EXPECT_EQ(stock.dust, 1);
  EXPECT_EQ(stock.potions, 2);
}

TEST(Work, ResearchTurns4SanityInto1Lore) {
  const Trial trial = after(Work::research);
  EXPECT_EQ(trial.sanity(), 76);
  EXPECT_EQ(trial.state().stock.lore, 1);
}

TEST(Work, RebuildingTurns2StoneInto18Tower) {
  const Trial trial = after(Work::rebuild);
  EXPECT_EQ(trial.state().stock.stone, 4);
  EXPECT_EQ(trial.tower(), 83);
}

TEST(Work, WardsTurnADustInto14And3MoreForEach2Lore) {
  EXPECT_EQ(after(Work::wards).state().stock.dust, 1);
  EXPECT_EQ(after(Work::wards).ward(), 10 + 14);
  EXPECT_EQ(after(Work::wards, Stage().lore(1)).ward(), 10 + 14);
  EXPECT_EQ(after(Work::wards, Stage().lore(2)).ward(), 10 + 17);
  EXPECT_EQ(after(Work::wards, Stage().lore(7)).ward(), 10 + 23);
}

TEST(Work, AnchoringGives18SanityAnd22Mana) {
  const Trial trial = after(Work::anchor, Stage().mana(10));
  EXPECT_EQ(trial.sanity(), 98);
  EXPECT_EQ(trial.mana(), 32);
}

TEST(Work, EachCostsOneActionAndNoTime) {
  for (const Work work : all_of<Work>()) {
    EXPECT_EQ(after(work).state().actions, 2) << key_of(work);
    EXPECT_EQ(after(work).state().tick, 0) << key_of(work);
  }
}

TEST(Work, IsRefusedWithNoActionLeft) {
  Trial trial;
  for (int action = 0; action < 3; ++action) {
    EXPECT_EQ(trial.apply(DoWork{Work::anchor}), std::nullopt);
  }
  EXPECT_EQ(trial.apply(DoWork{Work::anchor}), Refusal::no_actions);
}

TEST(Work, ThatCannotBePaidForIsRefusedWithItsReasonAndChangesNothing) {
  expect_refused(Work::brew, Stage().stock({.dust = 1}), Refusal::short_of_herbs);
  expect_refused(Work::brew, Stage().stock({.herbs = 1}), Refusal::short_of_dust);
  expect_refused(Work::rebuild, Stage().stock({.stone = 1}), Refusal::short_of_stone);
  expect_refused(Work::wards, Stage().stock({}), Refusal::short_of_dust);
  expect_refused(Work::anchor, Stage().raid(), Refusal::during_raid);
}

TEST(Work, ResearchNeedsMoreSanityThanItCosts) {
  expect_refused(Work::research, Stage().sanity(4), Refusal::short_of_sanity);
  EXPECT_EQ(after(Work::research, Stage().sanity(5)).sanity(), 1);
}

TEST(Work, WardHasNoCeiling) {
  EXPECT_EQ(after(Work::wards, Stage().tower(65, 5000)).ward(), 5014);
}

TEST(Work, TheBarsStopAtTheirMaximum) {
  EXPECT_EQ(after(Work::rebuild, Stage().tower(90, 0)).tower(), 100);
  const Trial anchored = after(Work::anchor, Stage().sanity(90).mana(90));
  EXPECT_EQ(anchored.sanity(), 100);
  EXPECT_EQ(anchored.mana(), 100);
}

TEST(Work, RebuildingAndAnchoringAreLegalAtAFullBar) {
  EXPECT_EQ(after(Work::rebuild, Stage().tower(100, 0)).state().stock.stone, 4);
  EXPECT_EQ(after(Work::anchor, Stage().sanity(100)).state().actions, 2);
}

TEST(Work, TermsSayWhatItWillDo) {
  const WorkTerms wards = Stage().lore(4).game().terms(Work::wards);
  EXPECT_EQ(wards.cost.dust, 1);
  EXPECT_EQ(to_double(wards.gain.ward), 20);
}

TEST(Work, TheSecondResearchUnlocksVoidLance) {
  Trial trial = after(Work::research);
  EXPECT_TRUE(trial.all<SpellUnlocked>().empty());
  trial.apply(DoWork{Work::research});
  trial.apply(DoWork{Work::research});
  ASSERT_EQ(trial.all<SpellUnlocked>().size(), 1);
  EXPECT_EQ(trial.all<SpellUnlocked>()[0].spell, Spell::void_lance);
}

TEST(Day, MayBeEndedWithActionsUnspentWhichAreLost) {
  Trial trial(Stage({"night.raid_chance=0"}));
  EXPECT_EQ(trial.apply(EndDay{}), std::nullopt);
  EXPECT_EQ(trial.state().actions, 2);
  trial.apply(EndDay{});
  EXPECT_EQ(trial.state().actions, 3);
}

TEST(Day, DoesNotEndByItself) {
  EXPECT_EQ(Trial().tick(10'000).state().phase, Phase::day);
}

}  // namespace
}  // namespace cataclysm::support
