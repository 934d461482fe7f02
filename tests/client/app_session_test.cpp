#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/desk.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using input::Key;
using input::key_at;
using testing::HasSubstr;
using ui::Screen;

class Playing : public testing::Test {
 protected:
  ScratchFolder home;
};

TEST_F(Playing, NoTimePassesOnTheStartScreenOrInAPause) {
  Desk desk(home);
  desk.pass(1s);
  desk.begin();
  desk.pass(1s);
  desk.tap(Key::escape);
  EXPECT_EQ(desk.screen(), Screen::paused);
  desk.pass(1s);
  EXPECT_EQ(desk.state().tick, 100);
  desk.tap(key_at('P'));
  EXPECT_EQ(desk.screen(), Screen::playing);
}

TEST_F(Playing, LosingTheFocusTheGamepadOrTheWindowPausesAndNothingSticks) {
  Desk desk(home);
  desk.begin();
  for (const input::Event& loss :
       std::vector<input::Event>{input::FocusLost{}, input::GamepadLost{}, input::Surroundings{}}) {
    desk.press(key_at('D'));
    desk.press(Key::stick_right);
    desk.send(loss);
    EXPECT_EQ(desk.screen(), Screen::paused);
    desk.tap(Key::escape);
    desk.pass(1s);
    EXPECT_EQ(desk.state().wizard.position, point(-4, 0));
  }
  EXPECT_EQ(desk.state().tick, 300);
}

TEST_F(Playing, ADirectionHeldOnLeavingAPauseRunsAtOnce) {
  Desk desk(home);
  desk.begin();
  desk.tap(Key::escape);
  desk.press(key_at('D'));
  desk.tap(Key::escape);
  desk.pass(1s);
  EXPECT_EQ(desk.state().wizard.position, point(3.5, 0));
}

TEST_F(Playing, TheWorkPanelClosesOnlyOutsideRaidsAndItsReminderOpensIt) {
  Desk desk(home, {"--set", "night.raid_chance=1"});
  desk.begin();
  desk.tap(key_at('E'));
  EXPECT_FALSE(desk.context().work_panel_open);
  desk.click("Day Work");
  desk.end_phase();
  desk.tap(key_at('E'));
  EXPECT_TRUE(desk.context().work_panel_open);
}

TEST_F(Playing, ARunOfClicksOnEndDayEndsOnePhase) {
  Desk desk(home, {"--set", "night.raid_chance=0"});
  desk.begin();
  for (int click = 0; click < 5; ++click) {
    desk.click("End day");
    desk.pass(200ms);
  }
  EXPECT_EQ(desk.state().phase, Phase::quiet);
  EXPECT_EQ(desk.state().day, 1);
  desk.end_phase();
  EXPECT_EQ(desk.state().day, 2);
}

TEST_F(Playing, AClickMeantAsACastDoesNotEndTheDayAfterARaid) {
  Desk desk(home,
            {"--seed", "1", "--set", "night.raid_chance=1", "--set", "spells.moon_ward.range=40",
             "--set", "spells.moon_ward.damage=1000", "--set", "spells.moon_ward.mana=0"});
  desk.begin();
  desk.tap(key_at('2'));
  desk.end_phase();
  desk.press(Key::mouse_left);
  while (desk.state().phase == Phase::raid) {
    desk.pass(20ms);
  }
  desk.click("End day");
  EXPECT_EQ(desk.state().phase, Phase::day);
}

TEST_F(Playing, AClickOnAPanelNeverCasts) {
  Desk desk(home, {"--set", "night.raid_chance=1"});
  profile::Settings settings;
  settings.bindings.add(input::Action::cast, Key::mouse_right);
  desk.session.handle(settings);
  desk.begin();
  desk.end_phase();
  for (const glm::vec2 on_panel : {glm::vec2(100, 100), glm::vec2(1050, 30), glm::vec2(640, 704)}) {
    desk.point_at(on_panel);
    desk.tap(Key::mouse_right);
    desk.tap(Key::mouse_left);
    desk.pass(20ms);
    EXPECT_EQ(desk.state().magic.bolts.size(), 0);
  }
  desk.point_at(glm::vec2(640, 300));
  desk.tap(Key::mouse_left);
  desk.pass(20ms);
  EXPECT_EQ(desk.state().magic.bolts.size(), 1);
}

