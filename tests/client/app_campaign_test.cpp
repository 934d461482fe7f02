// Campaign's screens, worked through the events of a window.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/desk.hpp"
#include "support/short_campaign.hpp"
#include "ui/exhibit.hpp"
#include "ui/pages/campaign_pages.hpp"

namespace cataclysm::support {
namespace {

using input::Key;
using profile::Mode;
using ui::Screen;

constexpr app::Elapsed a_breath = 1s;

ui::Widget widget_of(const Desk& desk, std::string_view name) {
  const ui::Widgets widgets = widgets_of(desk.context(), desk.game());
  const ui::Widget* const found = find_widget(widgets, name);
  return found == nullptr ? ui::Widget{} : *found;
}

void choose(Desk& desk, std::string_view widget) {
  desk.pass(a_breath);
  desk.click(widget);
}

void set_out(Desk& desk) {
  desk.begin();
  choose(desk, "Begin Day One");
}

TEST(Modes, TheModeAndTheHeroAreRememberedAndEachModeKeepsItsOwnSave) {
  const ScratchFolder home;
  {
    Desk desk(home);
    desk.begin();
    desk.session.handle(ui::AppRequest::main_menu);
    choose(desk, "Campaign");
    desk.begin();
    ASSERT_EQ(desk.screen(), Screen::heroes);
    choose(desk, "Hero futurist");
    choose(desk, "Begin Day One");
    ASSERT_EQ(desk.screen(), Screen::playing);
    desk.quit();
  }
  Desk desk(home);
  EXPECT_TRUE(desk.profile.saved(Mode::classic));
  EXPECT_EQ(desk.context().focused, "Continue Campaign");
  EXPECT_EQ(desk.session.lobby().hero, "futurist");
  set_out(desk);
  EXPECT_EQ(desk.screen(), Screen::abandon);
  desk.tap(Key::escape, 2);
  choose(desk, "Continue Campaign");
  EXPECT_EQ(desk.game().campaign().value().hero().name, "futurist");
}

TEST(Modes, OptionsPrevailOverTheSettingAndOnlyAHeroLeavesARunCampaigns) {
  const ScratchFolder home;
  const auto mode_for = [&home](const std::vector<std::string>& arguments) {
    return Desk(home, arguments).session.lobby().mode;
  };
  {
    Desk desk(home);
    desk.click("Campaign");
    desk.quit();
  }
  EXPECT_EQ(mode_for({"--seed", "4"}), Mode::campaign);
  EXPECT_EQ(mode_for({"--rules", "classic"}), Mode::classic);
  EXPECT_EQ(mode_for({"--rules", "campaign", "--set", "campaign.acts=1"}), Mode::practice);

  Desk desk(home, {"--hero", "groundskeeper", "--seed", "oak"});
  desk.tap(Key::enter);
  EXPECT_EQ(desk.context().focused, "Hero groundskeeper");
  desk.tap(Key::enter);
  const profile::Score score = desk.profile.scores().front();
  EXPECT_EQ(score.mode, Mode::campaign);
  EXPECT_EQ(score.hero, "groundskeeper");
  EXPECT_EQ(score.seed_word, "oak");
}

TEST(CampaignScores, WinsRankAboveLossesAndAScoreNeedNotNameAHero) {
  const auto run = [](const char* name, std::int32_t banished, Outcome outcome) {
    return profile::Score{
        .name = name, .mode = Mode::campaign, .days = 16, .banished = banished, .outcome = outcome};
  };
  const std::vector scores{run("loss", 900, Outcome::tower),
                           run("narrow", 500, Outcome::narrow_win),
                           run("dominant", 100, Outcome::dominant_win)};
  const std::vector<profile::Score> best = best_of(scores, Mode::campaign);
  EXPECT_EQ(best.at(0).name + best.at(1).name + best.at(2).name, "dominantnarrowloss");

  EXPECT_THAT(to_json(profile::Score{}), testing::Not(testing::HasSubstr("hero")));
  EXPECT_EQ(profile::parse_score(to_json(profile::Score{}), "score").hero, "");
  EXPECT_EQ(profile::parse_score(to_json(profile::Score{.hero = "futurist"}), "score").hero,
            "futurist");
}

class ShortCampaign : public testing::Test {
 protected:
  ShortCampaign() { set_out(desk); }

  const Campaign& campaign() const { return desk.state().campaign; }

