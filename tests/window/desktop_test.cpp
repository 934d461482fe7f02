// How the game gets on with the desktop around it. These tests need a display of their own.

#include <glad/gl.h>

#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/save.hpp"

#include "app/presenter.hpp"
#include "app/window.hpp"
#include "client/desk.hpp"
#include "window/game_window.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;

/// X's code for the key where a US keyboard has A.
constexpr const char* code_of_a = "38";

class Desktop : public testing::Test {
 protected:
  void write_settings(std::string_view text) const {
    std::filesystem::create_directory(home.path("cataclysm-tower"));
    home.write("cataclysm-tower/settings.json", text);
  }

  Game saved() const { return load_save(home.path("cataclysm-tower/classic.save.json")); }

  /// As logging out does or, with SIGHUP, closing the terminal.
  static void terminate(GameWindow& window, int signal = SIGTERM) {
    window.process().signal(signal);
    const Finished finished = window.process().wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  static bool comes_to_size(const GameWindow& window, const std::string& size) {
    return eventually(
        [&] { return window.command("getwindowgeometry").find(size) != std::string::npos; });
  }

  void TearDown() override { run({"setxkbmap", "us"}); }

  ScratchFolder home;
};

TEST_F(Desktop, ATerminatedGameIsSavedAndContinues) {
  {
    GameWindow window(home, {});
    GameWindow::tap("Return");
    window.await_title("Day 1");
    window.click("Research spell");
    window.await_line(R"("action": "research")");
    terminate(window, SIGHUP);
  }
  const Game left = saved();
  EXPECT_EQ(left.state().stock.lore, 1);

  GameWindow window(home, {});
  GameWindow::tap("Return");
  EXPECT_THAT(window.await_line(R"("event": "status")"), HasSubstr(R"("lore": 1)"));
}

TEST_F(Desktop, KeysBindByPositionAndAreLabelledByLayout) {
  for (const auto& [layout, label] : {std::pair("fr", "Q"), {"ru", "Ф"}}) {
    ASSERT_EQ(run({"setxkbmap", layout}).status, 0);
    EXPECT_EQ(app::Window({.size = {64, 64}, .visible = false})
                  .surroundings()
                  .labels.of(input::key_at('A')),
              label);

    std::filesystem::remove_all(home.path("cataclysm-tower"));
    GameWindow window(home, {});
    GameWindow::tap("Return");
    window.await_title("Day 1");
    GameWindow::tap(code_of_a);
    window.click("Drink potion");
    window.await_line(R"("event": "drink")");
    terminate(window);
    EXPECT_LT(saved().state().wizard.position.x, Length::whole(-4)) << layout;
  }
}

TEST_F(Desktop, ASizeOrMonitorThatIsNotThereStillGivesAUsableWindow) {
  for (const char* settings : {R"({"window_width": 8000, "window_height": 8000})",
                               R"({"full_screen": true, "monitor": 9})", ""}) {
    write_settings(settings);
    const GameWindow window(home, {}, false);
    EXPECT_TRUE(comes_to_size(window, "1280x720")) << settings;
    GameWindow::tap("Up");
    GameWindow::tap("Return");
    window.await_title("Settings");
  }
}

TEST_F(Desktop, SafeModeIgnoresTheDisplaySettingsAndLeavesThemAsTheyAre) {
  constexpr std::string_view settings = R"({"window_width": 700, "window_height": 500})";
  write_settings(settings);
  GameWindow window(home, {"--safe-mode"}, false);
  EXPECT_TRUE(comes_to_size(window, "1280x720"));
  terminate(window);
  EXPECT_EQ(home.read("cataclysm-tower/settings.json"), settings);
}

TEST_F(Desktop, AResizedWindowIsRemembered) {
  {
    GameWindow window(home, {}, false);
    window.command("windowsize", {"900", "500"});
    ASSERT_TRUE(comes_to_size(window, "900x500"));
    GameWindow::tap("Return");
    window.await_title("Day 1");
    terminate(window);
  }
  EXPECT_TRUE(comes_to_size(GameWindow(home, {}, false), "900x500"));
}

TEST_F(Desktop, MinimisedAndBackThereIsNoOpenGlErrorOnAnyScreen) {
  const app::Window window({.size = {640, 480}, .visible = false});
  Desk desk(home);
  app::Presenter presenter(desk.session, nullptr, scene::Quality::low);
  desk.begin();
  for (const ui::Screen screen : all_of<ui::Screen>()) {
    for (const input::Surroundings& surroundings : {input::Surroundings{}, window.surroundings()}) {
      desk.send(surroundings);
      ui::Context context = desk.context();
      context.screen = screen;
      presenter.update(context, {}, 1s);
      presenter.draw(context);
      EXPECT_EQ(glGetError(), GL_NO_ERROR) << key_of(screen);
    }
  }
}

TEST_F(Desktop, WithoutASoundDeviceItPlaysSilentlyAndSaysSo) {
  Words command = game_command(home, {"--size", "640x480"});
  command[1] = "ALSOFT_DRIVERS=none";
  Process game(command);
  EXPECT_TRUE(eventually([&] { return game.err().find("no sound device") != std::string::npos; }));
  EXPECT_TRUE(
      eventually([] { return run({"xdotool", "search", "--name", "Tower - Start"}).status == 0; }));
}

}  // namespace
}  // namespace cataclysm::support
