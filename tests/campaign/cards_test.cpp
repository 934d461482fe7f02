// Turns, and the playing of cards, in the yard.

#include <array>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/refusals.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::SizeIs;

/// The sizes of the draw pile, the hand, the discards and the exhausted.
std::array<std::size_t, 4> piles(const Siege& siege) {
  const CampaignView view = siege.view();
  return {view.count(Pile::draw), view.count(Pile::hand), view.count(Pile::discard),
          view.count(Pile::exhaust)};
}

std::optional<Refusal> refusal_to_play(Siege siege, std::string_view card, PlinthId plinth = home) {
  const CardId dealt = siege.deal(card);
  return refusal_of(siege, PlayCard{dealt, plinth});
}

TEST(Turns, EachDrawsAndPlaysItsOwnNumberAndDawnDiscardsTheHand) {
  Siege siege;
  EXPECT_THAT(piles(siege), ElementsAre(10, 0, 0, 0));
  EXPECT_THAT(piles(siege.dusk()), ElementsAre(5, 5, 0, 0));
  EXPECT_EQ(siege.campaign().plays, 5);
  EXPECT_THAT(piles(siege.until(Phase::lull)), ElementsAre(4, 6, 0, 0));
  EXPECT_EQ(siege.campaign().plays, 1);
  EXPECT_THAT(piles(siege.until(Phase::dawn)), ElementsAre(4, 0, 6, 0));
  EXPECT_EQ(siege.count<Reshuffled>(), 0);

  EXPECT_THAT(piles(siege.dusk(2)), ElementsAre(5, 5, 0, 0));
  EXPECT_EQ(siege.count<Reshuffled>(), 1);
  EXPECT_EQ(siege.campaign().plays, 3);
  EXPECT_EQ(siege.dusk(4).campaign().plays, 5);
}

TEST(Turns, EveryCardIsDrawnOnceBeforeAnyIsDrawnAgain) {
  const std::vector<CardDrawn> draws = Siege().dusk(2).all<CardDrawn>();
  std::set<CardId> first_ten;
  for (std::size_t index = 0; index < 10; ++index) {
    first_ten.insert(draws.at(index).card);
  }
  EXPECT_THAT(first_ten, SizeIs(10));
}

TEST(Turns, EachMapsFirstDuskHoldsTwoSentriesHoweverRareTheyAre) {
  const SharedRules rules = yard({"campaign.heroes.warden.deck.post=2", "night.raid_chance=0.5",
                                  "campaign.heroes.warden.deck.charm=50"});
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Siege siege(rules, Seed{seed});
    for (const std::int32_t day : {1, 4}) {
      const auto& deck = siege.dusk(day).campaign().deck;
      EXPECT_EQ(deck[50].pile, Pile::hand);
      EXPECT_EQ(deck[51].pile, Pile::hand);
      EXPECT_EQ(siege.view().count(Pile::hand), 5);
    }
  }
}

TEST(Turns, AHandHoldsTenAndAnEmptyDeckDrawsNothing) {
  Siege rich({"campaign.heroes.warden.deck.charm=20", "campaign.heroes.warden.draws=50"});
  EXPECT_THAT(piles(rich.until(Phase::lull)), ElementsAre(13, 10, 0, 0));
  Siege poor({"campaign.cards.post.banned=true", "campaign.cards.charm.banned=true"});
  EXPECT_THAT(piles(poor.until(Phase::lull)), Each(0));
}

TEST(Turns, DuskAndLullsWaitForThePlayerAndALullGivesNoManaForWaiting) {
  Siege siege({"start.mana=0", "wizard.mana_regen_raid=0"});
  siege.until(Phase::lull).tick(20 * second);
  EXPECT_EQ(siege.state().phase, Phase::lull);
  EXPECT_EQ(siege.mana(), 40);
  EXPECT_EQ(siege.dusk(2).tick(20 * second).state().phase, Phase::dusk);
}

TEST(Cards, APlayThatIsNotLegalIsRefusedForItsOwnReason) {
  const Siege empty = Siege().dusk();
  const Siege manned = Siege(empty).play("post");
  const Siege spent = Siege(empty).edit([](State& state) { state.campaign.plays = 0; });
  EXPECT_EQ(refusal_to_play(Siege(), "post"), Refusal::not_now);
  EXPECT_EQ(refusal_to_play(Siege(empty).fight(), "post"), Refusal::not_now);
  EXPECT_EQ(refusal_to_play(spent, "post"), Refusal::no_plays);
  EXPECT_EQ(refusal_to_play(empty, "post", PlinthId{6}), Refusal::no_such_thing);
  EXPECT_EQ(refusal_of(empty, PlayCard{CardId{10}, home}), Refusal::no_such_thing);
  EXPECT_EQ(refusal_of(manned, PlayCard{CardId{10}, PlinthId{0}}), Refusal::not_in_hand);
  EXPECT_EQ(refusal_to_play(manned, "post"), Refusal::plinth_taken);
  EXPECT_EQ(refusal_to_play(empty, "charm"), Refusal::no_sentry);
  EXPECT_EQ(refusal_to_play(Siege(manned).play("charm").play("charm"), "charm"),
            Refusal::fully_mutated);
  EXPECT_EQ(
      refusal_to_play(Siege({"campaign.cards.charm.family=cannon"}).dusk().play("post"), "charm"),
      Refusal::of_no_use);
  EXPECT_EQ(refusal_of(empty, EndDay{}), Refusal::not_now);
  EXPECT_EQ(refusal_of(empty, DoWork{Work::anchor}), Refusal::not_now);
}

