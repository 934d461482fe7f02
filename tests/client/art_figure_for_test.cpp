#include <set>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "art/atlas.hpp"

namespace cataclysm::art {
namespace {

using Raider = Rules::Raider;
using Monster = AscentRules::Monster;
using Item = AscentRules::Item;

TEST(FigureFor, AKnownNameKeepsItsFigureWhateverItsStats) {
  EXPECT_EQ(figure_for(Raider{.name = "villager", .speed = Speed::whole(9)}), Figure::villager);
  EXPECT_EQ(figure_for(Raider{.name = "rogue", .radius = Length::whole(2)}), Figure::rogue);
  EXPECT_EQ(figure_for(Raider{.name = "demon", .hover = Length::whole(1)}), Figure::demon);
  EXPECT_EQ(figure_for(Raider{.name = "voidling"}), Figure::voidling);
}

TEST(FigureFor, AnInventedKindBorrowsByFlightThenBulkThenSpeed) {
  Raider raider{.name = "wizard", .speed = Speed::whole(2)};
  EXPECT_EQ(figure_for(raider), Figure::villager);
  raider.speed = Speed::whole(4);
  EXPECT_EQ(figure_for(raider), Figure::rogue);
  raider.radius = Length::whole(1);
  EXPECT_EQ(figure_for(raider), Figure::demon);
  raider.hover = Length::whole(1);
  EXPECT_EQ(figure_for(raider), Figure::voidling);
}

TEST(FigureFor, CampaignsRaidersHaveFiguresOfTheirOwn) {
  EXPECT_EQ(figure_for(Raider{.name = "sapper"}), Figure::sapper);
  EXPECT_EQ(figure_for(Raider{.name = "hexer"}), Figure::hexer);
  EXPECT_EQ(figure_for(Raider{.name = "iron_reeve"}), Figure::iron_reeve);
  EXPECT_EQ(figure_for(Raider{.name = "cinder_matron"}), Figure::cinder_matron);
  EXPECT_EQ(figure_for(Raider{.name = "hollow_eye"}), Figure::hollow_eye);
  EXPECT_EQ(figure_for(Raider{.name = "rift_sovereign"}), Figure::rift_sovereign);
}

TEST(FigureFor, AnInventedColossusBorrowsABoss) {
  Raider raider{.name = "titan", .radius = Length::whole(2)};
  EXPECT_EQ(figure_for(raider), Figure::iron_reeve);
  raider.hover = Length::whole(1);
  EXPECT_EQ(figure_for(raider), Figure::hollow_eye);
}

TEST(HeroFigure, EachHeroHasItsOwnAndAnInventedOneIsTheWizard) {
  EXPECT_EQ(hero_figure("last_wizard"), Figure::wizard);
  EXPECT_EQ(hero_figure("groundskeeper"), Figure::groundskeeper);
  EXPECT_EQ(hero_figure("futurist"), Figure::futurist);
  EXPECT_EQ(hero_figure("demon"), Figure::wizard);
}

TEST(FigureFor, OnlyVillagersVaryAndThreeInARowAllDiffer) {
  std::set<Figure> looks;
  for (const RaiderId id : {RaiderId{7}, RaiderId{8}, RaiderId{9}}) {
    looks.insert(figure_for({.name = "villager"}, id));
    EXPECT_EQ(figure_for({.name = "rogue"}, id), Figure::rogue);
  }
  EXPECT_EQ(looks, (std::set{Figure::villager, Figure::goodwife, Figure::smith}));
}

TEST(FigureFor, AKnownMonsterKeepsItsFigureWhateverItsGait) {
  EXPECT_EQ(figure_for(Monster{.name = "sunflower", .gait = Gait::flit}), Figure::sunflower);
  EXPECT_EQ(figure_for(Monster{.name = "bat", .gait = Gait::sprout}), Figure::bat);
}

TEST(FigureFor, EachShippedMonsterHasItsOwnWhichAnInventedOneOfItsGaitBorrows) {
  const auto rules = load_rules("ascent");
  std::set<Figure> figures;
  for (const Monster& monster : rules->all(MonsterKind{})) {
    EXPECT_TRUE(figures.insert(figure_for(monster)).second) << monster.name;
    EXPECT_EQ(figure_for(Monster{.name = "demon", .gait = monster.gait}), figure_for(monster));
  }
  EXPECT_EQ(figures.size(), 8U);
}

TEST(TrinketFor, EachShippedItemHasItsOwnWhichAnInventedOneOfItsEffectBorrows) {
  const auto rules = load_rules("ascent");
  for (const Item& item : rules->all(ItemKind{})) {
    EXPECT_EQ(id_of(trinket_for(item)), item.name);
    Item invented = item;
    invented.name = "invented";
    EXPECT_EQ(id_of(trinket_for(invented)), item.name);
  }
}

TEST(TrinketFor, ANameCountsBeforeAnEffectAndAnItemWithNeitherIsAClover) {
  EXPECT_EQ(trinket_for(Item{.name = "skull", .heal = 5}), Trinket::skull);
  EXPECT_EQ(trinket_for(Item{.name = "pebble"}), Trinket::clover);
}

}  // namespace
}  // namespace cataclysm::art
