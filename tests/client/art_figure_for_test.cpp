#include <set>

#include <gtest/gtest.h>

#include "art/atlas.hpp"

namespace cataclysm::art {
namespace {

TEST(FigureFor, AKnownNameKeepsItsFigureWhateverItsStats) {
  EXPECT_EQ(figure_for({.name = "villager", .speed = Speed::whole(9)}), Figure::villager);
  EXPECT_EQ(figure_for({.name = "rogue", .radius = Length::whole(2)}), Figure::rogue);
  EXPECT_EQ(figure_for({.name = "demon", .hover = Length::whole(1)}), Figure::demon);
  EXPECT_EQ(figure_for({.name = "voidling"}), Figure::voidling);
}

TEST(FigureFor, AnInventedKindBorrowsByFlightThenBulkThenSpeed) {
  Rules::Raider raider{.name = "wizard", .speed = Speed::whole(2)};
  EXPECT_EQ(figure_for(raider), Figure::villager);
  raider.speed = Speed::whole(4);
  EXPECT_EQ(figure_for(raider), Figure::rogue);
  raider.radius = Length::whole(1);
  EXPECT_EQ(figure_for(raider), Figure::demon);
  raider.hover = Length::whole(1);
  EXPECT_EQ(figure_for(raider), Figure::voidling);
}

TEST(FigureFor, CampaignsRaidersHaveFiguresOfTheirOwn) {
  EXPECT_EQ(figure_for({.name = "sapper"}), Figure::sapper);
  EXPECT_EQ(figure_for({.name = "hexer"}), Figure::hexer);
  EXPECT_EQ(figure_for({.name = "iron_reeve"}), Figure::iron_reeve);
  EXPECT_EQ(figure_for({.name = "cinder_matron"}), Figure::cinder_matron);
  EXPECT_EQ(figure_for({.name = "hollow_eye"}), Figure::hollow_eye);
  EXPECT_EQ(figure_for({.name = "rift_sovereign"}), Figure::rift_sovereign);
}

TEST(FigureFor, AnInventedColossusBorrowsABoss) {
  Rules::Raider raider{.name = "titan", .radius = Length::whole(2)};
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

}  // namespace
}  // namespace cataclysm::art
