// Campaign's climbs, from the work panel and back to it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"

namespace cataclysm::support::climbing {
namespace {

/// A Campaign whose wizard has just gone in, by the work panel.
class CampaignClimb : public testing::Test {
 protected:
  void enter(const Words& overrides) {
    Words arguments{"--rules", "campaign", "--seed", "1", "--set", "ascent.moving.pace=10"};
    for (const std::string& change : overrides) {
      arguments.insert(arguments.end(), {"--set", "ascent." + change});
    }
    desk_.emplace(home, arguments);
    desk().begin();
    pick(desk(), "Begin Day One");
    morning = desk().state();
    pick(desk(), "Climb");
    ASSERT_EQ(desk().state().phase, Phase::floor);
  }

  void reach_ladder() {
    enter({"population.most=0"});
    desk().pass(1s);
    click_at(desk(), pixel_of(desk().state().ascent.floor.ladder, desk()));
    desk().pass(2 * a_round);
    ASSERT_EQ(desk().screen(), Screen::offer);
  }

  Desk& desk() { return desk_.value(); }

  ScratchFolder home;
  State morning;

 private:
  std::optional<Desk> desk_;
};

TEST_F(CampaignClimb, TheKeysLeadTheClimberAndADoubleClickLeadsNowhere) {
  enter({"population.most=0"});
  desk().tap(Key::mouse_left);
  const Tile start = desk().state().ascent.floor.arrival;
  desk().tap(key_at('W'));
  desk().tap(key_at('2'));
  desk().pass(1s);
  EXPECT_EQ(desk().state().ascent.climber.walker.tile(), beside(start, Heading::north));
  EXPECT_THAT(commands_of(desk()), ElementsAre(Command(Climb{})));
}

TEST_F(CampaignClimb, TheLadderOffersACardAndTheDayGoesOn) {
  reach_ladder();
  pick(desk(), "Option 2");
  EXPECT_EQ(desk().state().campaign.deck.size(), morning.campaign.deck.size() + 1);
  EXPECT_EQ(desk().state().stock.lore, morning.stock.lore);
  pick(desk(), "Climb");
  EXPECT_FALSE(desk().session.run().view().is_inside()) << "one floor a day";
  desk().end_phase();
  EXPECT_NE(desk().state().phase, Phase::day);
  expect_replayed(desk());
}

TEST_F(CampaignClimb, TheOfferOutlastsQuittingAndGivesLoreInPlaceOfACard) {
  reach_ladder();
  desk().quit();
  Desk later(home);
  later.click("Continue Practice");
  pick(later, "Take None");
  EXPECT_EQ(later.state().campaign.deck.size(), morning.campaign.deck.size());
  EXPECT_GT(later.state().stock.lore, morning.stock.lore);
  EXPECT_EQ(later.screen(), Screen::playing);
}

TEST_F(CampaignClimb, TheViewerStopsBeforeInsideAndAfterIt) {
  reach_ladder();
  pick(desk(), "Option 1");
  desk().session.handle(ui::AppRequest::watch_again);
  desk().tap(Key::page_down);
  EXPECT_EQ(desk().state().phase, Phase::floor);
  desk().tap(Key::page_down);
  EXPECT_EQ(desk().state().phase, Phase::day);
  EXPECT_EQ(desk().context().viewing.value().chapters.size(), 3);
}

TEST_F(CampaignClimb, AFallIsShownToItsEndAndLateClicksSpendNothingOfTheDay) {
  enter({"population.most=0", "lingering.after=1", "monsters.ghost.speed=2", "monsters.ghost.hp=99",
         "monsters.ghost.body=99", "monsters.ghost.mind=99"});
  while (desk().state().phase != Phase::day) {
    desk().pass(a_round);
    desk().tap(key_at('1'));
  }
  while (desk().context().bout.value().climber_hp > 0) {
    desk().pass(20ms);
  }
  desk().pass(1s);
  EXPECT_TRUE(desk().session.run().view().is_inside()) << "the wizard is seen to fall";
  while (desk().context().bout) {
    desk().pass(20ms);
  }
  desk().click("Research spell");
  EXPECT_EQ(desk().state().actions, morning.actions - 1);
  EXPECT_LT(desk().state().wizard.life, morning.wizard.life);
  pick(desk(), "Research spell");
  EXPECT_EQ(desk().state().actions, morning.actions - 2);
  expect_replayed(desk());
}

}  // namespace
}  // namespace cataclysm::support::climbing
