#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ascent/dungeon.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Dungeon passage(const std::vector<std::string>& overrides = {}) {
  return Dungeon({"@.......>"}, overrides);
}

Delve after_walking_to(const Dungeon& dungeon, Tile tile) {
  Delve climb(dungeon);
  climb.apply(WalkTo{tile});
  for (int tick = 0; tick < 1000 && climb.ascent().floor.number == 1; ++tick) {
    climb.ticks(1);
  }
  return climb;
}

TEST(Pack, TheFloorsItemIsPickedUpInPassingUnlessThreeAreCarried) {
  EXPECT_THAT(after_walking_to(passage().item("clover", {2, 0}), {4, 0}).pack(),
              ElementsAre("clover"));

  Delve full = after_walking_to(
      passage().carrying({"potion", "scroll", "feather"}).item("clover", {2, 0}), {2, 0});
  EXPECT_THAT(full.loot(), ElementsAre("clover"));
  EXPECT_EQ(full.apply(TakeItem{full.item("clover")}), Refusal::pack_full);
  EXPECT_FALSE(full.apply(DropItem{full.item("scroll")}));
  EXPECT_FALSE(full.apply(TakeItem{full.item("clover")}));
  EXPECT_THAT(full.pack(), ElementsAre("potion", "feather", "clover"));
  EXPECT_THAT(full.loot(), ElementsAre("scroll"));
}

TEST(Pack, WhatWasDroppedStaysUntilItIsTakenFromItsTile) {
  Delve climb(passage().carrying({"potion"}));
  const ItemKind potion = climb.item("potion");
  climb.apply(DropItem{potion});
  climb.ticks(25, Heading::east);
  EXPECT_EQ(climb.apply(TakeItem{potion}), Refusal::no_such_thing);
  EXPECT_EQ(climb.apply(DropItem{potion}), Refusal::not_in_pack);
  climb.ticks(25, Heading::west);
  EXPECT_THAT(climb.pack(), IsEmpty());
  EXPECT_FALSE(climb.apply(TakeItem{potion}));
}

TEST(Pack, AnItemThatTheRulesLackIsRefused) {
  Delve climb(passage());
  EXPECT_EQ(climb.apply(UseItem{ItemKind{200}}), Refusal::not_in_pack);
  EXPECT_EQ(climb.apply(DropItem{ItemKind{200}}), Refusal::not_in_pack);
  EXPECT_EQ(climb.apply(TakeItem{ItemKind{200}}), Refusal::no_such_thing);
}

TEST(Items, APotionRestoresItsHpUpToTheMaximumAndIsNotWasted) {
  Delve climb(passage({"items.potion.heal=8"}).carrying({"potion", "potion", "potion"}).hp(1));
  const UseItem drink{climb.item("potion")};
  climb.apply(drink);
  EXPECT_EQ(climb.climber().hp, 9);
  climb.apply(drink);
  EXPECT_EQ(climb.climber().hp, 12);
  EXPECT_EQ(climb.apply(drink), Refusal::unhurt);
  EXPECT_THAT(climb.pack(), ElementsAre("potion"));
}

TEST(Items, AScrollAndStardustLastUntilTheEndOfTheNextFight) {
  Delve climb(passage({"items.scroll.body=2", "items.stardust.mind=3", "climber.luck=0.5"})
                  .carrying({"scroll", "stardust"})
                  .monster("spider", {6, 0}));
  climb.apply(UseItem{climb.item("scroll")});
  climb.until_fight();
  EXPECT_EQ(climb.vitals().body, 3);
  EXPECT_THAT(climb.events<BlowStruck>(), IsEmpty());

  climb.apply(UseItem{climb.item("stardust")});
  EXPECT_EQ(climb.vitals().mind, 4);
  EXPECT_EQ(climb.events<BlowStruck>().size(), 1) << "using it takes the turn";

  climb.apply(Flee{});
  ASSERT_EQ(climb.phase(), Phase::floor);
  EXPECT_EQ(climb.vitals().body, 1);
  EXPECT_EQ(climb.vitals().mind, 1);
}