TEST(Cards, ClassicRefusesEveryCommandOfCampaigns) {
  Trial classic_run;
  for (const Command& command :
       std::vector<Command>{PlayCard{}, Proceed{}, Choose{}, Decline{}, Buy{}, UpgradeCard{},
                            ChooseClass{}, RemoveCard{}, Wear{}}) {
    EXPECT_NE(classic_run.apply(command), std::nullopt) << command.index();
  }
}

TEST(Cards, ASentryStandsExhaustedUntilTheMapEnds) {
  Siege siege = Siege().dusk().play("post");
  EXPECT_EQ(siege.dusk(3).view().count(Pile::exhaust), 1);
  EXPECT_EQ(siege.try_shot(), 20);
  EXPECT_THAT(piles(siege.until(Phase::day)), ElementsAre(11, 0, 0, 0));
  EXPECT_EQ(refusal_to_play(siege.dusk(4), "charm"), Refusal::no_sentry);
}

TEST(Cards, AMutationLastsAsLongAsItSaysAndIsExhaustedIfItOutlastsTheNight) {
  for (const Lasts lasts : all_of<Lasts>()) {
    SCOPED_TRACE(key_of(lasts));
    Siege siege({"campaign.cards.charm.mutation.lasts=" + std::string(key_of(lasts))});
    siege.dusk().play("post").play("charm");
    const CardId post = siege.sentry().card;
    EXPECT_EQ(siege.campaign().deck.back().pile,
              lasts > Lasts::night ? Pile::exhaust : Pile::discard);
    EXPECT_EQ(siege.try_shot(), 30);
    EXPECT_EQ(siege.try_shot(), lasts > Lasts::wave ? 30 : 20);
    EXPECT_EQ(siege.dusk(3).try_shot(), lasts > Lasts::night ? 30 : 20);
    siege.dusk(4).edit([post](State& state) { state.campaign.of(post).pile = Pile::hand; });
    EXPECT_EQ(siege.must(PlayCard{post, home}).try_shot(), lasts > Lasts::map ? 30 : 20);
  }
}

TEST(Auras, OneIsDiscardedAndSpreadsFromItsPlinthSlidingInAtTheEnds) {
  const auto covered = [](int span, int plinth) {
    const Siege siege({"campaign.cards.halo.aura.span=" + std::to_string(span)});
    const Span found = siege.view().span(kind_named<CardKind>(siege.rules(), "halo"),
                                         static_cast<PlinthId>(plinth));
    return std::pair(to_double(found.from), to_double(found.to));
  };
  EXPECT_THAT(covered(3, 2), testing::Pair(-8, 4));
  EXPECT_THAT(covered(2, 2), testing::Pair(-4, 4));
  EXPECT_THAT(covered(3, 0), testing::Pair(-12, -4));
  EXPECT_THAT(covered(4, 5), testing::Pair(-4, 12));
  EXPECT_THAT(covered(12, 1), testing::Pair(-12, 12));
  EXPECT_EQ(Siege().dusk().play("halo").campaign().deck.back().pile, Pile::discard);
}

TEST(Auras, AConjuredPlinthFadesAndGivesItsSentryBack) {
  constexpr PlinthId conjured{6};
  Siege siege = Siege({"campaign.cards.halo.aura.conjures=true"}).dusk().play("halo");
  EXPECT_EQ(refusal_to_play(siege, "halo"), Refusal::no_room);
  EXPECT_EQ(refusal_to_play(siege, "halo", conjured), Refusal::no_room);
  EXPECT_EQ(refusal_to_play(siege, "halo", PlinthId{2}), Refusal::no_room) << "the tower is there";

  const CardId post = siege.play("post", conjured).sentry(conjured).card;
  EXPECT_EQ(siege.dusk(2).try_shot(conjured), 30);
  siege.until(Phase::dawn);
  EXPECT_EQ(to_double(siege.all<PlinthFaded>().at(0).x), 6);
  EXPECT_EQ(siege.campaign().plinths.size(), 6);
  EXPECT_EQ(siege.campaign().of(post).pile, Pile::discard);
}

TEST(Auras, OnlySoManyHoldAtOnce) {
  Siege siege = Siege().dusk();
  for (std::size_t played = 0; played < Campaign::max_auras; ++played) {
    siege.play("halo");
  }
  EXPECT_EQ(refusal_to_play(siege, "halo"), Refusal::no_room);
}

}  // namespace
}  // namespace cataclysm::support
