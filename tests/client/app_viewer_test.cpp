#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "client/desk.hpp"
#include "support/process.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using input::Key;
using input::key_at;
using ui::Screen;

class Watching : public testing::Test {
 protected:
  std::int64_t tick() const { return desk.context().viewing->tick; }

  ScratchFolder home;
  Desk desk{home, {"--watch", "steady", "--seed", "3", "--record", home.path("bot.json")}};
};

TEST_F(Watching, ABotPlaysAsInTheSimulatorWhateverThePlayerPresses) {
  Game simulated(classic(), Seed{3});
  Bot bot(load_policy("steady"), Seed{3});
  play(simulated, bot);

  desk.press(key_at('A'));
  desk.tap(key_at('2'));
  desk.pass(400s, 100ms);
  EXPECT_EQ(desk.screen(), Screen::defeat);
  EXPECT_EQ(desk.game().hash(), simulated.hash());
  EXPECT_EQ(load_replay(home.path("bot.json")).last_state().tick, simulated.state().tick);
  EXPECT_TRUE(desk.profile.scores().empty());
}

TEST_F(Watching, ABotsDayIsSlowedEnoughToFollow) {
  desk.pass(1s);
  EXPECT_EQ(desk.state().phase, Phase::day);
  EXPECT_EQ(desk.state().actions, 2);
}

TEST_F(Watching, PausesAndChangesSpeed) {
  desk.tap(Key::page_down);
  ASSERT_EQ(desk.state().phase, Phase::raid);
  const std::int64_t dusk = tick();
  desk.tap(Key::space);
  desk.pass(1s);
  EXPECT_EQ(tick(), dusk);

  desk.click("Play or pause");
  desk.tap(Key::up, 2);
  desk.pass(1s);
  EXPECT_EQ(tick(), dusk + 400);
  desk.tap(Key::down, 20);
  desk.pass(1s);
  EXPECT_EQ(tick(), dusk + 425);
}

TEST_F(Watching, SeeksByKeysAndByDraggingTheTimeline) {
  desk.tap(Key::right, 3);
  desk.tap(Key::left);
  EXPECT_EQ(tick(), 1000);
  desk.tap(Key::page_up, 3);
  EXPECT_EQ(tick(), 0);

  const std::int64_t last = desk.context().viewing->last_tick;
  desk.point_at("Timeline");
  desk.press(Key::mouse_left);
  EXPECT_NEAR(static_cast<double>(tick()), static_cast<double>(last) / 2, 1);
  desk.point_at(glm::vec2(5000, 0));
  EXPECT_EQ(desk.state().phase, Phase::over);
  desk.release(Key::mouse_left);
  desk.point_at(glm::vec2(0, 0));
  EXPECT_EQ(tick(), last);
}

TEST(Replays, ThePhaseKeysStopAtEachPhaseEvenWhereSeveralShareATick) {
  const ScratchFolder home;
  Desk desk(home, {"--watch", "idle", "--set", "night.raid_chance=0"});
  std::string visited;
  for (const Key key :
       {Key::page_down, Key::page_down, Key::page_down, Key::page_up, Key::page_up}) {
    desk.tap(key);
    visited += std::to_string(desk.state().day) + key_of(desk.state().phase).front();
  }
  EXPECT_EQ(visited, "1q2d2q2d1q");
}

TEST_F(Watching, TheScoreAtTheEndLeadsBackToTheViewer) {
  desk.tap(Key::page_down, 200);
  desk.pass(3s);
  ASSERT_EQ(desk.screen(), Screen::defeat);
  desk.tap(Key::escape);
  desk.pass(3s);
  desk.tap(key_at('T'));
  EXPECT_EQ(desk.screen(), Screen::playing);
  EXPECT_TRUE(desk.context().viewing) << "a lost run cannot be taken over";
}

TEST_F(Watching, TakeOverHandsOverTheVeryMomentAsAPracticeRun) {
  desk.tap(Key::right, 9);
  desk.pass(330ms, 10ms);
  const StateHash handed = desk.game().hash();
  desk.click("Take over");
  EXPECT_FALSE(desk.context().viewing);
  EXPECT_EQ(desk.game().hash(), handed);
  EXPECT_EQ(desk.profile.saved(profile::Mode::practice)->hash(), handed);
  EXPECT_FALSE(desk.profile.saved(profile::Mode::classic));

  const Length before = desk.state().wizard.position.x;
  desk.press(Key::right);
  desk.pass(3s);
  EXPECT_GT(desk.state().wizard.position.x, before);

  desk.tap(Key::escape);
  const StateHash left = desk.game().hash();
  desk.click("Main Menu");
  EXPECT_EQ(desk.session.lobby().mode, profile::Mode::classic);
  desk.click("Continue Practice");
  EXPECT_EQ(desk.game().hash(), left);
}

TEST(Replays, RefusedCastsAndOpenedMenusPlayBackTheSameAtAnySpeedWithSeeks) {
  const ScratchFolder home;
  Desk desk(home, {"--seed", "1", "--set", "night.raid_chance=1"});
  desk.begin();
  desk.point_at(glm::vec2(900, 400));
  desk.pass(1s);
  desk.tap(Key::mouse_left);
  desk.tap(key_at('3'));
  desk.end_phase();
  for (int round = 0; round < 6; ++round) {
    desk.point_at(glm::vec2(200 * round, 450));
    desk.press(Key::mouse_left);
    desk.pass(3s);
    desk.tap(Key::escape);
    desk.click("Settings");
    desk.pass(1s);
    desk.tap(Key::escape, 2);
  }
  const StateHash played = desk.game().hash();
  desk.tap(Key::escape);
  desk.click("Main Menu");
  desk.click("Replays");
  desk.click("Run 1");

  for (int speed = 0; speed < 7; ++speed) {
    desk.tap(Key::left, 9);
    desk.tap(Key::down, 9);
    desk.tap(Key::up, speed);
    desk.pass(1s);
    desk.tap(Key::right, 2);
    desk.tap(Key::left);
    desk.pass(90s, 250ms);
    EXPECT_EQ(desk.game().hash(), played) << speed;
    EXPECT_EQ(desk.context().viewing->title, "End of the replay");
  }
}

TEST(Watch, ShowsTheVeryRunThatTheSimulatorPlays) {
  const support::ScratchFolder home;
  const std::string save = home.path("day3.json");
  support::run({CATACLYSM_SIMULATOR, "trace", "--max-days", "2", "--save", save});
  support::Words question{"--from",  save,      "--ban",  "brew", "--set",   "policy.post=6",
                          "--skill", "average", "--seed", "9",    "--record"};

  support::Words in_simulator{CATACLYSM_SIMULATOR, "trace", "--policy", "steady"};
  in_simulator.insert(in_simulator.end(), question.begin(), question.end());
  in_simulator.push_back(home.path("simulated.json"));
  ASSERT_EQ(support::run(in_simulator).status, 0);
  question.insert(question.end(), {home.path("watched.json"), "--watch", "steady"});
  const Desk desk(home, question);
  EXPECT_EQ(home.read("watched.json"), home.read("simulated.json"));
}

}  // namespace
}  // namespace cataclysm::support