TEST(Items, ACloverAndASkullChangeLuckWhileCarried) {
  const auto luck_with = [](const std::vector<std::string_view>& items) {
    return to_double(Delve(passage().carrying(items)).vitals().luck);
  };
  EXPECT_EQ(luck_with({"clover"}), 0.35);
  EXPECT_EQ(luck_with({"skull"}), 0.15);
  EXPECT_EQ(luck_with({"skull", "skull", "skull"}), 0);
  Delve climb(passage().carrying({"clover"}));
  EXPECT_EQ(climb.apply(UseItem{climb.item("clover")}), Refusal::cannot_be_used);
}

TEST(Items, AFeatherAndAnIngotChangeSpeedWhileCarried) {
  const auto tiles_in_a_second_with = [](const std::vector<std::string_view>& items) {
    Delve climb(passage({"places=4"}).carrying(items));
    climb.ticks(100, Heading::east);
    return to_double(climb.climber().walker.position.x);
  };
  EXPECT_EQ(tiles_in_a_second_with({"feather"}), 5);
  EXPECT_EQ(tiles_in_a_second_with({"gold_ingot"}), 3);
  EXPECT_EQ(tiles_in_a_second_with({"gold_ingot", "gold_ingot", "gold_ingot", "gold_ingot"}), 1);
}

TEST(Items, EachIngotCarriedUpALadderAddsToTheScore) {
  const std::vector<std::string> scores{"floor_score=10", "items.gold_ingot.score=3"};
  EXPECT_EQ(after_walking_to(passage(scores), {8, 0}).ascent().score, 10);
  EXPECT_EQ(after_walking_to(passage(scores).carrying({"gold_ingot", "gold_ingot"}), {8, 0})
                .ascent()
                .score,
            16);
}

TEST(Items, ASkullClingsUntilTheNextFloor) {
  const Dungeon dungeon = passage().item("skull", {2, 0});
  Delve below = after_walking_to(dungeon, {4, 0});
  EXPECT_EQ(below.apply(DropItem{below.item("skull")}), Refusal::clings);
  Delve above = after_walking_to(dungeon, {8, 0});
  EXPECT_FALSE(above.apply(DropItem{above.item("skull")}));
}

TEST(Items, ASatchelAddsTwoPlacesAndFitsInAFullPack) {
  const Delve climb = after_walking_to(passage()
                                           .carrying({"potion", "potion", "potion"})
                                           .item("satchel", {1, 0})
                                           .item("clover", {2, 0})
                                           .item("feather", {3, 0}),
                                       {4, 0});
  EXPECT_THAT(climb.pack(), ElementsAre("potion", "potion", "potion", "satchel", "clover"));
}

TEST(Items, DroppingASatchelPutsDownWhatNoLongerFitsButNeverWhatClings) {
  Delve climb = after_walking_to(
      passage().carrying({"satchel", "potion", "scroll", "clover"}).item("skull", {1, 0}), {1, 0});
  EXPECT_FALSE(climb.apply(DropItem{climb.item("satchel")}));
  EXPECT_THAT(climb.pack(), ElementsAre("potion", "scroll", "skull"));
  EXPECT_THAT(climb.loot(), UnorderedElementsAre("satchel", "clover"));

  Delve stuck =
      after_walking_to(passage({"places=0"}).carrying({"satchel"}).item("skull", {1, 0}), {1, 0});
  EXPECT_EQ(stuck.apply(DropItem{stuck.item("satchel")}), Refusal::clings);
}

TEST(Items, AGrantedOneIsInThePackFromTheStart) {
  EXPECT_THAT(Delve(passage({"items.feather.granted=true"})).pack(), ElementsAre("feather"));
}

}  // namespace
}  // namespace cataclysm::support
