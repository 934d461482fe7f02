// What a run in the yard gains between nights: offers, and the shop's wares.

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/refusals.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

TEST(Offers, DawnOffersOneOfThreeCardsOrNone) {
  const Siege dawn = Siege().until(Phase::dawn);
  const auto cards = dawn.campaign().offer.cards;
  EXPECT_THAT(std::set(cards.begin(), cards.end()), SizeIs(3));
  EXPECT_EQ(refusal_of(dawn, Choose{3}), Refusal::no_such_thing);
  EXPECT_EQ(refusal_of(dawn, Proceed{}), Refusal::choice_pending);
  EXPECT_EQ(refusal_of(dawn, EndDay{}), Refusal::not_now);
  EXPECT_EQ(Siege(dawn).must(Decline{}).campaign().deck.size(), 10);

  const Siege day = Siege(dawn).must(Choose{1});
  EXPECT_EQ(day.campaign().deck.back().kind, cards[1]);
  EXPECT_EQ(day.state().phase, Phase::day);
  EXPECT_EQ(refusal_of(day, Choose{}), Refusal::not_now);
  EXPECT_EQ(refusal_of(day, Decline{}), Refusal::not_now);
}

TEST(Offers, NoCardComesBeforeItsActOrWhenBanned) {
  Siege siege({"campaign.cards.halo.first_act=2", "campaign.cards.twin.banned=true"});
  for (std::int32_t day = 1; day <= 5; ++day) {
    const auto cards = siege.dusk(day).until(Phase::dawn).campaign().offer.cards;
    EXPECT_EQ(cards.contains(kind_named<CardKind>(siege.rules(), "halo")), day >= 3) << day;
    EXPECT_FALSE(cards.contains(kind_named<CardKind>(siege.rules(), "twin")));
  }
}

TEST(Offers, BanishingABossOffersThreeRelicsAndOutlastingItOneAndNoneIsOwned) {
  Siege outlasted = Siege({"campaign.relics.idol.granted=true"}).dusk(3).play("post");
  outlasted.until(Phase::lull).must(Proceed{}).tick();
  Siege banished = outlasted;
  banished.edit([](State& state) {
    const std::size_t row = state.raiders.row_of(state.campaign.boss.id).value();
    state.raiders.x[row] = Length::whole(6);
    state.raiders.hp[row] = Points::whole(1);
  });
  EXPECT_EQ(outlasted.until(Phase::dawn).must(Decline{}).campaign().offer.relics.size(), 1);
  const auto relics = banished.until(Phase::dawn).must(Decline{}).campaign().offer.relics;
  EXPECT_THAT(std::set(relics.begin(), relics.end()),
              ElementsAre(RelicKind{1}, RelicKind{2}, RelicKind{3}));
  EXPECT_EQ(banished.must(Choose{2}).campaign().relics.back(), relics[2]);
  EXPECT_EQ(banished.state().phase, Phase::shop);
  EXPECT_EQ(banished.campaign().story.bosses_banished, 1);
}

/// The one sentry card that stood on the first map.
constexpr CardId veteran{10};

/// With 300 shards.
Siege in_shop(const Overrides& overrides = {}) {
  return Siege(overrides).dusk().play("post").until(Phase::shop);
}

double next_maps_shot(Siege siege) {
  siege.dusk(4).edit([](State& state) { state.campaign.of(veteran).pile = Pile::hand; });
  return siege.must(PlayCard{veteran, home}).try_shot();
}

TEST(Shop, EachRankCostsMoreAndHitsHarderUpToTheHighest) {
  Siege siege = in_shop();
  EXPECT_EQ(siege.must(UpgradeCard{veteran}).shards(), 275);
  EXPECT_EQ(next_maps_shot(siege), 25);
  EXPECT_EQ(siege.view().price(UpgradeCard{veteran}), 40);
  EXPECT_EQ(siege.must(UpgradeCard{veteran}).shards(), 235);
  EXPECT_EQ(next_maps_shot(siege), 30);
  EXPECT_EQ(refusal_of(siege, UpgradeCard{veteran}), Refusal::highest_rank);
}

TEST(Shop, AClassIsChosenOnceAndForGood) {
  EXPECT_EQ(next_maps_shot(in_shop().must(ChooseClass{veteran, Branch::second})), 20);
  const Siege siege = in_shop().must(ChooseClass{veteran, Branch::first});
  EXPECT_EQ(siege.shards(), 260);
  EXPECT_EQ(next_maps_shot(siege), 40);
  EXPECT_EQ(refusal_of(siege, ChooseClass{veteran, Branch::second}), Refusal::has_class);
}

TEST(Shop, OnlySentriesThatStoodOnThisMapCanBeImproved) {
  Siege siege = in_shop();
  for (const CardId card : {CardId{0}, CardId{9}}) {
    EXPECT_EQ(refusal_of(siege, UpgradeCard{card}), Refusal::not_used);
    EXPECT_EQ(refusal_of(siege, ChooseClass{card}), Refusal::not_used);
  }
  EXPECT_EQ(refusal_of(siege, UpgradeCard{CardId{11}}), Refusal::no_such_thing);
  EXPECT_EQ(refusal_of(siege, RemoveCard{CardId{11}}), Refusal::no_such_thing);
  siege.must(Proceed{}).edit([](State& state) {
    state.phase = Phase::shop;
    state.actions = 0;
  });
  EXPECT_EQ(refusal_of(siege, UpgradeCard{veteran}), Refusal::not_used) << "a map later";
}

