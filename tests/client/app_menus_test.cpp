#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"

#include "client/crowded_campaign.hpp"
#include "client/desk.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using input::Key;
using input::key_at;
using testing::HasSubstr;
using ui::Screen;

class Menus : public testing::Test {
 protected:
  void open_controls() {
    desk.click("Settings");
    desk.click("Controls");
  }
  void bind(std::string_view slot, Key key) {
    desk.click(slot);
    desk.tap(key);
  }
  const profile::Settings& settings() const { return desk.session.settings(); }

  ScratchFolder home;
  Desk desk{home};
};

/// The widgets that the four directions lead to from where the screen opens.
std::set<std::string> reachable(const ui::Context& context, const ui::Widgets& widgets) {
  using enum input::Navigation;
  std::vector<ui::Focus> frontier(1);
  frontier.back().follow(context, widgets);
  std::set<std::string> found{frontier.back().name()};
  while (!frontier.empty()) {
    const ui::Focus from = frontier.back();
    frontier.pop_back();
    for (const input::Navigation step : {up, down, left, right}) {
      ui::Focus moved = from;
      moved.navigate(widgets, step);
      if (found.insert(moved.name()).second) {
        frontier.push_back(moved);
      }
    }
  }
  // A page may open with no focus, so that a hurried press chooses nothing.
  found.erase("");
  return found;
}

TEST_F(Menus, EveryWidgetOfEveryPageIsReachedByTheFourDirections) {
  const std::vector<profile::Score> scores(25);
  ui::Context context = desk.context();
  context.scores = scores;
  context.saves = {{ui::Progress{3}, ui::Progress{5}, ui::Progress{7}, ui::Progress{9, true}}};
  const Game climb(with_overrides(*load_rules("ascent"), {"ascent.items.potion.granted=true"}),
                   Seed{1});
  for (const Screen screen : all_of<Screen>()) {
    context.screen = screen;
    const ui::Widgets widgets = widgets_of(context, is_ascents(screen) ? climb : desk.game());
    if (screen != Screen::playing && !is_campaigns(screen)) {
      EXPECT_EQ(reachable(context, widgets).size(), widgets.size()) << key_of(screen);
    }
  }
}

TEST_F(Menus, EveryWidgetOfCampaignsPagesIsReachedByTheFourDirections) {
  const CrowdedCampaign crowded;
  ui::Context context = desk.context();
  context.heroes = crowded.heroes;
  for (const auto& [screen, lobby, game] : crowded.moments) {
    context.screen = screen;
    context.lobby = lobby;
    const ui::Widgets widgets = widgets_of(context, game);
    const std::set<std::string> found = reachable(context, widgets);
    EXPECT_GT(widgets.size(), 3);
    for (const ui::Widget& widget : widgets) {
      EXPECT_EQ(found.contains(widget.name), widget.focusable) << key_of(screen) << widget.name;
    }
  }
}

TEST_F(Menus, GoingBackReturnsTheFocusToWhereItWas) {
  desk.tap(Key::up);
  EXPECT_EQ(desk.context().focused, "Settings");
  desk.tap(Key::space);
  EXPECT_EQ(desk.screen(), Screen::settings);
  desk.tap(Key::escape, 3);
  EXPECT_EQ(desk.screen(), Screen::start);
  EXPECT_EQ(desk.context().focused, "Settings");
}

TEST_F(Menus, ADoubleClickDoesNotPressWhatComesUnderIt) {
  desk.session.handle(profile::Settings{.master_volume = 10});
  open_controls();
  desk.point_at(ui::centre_of("Back", desk.context(), desk.game()) - glm::vec2(60, 0));
  desk.tap(Key::mouse_left, 2);
  EXPECT_EQ(desk.screen(), Screen::settings);
  EXPECT_EQ(settings().master_volume, 10);

  desk.pass(1s);
  desk.tap(Key::mouse_left);
  EXPECT_EQ(settings().master_volume, 80) << "Defaults lies there";
}

TEST_F(Menus, ATypedSeedBeginsThatRunOnce) {
  desk.click("Seed");
  desk.send(input::TextTyped{"Mothё\n"});
  desk.tap(Key::backspace);
  desk.click("s");
  desk.click("Done");
  desk.begin();
  EXPECT_EQ(desk.state().seed, parse_seed("moths"));
  EXPECT_EQ(desk.session.lobby().seed, "");
}

TEST_F(Menus, TheSpaceThatOpensTheSeedPageIsNotTyped) {
  desk.session.handle(ui::Lobby{.seed = "moth"});
  desk.point_at("Seed");
  for (int press = 0; press < 2; ++press) {
    desk.press(Key::space);
    desk.send(input::TextTyped{" "});
    desk.release(Key::space);
  }
  EXPECT_EQ(desk.session.lobby().seed, "moth ");
}

TEST_F(Menus, ASeedThatCannotBeIsExplainedAndNeverUsed) {
  desk.click("Seed");
  desk.send(input::TextTyped{"4294967296"});
  desk.tap(Key::enter);
  EXPECT_EQ(desk.screen(), Screen::seed);
  EXPECT_THAT(desk.session.lobby().seed_fault(), HasSubstr("4294967295"));
  desk.tap(Key::escape);
  EXPECT_EQ(desk.session.lobby().seed, "");
}

