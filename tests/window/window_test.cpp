// These tests need a display of their own. CTest gives them one with xvfb-run.

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cataclysm/playback.hpp"

#include "render/image.hpp"
#include "simulator/simulator.hpp"
#include "window/game_window.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using ui::Screen;

/// Its first night is quiet, and its second a raid.
constexpr const char* quiet_then_raid = "1";

constexpr glm::vec2 field_left{60, 380};
constexpr glm::vec2 field_right{740, 380};

void work_by_day(GameWindow& window) {
  window.click("Research spell");
  window.await_line(R"("action": "research")");
  window.click("Research spell");
  window.await_line(R"("action": "research")");
  GameWindow::tap("f");
  window.await_line(R"("event": "drink")");
  window.click("Brew potion");
  window.await_line(R"("action": "brew")");
  window.end_phase();
}

void cast_each_spell(GameWindow& window) {
  window.point_at(field_right);
  GameWindow::hold_button();
  window.await_line(R"("spell": "ember_bolt")");
  window.await_line(R"("spell": "ember_bolt")");
  GameWindow::release_button();

  window.click("Moon Ward");
  window.point_at(field_left);
  GameWindow::hold_button();
  window.await_line(R"("spell": "moon_ward")");
  GameWindow::tap("3");
  window.await_line(R"("spell": "void_lance")");
  GameWindow::release_button();
}

std::vector<SpellCast> casts_in(const std::string& recording) {
  EventLog log;
  for (Playback playback(load_replay(recording)); !playback.finished();) {
    playback.step(&log);
  }
  std::vector<SpellCast> casts;
  for (const Event& event : log.events()) {
    if (const auto* cast = std::get_if<SpellCast>(&event)) {
      casts.push_back(*cast);
    }
  }
  return casts;
}

TEST(Window, AWholeRunOfClassicIsPlayedAndReplaysInTheSimulatorToTheSameHash) {
  const ScratchFolder folder;
  const std::string recording = folder.path("run.json");
  GameWindow window(folder, {"--seed", quiet_then_raid, "--record", recording});
  window.click(Screen::start, "Begin Day One");
  window.await_title("Day 1");
  work_by_day(window);
  window.await_line(R"("kind": "quiet")");
  window.end_phase();
  window.await_title("Day 2");
  window.end_phase();
  window.await_line(R"("phase": "raid")");
  cast_each_spell(window);

  const json end = json::parse(window.await_line(R"("event": "end")"));
  window.await_title("Defeat");
  window.click(Screen::defeat, "New Run");
  window.await_title("Day 1");
  GameWindow::tap("Escape");
  window.await_title("Paused");
  window.click(Screen::paused, "Quit");
  EXPECT_EQ(window.process().wait().status, 0);

  const Finished replayed = simulate({"replay", recording, "--format", "json"});
  EXPECT_EQ(replayed.status, 0) << replayed.out << replayed.err;
  EXPECT_EQ(json::parse(replayed.out)["hash"], end["hash"]);
  const std::vector<SpellCast> casts = casts_in(recording);
  EXPECT_GT(to_double(casts.front().direction.x), 0.9) << "the pointer was to the right";
  EXPECT_LT(to_double(casts.back().direction.x), -0.9) << "the pointer was to the left";
}

/// A recording's commands, runs and jumps, in a word each.
std::vector<std::string> inputs_in(const std::string& recording) {
  const json inputs = json::parse(recording)["inputs"];
  std::vector<std::string> words;
  for (const json& input : inputs) {
    for (const char* key : {"work", "spell", "command", "jump", "move"}) {
      if (input.contains(key) && input[key] != "stand") {
        words.emplace_back(input[key].is_string() ? input[key].get<std::string>() : key);
        break;
      }
    }
  }
  return words;
}

TEST(Window, EveryKeyDoesItsJob) {
  const ScratchFolder folder;
  GameWindow window(
      folder, {"--set", "start.lore=2", "--set", "start.potions=20", "--set", "potion.sanity=0",
               "--set", "night.raid_chance=0", "--record", folder.path("run.json")});
  GameWindow::tap("Return");
  window.await_title("Day 1");
  // The potion shows in the trace, and so tells that the key before it has had its tick.
  for (const char* key : {"a", "d", "Left", "Right", "w", "Up", "space", "2", "3", "1", "q"}) {
    GameWindow::tap(key);
    GameWindow::tap("f");
    window.await_line(R"("event": "drink")");
  }
  for (const char* key : {"e", "e", "Tab", "Return", "shift+Tab", "Return"}) {
    GameWindow::tap(key);
  }
  window.await_line(R"("kind": "quiet")");
  GameWindow::lose_focus();
  window.await_title("Paused");
  window.focus();
  GameWindow::tap("Up");
  GameWindow::tap("space");
  ASSERT_EQ(window.process().wait().status, 0);

  EXPECT_THAT(
      inputs_in(folder.read("run.json")),
      testing::ElementsAre("left", "right", "left", "right", "jump", "jump", "jump", "moon_ward",
                           "void_lance", "ember_bolt", "cycle_spell", "brew", "end_day"));
}

TEST(Window, AScreenshotShowsTheSceneTheSameWayEachTime) {
  const ScratchFolder folder;
  const auto shoot = [&folder](const std::string& tick) {
    const Finished finished =
        run(game_command(folder, {"--watch", "steady", "--seed", "3", "--size", "640x480",
                                  "--screenshot", folder.path("shot.png"), "--at", tick}));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return folder.read("shot.png");
  };
  const std::string png = shoot("900");
  const render::Image image = render::decode_png(png);
  EXPECT_EQ(image.size, glm::ivec2(640, 480));
  EXPECT_GT(std::set(image.pixels.begin(), image.pixels.end()).size(), 200)
      << "it is blank or murky";
  EXPECT_TRUE(shoot("900") == png);
  EXPECT_FALSE(shoot("950") == png);
}

TEST(Window, WithoutADisplayOrWithTooOldAnOpenGlItSaysWhatIsMissing) {
  const ScratchFolder home;
  const auto start_with = [&home](const std::string& variable) {
    Words command = game_command(home, {});
    command.insert(command.begin() + 1, {"-u", "WAYLAND_DISPLAY", variable});
    return run(command);
  };
  const Finished headless = start_with("DISPLAY=");
  EXPECT_EQ(headless.status, 2);
  EXPECT_THAT(headless.err, HasSubstr("no display"));

  const Finished old = start_with("MESA_GL_VERSION_OVERRIDE=2.1");
  EXPECT_EQ(old.status, 2);
  EXPECT_THAT(old.err, HasSubstr("needs OpenGL 3.3"));
}

}  // namespace
}  // namespace cataclysm::support
