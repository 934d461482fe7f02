// Buttons, cards and files, worked through the events of a touch screen.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "client/phone.hpp"
#include "ui/field/plan.hpp"
#include "ui/pages/campaign_pages.hpp"

namespace cataclysm::support {
namespace {

class Tapping : public testing::Test {
 protected:
  /// Takes over a run of Campaign, where a bot has first come to `phase` and `screen`.
  void take_over_at(Phase phase, ui::Screen screen) {
    Game game(load_rules("campaign"), Seed{7});
    Bot bot(load_policy("arrows"), Seed{7});
    while (game.state().phase != phase || ui::screen_for(game) != screen) {
      ASSERT_NE(game.awaits(), Awaits::nothing);
      bot.step(game);
    }
    desk.send(input::FileOpened{"run.json", to_json(Recorder(game).replay(game))});
    phone.tap("Take over");
    desk.pass(1s);
  }

  const Campaign& campaign() const { return desk.state().campaign; }
  ui::FieldPlan plan() const { return {desk.context(), ui::Layout(desk.context()), desk.game()}; }

  ScratchFolder home;
  Desk desk{home};
  Phone phone{desk};
};

TEST_F(Tapping, AButtonIsPressedAsTheFingerLiftsAndNotIfItSlidesOff) {
  phone.tap("Begin Day One");
  desk.pass(1s);
  const std::int32_t actions = desk.state().actions;
  phone.land(Phone::forefinger, phone.place_of("Research spell"));
  EXPECT_TRUE(desk.context().pointer) << "a held button explains itself";
  phone.slide(Phone::forefinger, phone.place_of("Rebuild tower"));
  phone.lift(Phone::forefinger);
  EXPECT_EQ(desk.state().actions, actions);

  phone.tap("Research spell");
  EXPECT_EQ(desk.state().actions, actions - 1);
  EXPECT_FALSE(desk.context().pointer);
}

TEST_F(Tapping, ALongPressOnlyExplainsAndARestingFingerBlocksNothing) {
  phone.tap("Begin Day One");
  const std::int32_t actions = desk.state().actions;
  desk.pass(1s);
  phone.land(Phone::right_thumb, phone.place_of("Research spell"));
  desk.pass(1s);
  phone.lift(Phone::right_thumb);
  EXPECT_EQ(desk.state().actions, actions);
  EXPECT_TRUE(desk.context().pointer);

  phone.land(Phone::left_thumb, Phone::sky);
  phone.tap("Research spell");
  EXPECT_EQ(desk.state().actions, actions - 1);
}

TEST_F(Tapping, TheSecondHalfOfADoubleTapDoesNotPressWhatAppearsUnderIt) {
  const glm::vec2 place = phone.place_of("Settings");
  phone.tap_at(place);
  phone.tap_at(place + glm::vec2(0.02F, 0));
  EXPECT_EQ(desk.screen(), ui::Screen::settings);
  desk.pass(1s);
  phone.tap_at(place + glm::vec2(0.02F, 0));
  EXPECT_EQ(desk.screen(), ui::Screen::start) << "Back lies there";
}

TEST_F(Tapping, ASliderFollowsTheFinger) {
  phone.tap("Settings");
  desk.pass(1s);
  const glm::vec2 place = phone.place_of("Master volume");
  phone.land(Phone::forefinger, place + glm::vec2(0.05F, 0));
  phone.slide(Phone::forefinger, {0, place.y});
  phone.lift(Phone::forefinger);
  EXPECT_EQ(desk.session.settings().master_volume, 0);
}

TEST_F(Tapping, ACardIsTriedOnAPlinthAndPlayedByASecondTapOrByDragging) {
  take_over_at(Phase::dusk, ui::Screen::playing);
  const std::int32_t plays = campaign().plays;
  phone.tap(plan().cards.at(0).name);
  phone.tap("Plinth 1");
  phone.tap("Plinth 2");
  EXPECT_EQ(campaign().plays, plays);
  EXPECT_EQ(desk.context().armed, "Plinth 2");
  phone.tap("Plinth 2");
  EXPECT_TRUE(campaign().plinths[1].sentry);

  phone.land(Phone::forefinger, phone.place_of(plan().cards.at(0).name));
  phone.slide(Phone::forefinger, phone.place_of("Plinth 3"));
  phone.lift(Phone::forefinger);
  EXPECT_TRUE(campaign().plinths[2].sentry);

  phone.tap(plan().cards.at(0).name);
  ASSERT_TRUE(desk.context().held);
  phone.tap_at(Phone::sky);
  EXPECT_FALSE(desk.context().held);
}

TEST_F(Tapping, TheForecastTurnsThroughTheWavesAndOpensOnTheNext) {
  take_over_at(Phase::dusk, ui::Screen::playing);
  EXPECT_EQ(plan().waves.at(0).wave, 0);
  phone.tap("Next wave");
  EXPECT_EQ(plan().waves.at(0).wave, 1);
  phone.tap("Call the wave");
  EXPECT_EQ(desk.state().phase, Phase::dusk) << "plays are unspent";
  phone.tap("Call the wave");
  EXPECT_EQ(desk.state().phase, Phase::raid);
  EXPECT_EQ(desk.session.lobby().page, 0);
}

TEST_F(Tapping, BuyingTakesTwoTapsOnOneWare) {
  take_over_at(Phase::shop, ui::Screen::shop);
  const std::int32_t shards = campaign().shards;
  const ui::Rect price = find_widget(phone.widgets(), "Ware 1")->control;
  phone.tap_at(price.centre() / ui::Layout(desk.context()).window.size());
  EXPECT_EQ(desk.context().armed, "Ware 1");
  phone.tap("Gear");
  phone.tap("Equipment 1");
  EXPECT_EQ(campaign().shards, shards);
  phone.tap("Equipment 1");
  EXPECT_LT(campaign().shards, shards);
}

TEST_F(Tapping, ARunIsDownloadedAndOpensAgainButADamagedFileIsRefused) {
  phone.tap("Begin Day One");
  phone.tap("Research spell");
  phone.tap("Menu");
  phone.tap("Download Replay");
  const auto download = std::get<app::Download>(desk.session.take_errands().at(0));
  EXPECT_EQ(parse_replay(download.content).last_game().hash(), desk.game().hash());
  EXPECT_THAT(download.name, testing::MatchesRegex("cataclysm-classic-[0-9]+.json"));

  phone.tap("Main Menu");
  phone.tap("Replays");
  phone.tap("Open a File");
  EXPECT_TRUE(std::holds_alternative<app::PickFile>(desk.session.take_errands().at(0)));
  desk.send(input::FileOpened{"half.json", download.content.substr(0, 99)});
  EXPECT_THAT(desk.context().trouble.cause, testing::StartsWith("half.json"));
  phone.tap("Close");
  desk.send(input::FileOpened{download.name, download.content});
  EXPECT_TRUE(desk.context().viewing);
  EXPECT_TRUE(desk.profile.saved(profile::Mode::classic));
}

TEST(FirstTouch, OnALargeScreenItPressesWhatItLandsOnAndThenEnlargesTheLayout) {
  const ScratchFolder home;
  Desk desk(home);
  const glm::vec2 place =
      ui::centre_of("Settings", desk.context(), desk.game()) / glm::vec2(Desk::size);
  desk.send(input::Touched{0, input::Contact::landed, place});
  desk.send(input::Touched{0, input::Contact::lifted, place});
  EXPECT_EQ(desk.screen(), ui::Screen::settings);
  EXPECT_TRUE(ui::Layout(desk.context()).page.compact);
}

}  // namespace
}  // namespace cataclysm::support