TEST_F(Menus, TheDailySeedIsTheWordForTheUtcDate) {
  using namespace std::chrono;
  constexpr sys_days day = 2031y / February / 3;
  EXPECT_EQ(profile::daily_seed(day), "daily-2031-02-03");
  EXPECT_EQ(profile::daily_seed(day - 1s), "daily-2031-02-02");

  desk.click("Seed");
  desk.click("Today's Seed");
  const std::string word = desk.session.lobby().seed;
  EXPECT_THAT(word, testing::StartsWith("daily-2"));
  desk.click("Done");
  desk.begin();
  EXPECT_EQ(desk.state().seed, parse_seed(word));
}

TEST_F(Menus, SettingsChangeByKeysClicksAndDragsAndAreRemembered) {
  desk.click("Settings");
  desk.tap(Key::left, 3);
  desk.click("Reduced flashes");
  desk.click("Quality");
  desk.point_at(ui::centre_of("Game speed", desk.context(), desk.game()) + glm::vec2(60, 0));
  desk.press(Key::mouse_left);
  desk.point_at(glm::vec2(0, 0));
  desk.send(input::Surroundings{.framebuffer = {2000, 1600}, .window = {1000, 800}});
  desk.quit();

  const profile::Settings expected{.master_volume = 50,
                                   .window_width = 1000,
                                   .window_height = 800,
                                   .quality = settings().quality,
                                   .game_speed = 50,
                                   .reduced_flashes = true};
  EXPECT_NE(expected.quality, profile::Quality::automatic);
  EXPECT_EQ(Desk(home).session.settings(), expected);
}

TEST_F(Menus, F11SwitchesFullScreenAnywhere) {
  desk.tap(Key::f11);
  EXPECT_TRUE(settings().full_screen);
  desk.begin();
  desk.tap(Key::f11);
  EXPECT_FALSE(settings().full_screen);
}

TEST_F(Menus, AReboundKeyActsAndItsOldOneDoesNot) {
  open_controls();
  bind("Run right 1", key_at('L'));
  desk.tap(Key::escape, 2);
  desk.begin();
  desk.tap(key_at('D'));
  desk.pass(20ms);
  EXPECT_EQ(desk.state().wizard.position, point(-4, 0));
  desk.tap(key_at('L'));
  desk.pass(20ms);
  EXPECT_EQ(desk.state().wizard.position, point(-3.925, 0));
}

TEST_F(Menus, BindingAKeyThatIsTakenExchangesThemAndSaysSo) {
  open_controls();
  bind("Jump 1", key_at('F'));
  EXPECT_EQ(settings().bindings.action_for(key_at('W')), input::Action::drink);
  EXPECT_EQ(desk.session.lobby().remark, "F was taken from “Drink a potion”, which has W instead.");
}

TEST_F(Menus, BindingCanBeCancelledAndMenuKeysAreRefused) {
  open_controls();
  bind("Jump 1", Key::escape);
  bind("Jump 2", Key::pad_b);
  bind("Jump 3", Key::enter);
  EXPECT_THAT(desk.session.lobby().remark, HasSubstr("kept for menus"));
  desk.click("Pause 1");
  desk.click("Run left 1");
  EXPECT_EQ(desk.screen(), Screen::controls);
  EXPECT_EQ(settings().bindings, input::Bindings::standard());

  bind("Jump 1", Key::erase);
  EXPECT_FALSE(settings().bindings.action_for(key_at('W')));
}

TEST(Gamepads, OneAloneTypesASeedWorksFightsAndQuits) {
  const ScratchFolder home;
  Desk desk(home, {"--set", "night.raid_chance=1"});
  for (const Key key : {Key::pad_down, Key::pad_right, Key::pad_a, Key::pad_down, Key::pad_down,
                        Key::stick_down, Key::pad_a, Key::pad_b, Key::pad_up, Key::pad_a}) {
    desk.tap(key);
  }
  ASSERT_EQ(desk.screen(), Screen::playing);
  EXPECT_EQ(desk.context().score->seed_text().size(), 1);
  EXPECT_FALSE(desk.context().pointer);

  desk.tap(Key::pad_down, 2);
  desk.tap(Key::pad_a);
  EXPECT_EQ(desk.state().stock.lore, 1);
  desk.tap(Key::pad_up, 2);
  desk.tap(Key::pad_a);
  ASSERT_EQ(desk.state().phase, Phase::raid);

  desk.send(input::StickAimed{{0, 1}});
  desk.tap(Key::pad_right_trigger);
  desk.pass(20ms);
  EXPECT_GT(to_double(desk.state().magic.bolts[0].direction.y), 0.99);
  desk.send(input::StickAimed{});
  desk.pass(6s);
  desk.press(Key::pad_right_trigger);
  desk.pass(5s);
  EXPECT_GT(desk.state().banished, 0) << "with the stick at rest, it aims at the nearest";

  for (const Key key : {Key::pad_start, Key::pad_up, Key::pad_a}) {
    desk.tap(key);
  }
  EXPECT_TRUE(desk.session.wants_to_quit());
}

}  // namespace
}  // namespace cataclysm::support