  /// Play on the field has tests of its own, so this gives its commands outright.
  void command(const Command& order) {
    desk.pass(a_breath);
    desk.session.handle(order);
  }
  void fight() {
    command(Proceed{});
    while (desk.state().phase == Phase::raid) {
      desk.pass(20ms);
    }
  }
  void reach_level_up() {
    command(EndDay{});
    command(PlayCard{CardId{0}, PlinthId{2}});
    fight();
  }
  void reach_dawn() {
    reach_level_up();
    choose(desk, "Option 1");
    fight();
  }
  void reach_shop() {
    reach_dawn();
    choose(desk, "Option 1");
    choose(desk, "Option 1");
  }

  /// Quits, and checks that another start continues on the same screen of the same game.
  void expect_continued() {
    desk.quit();
    Desk later(home);
    later.click("Continue Practice");
    EXPECT_EQ(later.game().hash(), desk.game().hash());
    EXPECT_EQ(later.screen(), desk.screen());
  }

  ScratchFolder home;
  Desk desk{home, {"--rules", home.write("short.json", short_campaign), "--seed", "1"}};
};

TEST_F(ShortCampaign, PressesLeftOverFromTheFightPickNoBoon) {
  reach_level_up();
  ASSERT_EQ(desk.screen(), Screen::offer);
  const Game offered = desk.game();
  desk.send(input::KeyChanged{.key = Key::right, .down = true, .repeated = true});
  desk.tap(Key::pad_a);
  EXPECT_EQ(desk.context().focused, "");
  for (int click = 0; click < 10; ++click) {
    desk.click("Option 2");
    desk.pass(300ms);
  }
  desk.press(Key::mouse_left);
  desk.pass(a_breath);
  desk.release(Key::mouse_left);
  desk.tap(Key::space);
  EXPECT_EQ(desk.game().hash(), offered.hash());

  desk.tap(Key::mouse_left);
  EXPECT_EQ(desk.game().hash(), ui::after(offered, Choose{1}).hash());
  EXPECT_EQ(desk.screen(), Screen::playing);
}

TEST_F(ShortCampaign, ABoonShowsTheFiguresThatItThenGives) {
  reach_level_up();
  std::size_t option = 0;
  while (desk.game().rules().of(campaign().offer.boons[option]).name != "damage") {
    ++option;
  }
  const ui::Widget boon = widget_of(desk, "Option " + std::to_string(option + 1));
  const auto& panel = std::get<ui::Exhibit::Panel>(boon.exhibit->form);
  EXPECT_EQ(panel.before.value().damage, Points::whole(200));
  EXPECT_EQ(panel.after.value().damage, Points::whole(300));
  EXPECT_EQ(widget_of(desk, "Take None").name, "");
}

TEST_F(ShortCampaign, ADoubleClickTakesOneOfferAndNotTheNext) {
  reach_dawn();
  choose(desk, "Option 2");
  desk.pass(150ms);
  desk.tap(Key::mouse_left);
  EXPECT_EQ(campaign().deck.size(), 4);
  EXPECT_EQ(campaign().offer.relics.size(), 3);
}

TEST_F(ShortCampaign, AGamepadTakesAndDeclinesOffersAndLooksThroughThePiles) {
  reach_dawn();
  desk.pass(a_breath);
  desk.tap(Key::pad_right);
  desk.tap(Key::pad_down);
  ASSERT_EQ(desk.context().focused, "View Deck");
  desk.tap(Key::pad_a);
  EXPECT_EQ(std::get<ui::Exhibit::CardFace>(widget_of(desk, "Card 1").exhibit->form).copies, 3);
  desk.tap(Key::pad_right, 2);
  desk.tap(Key::pad_a);
  EXPECT_EQ(desk.session.lobby().pile, Pile::hand);
  EXPECT_EQ(widget_of(desk, "Card 1").name, "");
  desk.tap(Key::pad_b);
  desk.tap(Key::pad_start);
  EXPECT_EQ(desk.screen(), Screen::paused);
  desk.tap(Key::pad_start);
  desk.tap(Key::pad_right);
  desk.tap(Key::pad_a);
  EXPECT_EQ(campaign().deck.size(), 3);

  desk.pass(a_breath);
  desk.tap(Key::pad_up);
  desk.tap(Key::pad_a);
  EXPECT_EQ(campaign().relics.size(), 1);
  EXPECT_EQ(desk.screen(), Screen::shop);
}

TEST_F(ShortCampaign, TheShopSellsAtTheGamesPricesAndSaysWhyNot) {
  reach_shop();
  EXPECT_EQ(widget_of(desk, "Modifier 1").exhibit->price, 900);
  EXPECT_EQ(widget_of(desk, "Modifier 1").help, explain(Refusal::short_of_shards));
  for (const char* widget : {"Modifier 1", "Ware 1", "Ware 1", "Train Sentries", "Upgrade",
                             "Class 2", "Class 1", "Remove a Card", "Remove"}) {
    choose(desk, widget);
  }
  EXPECT_EQ(campaign().shards, 100 - 10 - 15 - 20);
  EXPECT_EQ(campaign().deck[0].rank, 1);
  EXPECT_EQ(campaign().deck[0].branch, Branch::second);
  ASSERT_EQ(campaign().deck.size(), 5);

  for (const char* widget : {"Card 1", "Remove", "Remove"}) {
    choose(desk, widget);
  }
  EXPECT_EQ(campaign().deck.size(), 4);
  EXPECT_EQ(campaign().deck[0].rank, 0) << "the trained card was the one picked out";
}

TEST_F(ShortCampaign, TheDeckCanBeSeenFromTheShop) {
  reach_shop();
  choose(desk, "View Deck");
  EXPECT_EQ(desk.screen(), Screen::cards);
  choose(desk, "Back");
  EXPECT_EQ(desk.screen(), Screen::shop);
}

TEST_F(ShortCampaign, ASpareRingIsWornByDayButNotAtDusk) {
  reach_shop();
  for (const char* widget : {"Equipment 1", "Equipment 2", "Equipment 3", "Journey On"}) {
    choose(desk, widget);
  }
  const EquipmentKind spare = campaign().equipment[0];
  ASSERT_FALSE(desk.game().campaign().value().is_worn(spare));
  desk.tap(Key::escape);
  choose(desk, "Belongings");
  choose(desk, "Kept 1");
  EXPECT_TRUE(desk.game().campaign().value().is_worn(spare));

  desk.tap(Key::escape, 2);
  command(EndDay{});
  desk.session.handle(Screen::belongings);
  EXPECT_FALSE(widget_of(desk, "Kept 1").request);
}

TEST_F(ShortCampaign, EachPhaseIsContinuedAndTheEndingClearsTheSave) {
  command(EndDay{});
  expect_continued();
  command(PlayCard{CardId{0}, PlinthId{2}});
  fight();
  for (const Screen expected : {Screen::offer, Screen::playing, Screen::offer, Screen::offer}) {
    ASSERT_EQ(desk.screen(), expected);
    expect_continued();
    expected == Screen::offer ? choose(desk, "Option 1") : fight();
  }
  choose(desk, "Ware 1");
  expect_continued();
  choose(desk, "Journey On");
  command(EndDay{});
  fight();
  desk.pass(3s);
  ASSERT_EQ(desk.screen(), Screen::ending);
  EXPECT_FALSE(desk.profile.saved(Mode::practice));
  EXPECT_TRUE(is_win(best_of(desk.profile.scores(), Mode::practice).at(0).outcome));
  desk.tap(Key::enter);
  EXPECT_EQ(desk.screen(), Screen::heroes);
}

TEST_F(ShortCampaign, AReplayShowsAnOfferWithoutTakingInputUntilItIsTakenOver) {
  reach_level_up();
  choose(desk, "Option 3");
  desk.session.handle(ui::AppRequest::watch_again);
  while (campaign().offer.empty()) {
    desk.pass(20ms);
  }
  desk.pass(a_breath);
  desk.tap(Key::space);
  const Game offered = desk.game();
  ASSERT_TRUE(shows_choice_in_play(desk.context(), offered));
  const ui::Context shown = choice_in_play(desk.context(), offered);
  EXPECT_EQ(shown.focused, "Option 3");
  desk.pass(a_breath);
  desk.point_at(ui::centre_of("Option 1", shown, offered));
  desk.tap(Key::mouse_left);
  EXPECT_EQ(desk.game().hash(), offered.hash());

  desk.click("Take over");
  EXPECT_EQ(desk.screen(), Screen::offer);
}

}  // namespace
}  // namespace cataclysm::support