TEST(Shop, RemovalsCostMoreEachTimeAndLeaveASmallestDeck) {
  Siege siege = in_shop({"campaign.shards.start=100"});
  EXPECT_EQ(siege.must(RemoveCard{veteran}).shards(), 300);
  EXPECT_FALSE(siege.campaign().deck.back().used);
  EXPECT_EQ(siege.must(RemoveCard{}).must(RemoveCard{}).shards(), 300 - 110 - 120);
  EXPECT_EQ(siege.campaign().deck.size(), 8);
  EXPECT_EQ(refusal_of(siege, RemoveCard{}), Refusal::deck_too_small);
}

TEST(Shop, EachWareIsSoldOnceAtItsPrice) {
  Siege siege = in_shop();
  const Shop shop = siege.campaign().shop;
  EXPECT_EQ(siege.must(Buy{Shelf::cards, 1}).shards(), 270);
  EXPECT_EQ(siege.campaign().deck.back().kind, shop.cards[1].kind);
  EXPECT_EQ(siege.must(Buy{Shelf::equipment, 1}).shards(), 250);
  EXPECT_TRUE(siege.view().is_worn(shop.equipment[1].kind));
  EXPECT_EQ(siege.must(Buy{Shelf::family_modifiers, 0}).shards(), 200);
  EXPECT_EQ(next_maps_shot(siege), 22);
  EXPECT_EQ(refusal_of(siege, Buy{Shelf::cards, 1}), Refusal::sold_out);
  EXPECT_EQ(refusal_of(siege, Buy{Shelf::cards, 2}), Refusal::no_such_thing);
  EXPECT_EQ(in_shop({"campaign.equipment.band.granted=true"}).campaign().shop.equipment.size(), 4);
}

TEST(Shop, NothingIsSoldOutsideItOrForAShardTooFew) {
  const Siege open = in_shop();
  for (const Command& order :
       std::vector<Command>{Buy{Shelf::cards}, Buy{Shelf::equipment}, Buy{Shelf::family_modifiers},
                            UpgradeCard{veteran}, ChooseClass{veteran}, RemoveCard{}}) {
    SCOPED_TRACE(order.index());
    const auto holding = [&](std::int32_t shards) {
      return Siege(open).edit([shards](State& state) { state.campaign.shards = shards; });
    };
    const std::int32_t price = open.view().price(order);
    EXPECT_EQ(refusal_of(holding(price), order), std::nullopt);
    EXPECT_EQ(refusal_of(holding(price - 1), order), Refusal::short_of_shards);
    EXPECT_EQ(refusal_of(Siege(open).must(Proceed{}), order), Refusal::not_now);
  }
}

TEST(Shop, AFullDeckTakesNoCardFromAnOfferOrAShelf) {
  Siege siege = Siege({"campaign.heroes.warden.deck.charm=61"}).until(Phase::dawn);
  EXPECT_EQ(refusal_of(siege, Choose{}), Refusal::deck_full);
  EXPECT_EQ(refusal_of(siege.until(Phase::shop), Buy{Shelf::cards}), Refusal::deck_full);
  EXPECT_EQ(refusal_of(siege.must(RemoveCard{}), Buy{Shelf::cards}), std::nullopt);
}

TEST(Equipment, TwoRingsAndOneAmuletAreWornAndTheLongestWornGivesWay) {
  Overrides all;
  for (const CampaignRules::Equipment& piece : yard()->campaign->equipment) {
    all.push_back("campaign.equipment." + piece.name + ".granted=true");
  }
  Siege siege(all);
  const auto wear = [&](std::string_view name) {
    return Wear{kind_named<EquipmentKind>(siege.rules(), name)};
  };
  const auto bolt = [&] { return to_double(siege.game().terms(Spell::ember_bolt).damage); };
  EXPECT_EQ(bolt(), 41.6) << "the loop and the seal";
  EXPECT_EQ(refusal_of(siege, wear("loop")), Refusal::already_worn);
  siege.must(wear("band"));
  EXPECT_EQ(bolt(), 39) << "the seal and the band";

  EXPECT_EQ(siege.state().actions, 4);
  EXPECT_EQ(siege.must(wear("locket")).state().actions, 3);
  siege.edit([](State& state) { state.wizard.life = Points::whole(1100); }).must(wear("torc"));
  EXPECT_EQ(siege.life(), 1000);
  EXPECT_EQ(siege.state().actions, 3) << "changing amulets earns no action";
  EXPECT_EQ(refusal_of(siege.dusk(), wear("loop")), Refusal::not_now);
  EXPECT_EQ(refusal_of(Siege(), wear("loop")), Refusal::no_such_thing);
}

}  // namespace
}  // namespace cataclysm::support
