// It needs a display of its own. CTest gives it one with xvfb-run.

#include <chrono>
#include <csignal>
#include <functional>
#include <stdexcept>

#include <gtest/gtest.h>

#include "cataclysm/replay.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "scene/diorama/framing.hpp"
#include "simulator/simulator.hpp"
#include "window/game_window.hpp"

namespace cataclysm::support {
namespace {

using namespace std::chrono_literals;

/// The only monster is a swift ghost, which comes at once. A punch slays it, and gains a level.
constexpr std::string_view short_climb = R"({
  "extends": "ascent",
  "ascent": {
    "moving": { "pace": 10 },
    "population": { "most": 0 },
    "lingering": { "after": 1, "every": 3600 },
    "monsters": { "ghost": { "speed": 2, "mind": 1, "hp": 1, "xp": 3 } }
  }
})";

/// Repeats `act` until the trace has `line`: the game ignores a press that comes too soon, and
/// pauses after a stall.
void insist(GameWindow& window, const std::string& line, const std::function<void()>& act) {
  const bool heard = eventually([&] {
    if (window.command("getwindowname").find("Paused") != std::string::npos) {
      GameWindow::tap("p");
    } else {
      act();
    }
    return window.has_line_within(line, 1s);
  });
  if (!heard) {
    throw std::runtime_error("no " + line + " in:\n" + window.process().out());
  }
}

TEST(Window, AFightAndAFloorOfAscentArePlayedAndReplayInTheSimulator) {
  const ScratchFolder folder;
  const std::string rules = folder.write("short.json", short_climb);
  const std::string recording = folder.path("run.json");
  const Game start(load_rules(rules), Seed{1});
  const Floor& floor = start.state().ascent.floor;
  const glm::vec2 ladder = scene::floor_camera(floor.open, GameWindow::size)
                               .to_pixel(scene::on_floor({floor.ladder.x, floor.ladder.y}));

  GameWindow window(folder, {"--rules", rules, "--seed", "1", "--record", recording});
  insist(window, R"("event": "slay")", [] { GameWindow::tap("Return"); });
  insist(window, R"("talent": "mind")", [] { GameWindow::tap("2"); });
  window.point_at(ladder);
  insist(window, R"("event": "floor", "floor": 2)", [] { GameWindow::click(); });
  window.process().signal(SIGTERM);
  EXPECT_EQ(window.process().wait().status, 0);

  const Game saved = load_save(folder.path("cataclysm-tower/practice.save.json"));
  EXPECT_EQ(saved.state().ascent.floor.number, 2);
  EXPECT_EQ(load_replay(recording).last_game().hash(), saved.hash());
  const Finished replayed = simulate({"replay", recording});
  EXPECT_EQ(replayed.status, 0) << replayed.out << replayed.err;
}

}  // namespace
}  // namespace cataclysm::support
