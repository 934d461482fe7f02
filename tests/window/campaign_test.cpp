// It needs a display of its own. CTest gives it one with xvfb-run.

#include <chrono>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cataclysm/replay.hpp"
#include "cataclysm/rules_file.hpp"

#include "app/press_guard.hpp"
#include "simulator/simulator.hpp"
#include "support/short_campaign.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "window/game_window.hpp"

namespace cataclysm::support {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using ui::Screen;

/// Plays through the window. A second game keeps in step, only to tell where the buttons lie.
class Campaigner {
 public:
  Campaigner(GameWindow& window, Game game) : window_(window), game_(std::move(game)) {}

  /// Clicks the button that gives `command`, and waits for the trace to tell of `event`.
  void give(const Command& command, const std::string& event) {
    const std::string line = R"("event": ")" + event + '"';
    window_.point_at(place_of(command));
    // The game ignores a press that comes in a hurry, and drops one that comes in a stall.
    const bool heard = eventually([&] {
      std::this_thread::sleep_for(hesitation_ + 50ms);
      GameWindow::click();
      return window_.has_line_within(line, 10s);
    });
    if (!heard) {
      throw std::runtime_error("no " + event + " in:\n" + window_.process().out());
    }
    game_.apply(command);
    hesitation_ = app::PressGuard::after_press;
  }

  /// By the keyboard, on the plinth that the game suggests.
  void play_first_card() {
    GameWindow::tap("1");
    GameWindow::tap("Return");
    window_.await_line(R"("event": "play")");
    game_.apply(PlayCard{CardId{0}, PlinthId{0}});
  }

  void fight_until(const std::string& title) {
    give(Proceed{}, "wave");
    while (game_.awaits() == Awaits::time) {
      game_.tick({});
    }
    window_.await_title(title);
    hesitation_ = app::PressGuard::after_fight;
  }

 private:
  glm::vec2 place_of(const Command& command) const {
    const ui::Context context{.screen = ui::screen_for(game_),
                              .surroundings = {.framebuffer = GameWindow::size}};
    for (const ui::Widget& widget : widgets_of(context, game_)) {
      const auto* const given = widget.request ? std::get_if<Command>(&*widget.request) : nullptr;
      if (given != nullptr && *given == command) {
        return centre_of(widget.name, context, game_);
      }
    }
    throw std::out_of_range("no button gives the command");
  }

  GameWindow& window_;
  Game game_;
  app::PressGuard::Span hesitation_{};
};

TEST(Window, AWholeCampaignIsPlayedAndReplaysInTheSimulatorToTheSameHash) {
  const ScratchFolder folder;
  const std::string rules = folder.write("short.json", short_campaign);
  const std::string recording = folder.path("run.json");
  GameWindow window(folder, {"--rules", rules, "--seed", "1", "--record", recording});
  window.click(Screen::start, "Begin Day One");
  window.await_title("Heroes");
  for (const char* key : {"Right", "Return", "Return"}) {
    GameWindow::tap(key);
  }
  window.await_title("Day 1");

  Campaigner player(window, Game(load_rules(rules, {"campaign.hero=warden"}), Seed{1}));
  player.give(EndDay{}, "night");
  player.play_first_card();
  player.fight_until("Offer");
  player.give(Choose{1}, "boon");
  player.fight_until("Offer");
  player.give(Choose{0}, "card");
  player.give(Choose{2}, "relic");
  player.give(Buy{Shelf::equipment, 0}, "equipment");
  player.give(Proceed{}, "map");
  player.give(EndDay{}, "night");
  player.fight_until("Ending");

  const json end = json::parse(window.await_line(R"("event": "end")"));
  window.click(Screen::defeat, "New Run");
  window.await_title("Heroes");
  const Game last = load_replay(recording).last_game();
  const Campaign& campaign = last.state().campaign;
  EXPECT_EQ(last.state().outcome, Outcome::dominant_win);
  EXPECT_EQ(last.campaign().value().hero().name, "warden");
  EXPECT_EQ(campaign.story.bosses_banished, 1);
  EXPECT_EQ(campaign.deck.size(), 5);
  EXPECT_EQ(campaign.relics.size(), 1);
  EXPECT_EQ(campaign.shards, 95);

  const Finished replayed = simulate({"replay", recording, "--format", "json"});
  EXPECT_EQ(replayed.status, 0) << replayed.out << replayed.err;
  EXPECT_EQ(json::parse(replayed.out)["hash"], end["hash"]);
}

}  // namespace
}  // namespace cataclysm::support