TEST_F(Playing, ClicksLandUnderThePointerAtAnyPixelDensity) {
  for (const float density : {1.F, 1.5F, 2.F}) {
    const ScratchFolder fresh;
    Desk desk(fresh);
    desk.send(
        input::Surroundings{.framebuffer = glm::vec2(Desk::size) * density, .window = Desk::size});
    desk.begin();
    // Where "Research spell" is in a window of 1280 by 720.
    desk.send(input::PointerMoved{glm::vec2(100, 574) / glm::vec2(Desk::size)});
    desk.tap(Key::mouse_left);
    EXPECT_EQ(desk.state().stock.lore, 1) << density;
  }
}

TEST_F(Playing, ClicksLandUnderThePointerInAWindowOfAnyShape) {
  for (const glm::ivec2 size :
       {glm::ivec2(2520, 1080), glm::ivec2(1024, 768), glm::ivec2(800, 600)}) {
    const ScratchFolder fresh;
    Desk desk(fresh);
    desk.send(input::Surroundings{.framebuffer = size, .window = size});
    desk.begin();
    // The panel keeps to the bottom left corner, and grows with the window's height.
    desk.point_at(glm::vec2(100, 574) * static_cast<float>(size.y) / 720.F);
    desk.tap(Key::mouse_left);
    EXPECT_EQ(desk.state().stock.lore, 1) << size.x;
  }
}

TEST_F(Playing, AStickThatIsLetGoInAnotherWindowAimsNoLonger) {
  Desk desk(home);
  desk.begin();
  desk.send(input::StickAimed{{1, 0}});
  ASSERT_TRUE(desk.context().world_aim);
  desk.send(input::FocusLost{});
  desk.tap(Key::pad_start);
  ASSERT_EQ(desk.screen(), Screen::playing);
  EXPECT_FALSE(desk.context().world_aim);
}

TEST_F(Playing, AWindowThatIsLeftAtItsDefeatDoesNotClearAnothersSave) {
  const std::vector<std::string> doomed{"--set", "start.sanity=1", "--set", "night.raid_chance=1"};
  Desk lost(home, doomed);
  lost.begin();
  lost.end_phase();
  lost.pass(3s);
  ASSERT_EQ(lost.screen(), Screen::defeat);
  lost.profile.finish_writing();
  Desk other(home, doomed);
  other.begin();
  other.quit();
  lost.quit();
  EXPECT_TRUE(Desk(home).profile.saved(profile::Mode::practice));
}

TEST_F(Playing, ANewRunKeepsTheRulesAndRecordsToAFileOfItsOwn) {
  Desk desk(home, {"--set", "start.sanity=1", "--set", "night.raid_chance=1", "--record",
                   home.path("run.json")});
  desk.begin();
  desk.end_phase();
  desk.tap(Key::escape);
  desk.pass(3s);
  EXPECT_EQ(desk.screen(), Screen::defeat);
  desk.tap(Key::space);
  EXPECT_EQ(desk.screen(), Screen::defeat) << "a late jump leaves the score up";

  desk.click("New Run");
  EXPECT_EQ(desk.screen(), Screen::playing);
  desk.quit();
  EXPECT_EQ(load_replay(home.path("run.json")).last_state().outcome, Outcome::sanity);
  EXPECT_EQ(load_replay(home.path("run-2.json")).last_state().wizard.sanity, Points::whole(1));
}

TEST_F(Playing, GameSpeedChangesOnlyHowFastTicksCome) {
  Desk desk(home);
  desk.session.handle(profile::Settings{.game_speed = 70});
  desk.begin();
  desk.pass(2s);
  EXPECT_EQ(desk.state().tick, 140);
}

TEST(Options, MistakesAreNamed) {
  const auto complaint_about = [](const std::vector<std::string>& arguments) {
    return complaint([&] { app::read_options(arguments); });
  };
  EXPECT_THAT(complaint_about({"--size", "1280"}), HasSubstr("--size: expected a size from"));
  EXPECT_THAT(complaint_about({"--size", "0x0"}), HasSubstr("--size: expected a size from"));
  EXPECT_THAT(complaint_about({"--at", "5"}), HasSubstr("needs --screenshot"));
  EXPECT_THAT(complaint_about({"--screenshot", "x", "--page", "setings"}),
              HasSubstr(R"(did you mean "settings"?)"));
  EXPECT_THAT(complaint_about({"--replay", "x", "--seed", "1"}),
              HasSubstr("cannot go with --replay"));
  EXPECT_THAT(complaint_about({"--wacth", "steady"}), HasSubstr("did you mean --watch?"));
  EXPECT_THROW(app::read_options({"--record", "/no/such/folder/run"}), WriteError);
}

}  // namespace
}  // namespace cataclysm::support
