#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/playback.hpp"
#include "cataclysm/save.hpp"

#include "client/desk.hpp"

namespace cataclysm::support {
namespace {

using input::Key;
using profile::Mode;
using testing::HasSubstr;
using ui::Screen;

/// Its first night is quiet, and its second a raid.
constexpr const char* quiet_then_raid = "1";

class Saving : public testing::Test {
 protected:
  /// Quits in the middle of a raid, and gives the game as it then was.
  Game play_and_quit() const {
    Desk desk(home, {"--seed", quiet_then_raid});
    desk.begin();
    for (int phase = 0; phase < 3; ++phase) {
      desk.end_phase();
    }
    desk.point_at(glm::vec2(1000, 450));
    desk.press(Key::mouse_left);
    desk.pass(7s);
    desk.quit();
    return desk.game();
  }

  static void lose(Desk& desk) {
    while (desk.screen() != Screen::defeat) {
      if (desk.game().awaits() == Awaits::decision) {
        desk.end_phase();
      }
      desk.pass(2s, 1s);
    }
  }

  ScratchFolder home;
};

TEST_F(Saving, EachChangeOfPhaseIsSaved) {
  Desk desk(home, {"--seed", quiet_then_raid});
  desk.begin();
  for (const Phase phase : {Phase::quiet, Phase::day, Phase::raid}) {
    desk.end_phase();
    desk.profile.finish_writing();
    const Game saved = load_save(home.path("data/classic.save.json"));
    EXPECT_EQ(saved.state().phase, phase);
    EXPECT_EQ(saved.hash(), desk.game().hash());
  }
}

TEST_F(Saving, ContinueResumesExactlyAfterACountdownAndKeepsOneRecording) {
  const Game left = play_and_quit();
  Desk desk(home);
  EXPECT_EQ(desk.context().focused, "Continue");
  desk.tap(Key::enter);
  desk.pass(1s);
  EXPECT_GT(desk.context().countdown, 0);
  EXPECT_EQ(desk.game().hash(), left.hash());

  lose(desk);
  ASSERT_EQ(desk.profile.scores().size(), 1);
  Playback playback(desk.profile.recording_of(desk.profile.scores().front()).value());
  EXPECT_EQ(playback.tick(), 0);
  while (!playback.finished()) {
    playback.step();
  }
  EXPECT_EQ(playback.game().hash(), desk.game().hash());
  EXPECT_TRUE(playback.partings().empty());
}

TEST_F(Saving, ContinueWorksWithoutTheRecording) {
  const Game left = play_and_quit();
  std::filesystem::remove_all(home.path("data/runs"));
  Desk desk(home);
  desk.click("Continue");
  EXPECT_EQ(desk.game().hash(), left.hash());
}

TEST_F(Saving, DefeatClearsTheSaveAndListsTheRun) {
  {
    Desk desk(home, {"--seed", "Moth"});
    desk.begin();
    lose(desk);
    desk.quit();
  }
  const Desk desk(home);
  EXPECT_FALSE(desk.profile.saved(Mode::classic));
  const std::vector<profile::Score> best = best_of(desk.profile.scores(), Mode::classic);
  ASSERT_EQ(best.size(), 1);
  EXPECT_EQ(best.front().seed_text(), "Moth");
  EXPECT_NE(best.front().outcome, Outcome::none);
}

TEST_F(Saving, ANewRunAsksBeforeItReplacesASavedOneAndLeavesItsReplay) {
  const Game left = play_and_quit();
  Desk desk(home);
  desk.begin();
  EXPECT_EQ(desk.screen(), Screen::abandon);
  desk.tap(Key::enter);
  EXPECT_EQ(desk.profile.saved(Mode::classic)->hash(), left.hash());

  desk.pass(1s);
  desk.begin();
  desk.click("Begin Anew");
  EXPECT_EQ(desk.profile.saved(Mode::classic)->state().tick, 0);
  const profile::Score old = latest_of(desk.profile.scores(), Mode::classic).back();
  EXPECT_EQ(desk.profile.recording_of(old)->last_state().tick, left.state().tick);
}

TEST_F(Saving, ChangedRulesArePracticeAndLeaveClassicAlone) {
  const Game left = play_and_quit();
  Desk desk(home, {"--set", "start.lore=50"});
  desk.begin();
  lose(desk);
  EXPECT_EQ(best_of(desk.profile.scores(), Mode::practice).size(), 1);
  EXPECT_EQ(best_of(desk.profile.scores(), Mode::classic).size(), 0);

  desk.click("Main Menu");
  desk.click("Continue");
  EXPECT_EQ(desk.game().hash(), left.hash());
}

TEST_F(Saving, ADamagedSaveIsToldOfAndItsBackupContinues) {
  const Game left = play_and_quit();
  home.write("data/classic.save.json", "");
  Desk desk(home);
  EXPECT_EQ(desk.screen(), Screen::trouble);
  EXPECT_THAT(desk.context().trouble.cause, HasSubstr("classic.save.json"));
  desk.tap(Key::enter);
  desk.click("Continue");
  EXPECT_EQ(desk.game().hash(), left.hash());
}

TEST_F(Saving, AFailureIsToldOnceInAPauseAndAgainOnQuitting) {
  home.write("data", "a file where the folder should be");
  Desk desk(home, {"--seed", quiet_then_raid});
  desk.begin();
  desk.profile.finish_writing();
  desk.pass(20ms);
  ASSERT_EQ(desk.screen(), Screen::trouble);
  EXPECT_EQ(desk.context().trouble.headline, "The run could not be saved");
  desk.tap(Key::escape);
  EXPECT_EQ(desk.screen(), Screen::paused);
  desk.tap(Key::escape);
  desk.end_phase();
  desk.profile.finish_writing();
  desk.pass(20ms);
  EXPECT_EQ(desk.screen(), Screen::playing);

  desk.send(input::CloseRequested{});
  EXPECT_EQ(desk.screen(), Screen::trouble);
  EXPECT_FALSE(desk.session.wants_to_quit());
  desk.send(input::CloseRequested{});
  EXPECT_TRUE(desk.session.wants_to_quit());
  EXPECT_THROW(desk.session.finish(), WriteError);
}

TEST_F(Saving, AFailureThatComesBackIsToldAgain) {
  Desk desk(home, {"--set", "night.raid_chance=0"});
  desk.begin();
  const auto screen_after_next_save = [&desk] {
    desk.end_phase();
    desk.profile.finish_writing();
    desk.pass(20ms);
    return desk.screen();
  };
  for (int spell = 0; spell < 2; ++spell) {
    ASSERT_EQ(screen_after_next_save(), Screen::playing);
    std::filesystem::remove_all(home.path("data"));
    home.write("data", "a file where the folder should be");
    ASSERT_EQ(screen_after_next_save(), Screen::trouble);
    desk.tap(Key::escape, 2);
    std::filesystem::remove(home.path("data"));
  }
}

TEST_F(Saving, AWindowThatWasOpenAllAlongNeitherMissesNorUndoesAnothersSave) {
  Desk idle(home);
  const Game left = play_and_quit();
  idle.begin();
  EXPECT_EQ(idle.screen(), Screen::abandon);
  idle.tap(Key::escape);
  idle.click("Continue");
  EXPECT_EQ(idle.game().hash(), left.hash());
}

TEST_F(Saving, OptionsForANewRunPutTheFocusOnBeginning) {
  play_and_quit();
  EXPECT_EQ(Desk(home, {"--seed", "5"}).context().focused, "Begin Day One");
  EXPECT_EQ(Desk(home, {"--set", "start.lore=1"}).context().focused, "Begin Day One");
}

TEST_F(Saving, ADeclinedSameSeedIsForgotten) {
  play_and_quit();
  Desk desk(home, {"--watch", "idle", "--seed", "65"});
  desk.tap(Key::page_down, 99);
  desk.pass(3s);
  desk.click("Same Seed");
  desk.tap(Key::escape);
  EXPECT_EQ(desk.screen(), Screen::defeat);
  EXPECT_EQ(desk.session.lobby().seed, "");
}

TEST_F(Saving, HintsStopAfterARunThatGotSomewhere) {
  {
    Desk taken_over(home, {"--watch", "steady", "--seed", "65"});
    taken_over.tap(Key::page_down, 12);
    taken_over.click("Take over");
    taken_over.quit();
    Desk desk(home);
    desk.begin();
    EXPECT_TRUE(desk.context().hints);
    desk.quit();
  }
  home.write("data/runs/old.score.json", to_json(profile::Score{.days = 2, .banished = 6}));
  Desk desk(home);
  desk.click("Continue");
  EXPECT_FALSE(desk.context().hints);
  desk.session.handle(profile::Settings{.hints = profile::Hints::always});
  EXPECT_TRUE(desk.context().hints);
}

}  // namespace
}  // namespace cataclysm::support
