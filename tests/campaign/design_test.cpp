// The shipped campaign has the shape and the pieces that were promised.

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/shipped.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::Ge;
using testing::SizeIs;

TEST(Design, TheCampaignHasAsManyOfEachPieceAsWerePromised) {
  EXPECT_THAT(cards_of(CardType::sentry), SizeIs(Ge(7)));
  EXPECT_THAT(cards_of(CardType::mutation), SizeIs(Ge(14)));
  EXPECT_THAT(cards_of(CardType::aura), SizeIs(Ge(4)));
  EXPECT_THAT(shipped().boons, SizeIs(Ge(6)));
  EXPECT_THAT(shipped().traits, SizeIs(Ge(5)));
  EXPECT_THAT(shipped().relics, SizeIs(Ge(10)));
  EXPECT_THAT(shipped().equipment, SizeIs(Ge(8)));
  EXPECT_THAT(shipped().heroes, SizeIs(3));
  EXPECT_THAT(shipped().bosses, SizeIs(4));
}

TEST(Design, ARunIsFourActsOfFourNightsEachOnItsOwnMapWithItsOwnMechanic) {
  EXPECT_EQ(shipped().acts, 4);
  EXPECT_EQ(shipped().nights_per_act, 4);
  std::set<Mechanic> mechanics;
  for (const CampaignRules::Map& map : shipped().maps) {
    mechanics.insert(shipped().of(map.boss).mechanic);
    EXPECT_THAT(map.plinths, SizeIs(testing::AllOf(Ge(6), testing::Le(10)))) << map.name;
    for (const CampaignRules::Night& night : map.nights) {
      EXPECT_THAT(night.waves, testing::AnyOf(2, 3)) << map.name;
    }
  }
  EXPECT_THAT(mechanics, SizeIs(4));
  EXPECT_LT(shipped_campaign()->night.raid_chance, Chance::whole(1));
  EXPECT_GT(shipped_campaign()->dawn.after_raid.dust_chance, Chance{});
}

TEST(Design, TurnsAndDecksAreOfThePromisedSize) {
  const CampaignRules::Turns& turns = shipped().turns;
  EXPECT_THAT((std::array{turns.dusk.draws, turns.dusk.plays, turns.lull.draws, turns.lull.plays,
                          turns.first_dusk_plays, turns.first_dusk_sentries}),
              testing::ElementsAre(5, 3, 1, 1, 5, testing::Ge(2)));
  for (const CampaignRules::Hero& hero : shipped().heroes) {
    EXPECT_NEAR(std::accumulate(hero.deck.begin(), hero.deck.end(), 0), 10, 2) << hero.name;
  }
}

TEST(Design, ThePiecesThatWerePromisedByNameAreAsPromised) {
  const auto amount = [](const auto& list, std::string_view name, Stat stat) {
    return to_double(named(list, name).power.modifiers[stat]);
  };
  const std::vector<CampaignRules::Class> classes = all_classes();
  EXPECT_EQ(amount(shipped().boons, "damage", Stat::damage), 15);
  EXPECT_EQ(amount(shipped().boons, "fire_rate", Stat::fire_rate), 15);
  EXPECT_EQ(amount(shipped().boons, "critical", Stat::critical), 10);
  EXPECT_EQ(amount(shipped().traits, "swift", Stat::raider_speed), 100);
  EXPECT_LT(amount(classes, "sniper", Stat::fire_rate), 0);
  EXPECT_LT(amount(classes, "patient", Stat::fire_rate), 0);
  EXPECT_TRUE(named(shipped().cards, "conjured_plinth").aura->conjures);
  EXPECT_TRUE(named(shipped().cards, "eternal_flame").aura->crosses_maps);
  for (const CampaignRules::Card& aura : cards_of(CardType::aura)) {
    EXPECT_EQ(aura.supply.first_act, 3) << aura.name;
  }
}

TEST(Design, EverySentryCanBeOfferedSixBoonsOrMore) {
  const Siege siege(shipped_campaign());
  for (const CampaignRules::Card& card : cards_of(CardType::sentry)) {
    const auto is_for_it = [&](const CampaignRules::Boon& boon) {
      return siege.view().is_of_use(boon.power, kind_named<CardKind>(siege.rules(), card.name));
    };
    EXPECT_GE(std::count_if(shipped().boons.begin(), shipped().boons.end(), is_for_it), 6)
        << card.name;
  }
}

}  // namespace
}  // namespace cataclysm::support
