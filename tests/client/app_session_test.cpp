#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"

#include "app/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using input::Action;
using testing::HasSubstr;
using ui::AppRequest;
using ui::Screen;

constexpr input::Key any_key{1};

Session session_with(const std::vector<std::string>& arguments) {
  return Session(read_options(arguments).value());
}

Session begun(const std::vector<std::string>& arguments) {
  Session session = session_with(arguments);
  session.handle(ui::Request(AppRequest::begin));
  return session;
}

void pass(Session& session, Elapsed time, Elapsed frame = 20ms) {
  for (Elapsed passed{}; passed < time; passed += frame) {
    session.advance(frame, support::point(20, 1));
  }
}

const State& state_of(const Session& session) {
  return session.run().game().state();
}

TEST(Session, NoTimePassesOnTheStartScreenOrInAPause) {
  Session session = session_with({});
  pass(session, 1s);
  session.handle(ui::Request(AppRequest::begin));
  pass(session, 1s);
  session.press(any_key, Action::pause);
  EXPECT_EQ(session.screen(), Screen::paused);
  pass(session, 1s);
  EXPECT_EQ(state_of(session).tick, 100);
  session.press(any_key, Action::pause);
  EXPECT_EQ(session.screen(), Screen::playing);
}

TEST(Session, APauseLetsGoOfEveryKey) {
  Session session = begun({});
  session.press(any_key, Action::right);
  session.handle(ui::Request(AppRequest::pause));
  session.handle(ui::Request(AppRequest::resume));
  pass(session, 1s);
  EXPECT_EQ(state_of(session).wizard.position, support::point(-4, 0));
}

TEST(Session, TheSameTimedInputsGiveTheSameGameAtAnyFrameRate) {
  const auto hash_at = [](Elapsed frame) {
    Session session = begun({"--seed", "1", "--set", "night.raid_chance=1"});
    session.handle(Command(EndDay{}));
    session.press(any_key, Action::right);
    pass(session, 1s, frame);
    session.release(any_key);
    session.press(input::pointer_button, Action::cast);
    pass(session, 9s, frame);
    return session.run().game().hash();
  };
  EXPECT_EQ(hash_at(4ms), hash_at(50ms));
  EXPECT_EQ(hash_at(15625us), hash_at(50ms));
}

TEST(Session, TheWorkPanelTogglesOnlyOutsideRaids) {
  Session session = begun({"--set", "night.raid_chance=1"});
  session.press(any_key, Action::work_panel);
  EXPECT_FALSE(session.work_panel_open());
  session.handle(Command(EndDay{}));
  pass(session, 20ms);
  session.press(any_key, Action::work_panel);
  EXPECT_TRUE(session.work_panel_open());
}

TEST(Session, ARunOfClicksOnEndDayEndsOnePhase) {
  Session session = begun({"--set", "night.raid_chance=0"});
  for (int click = 0; click < 5; ++click) {
    session.handle(Command(EndDay{}));
    pass(session, 200ms);
  }
  EXPECT_EQ(state_of(session).phase, Phase::quiet);
  EXPECT_EQ(state_of(session).day, 1);

  pass(session, 200ms);
  session.handle(Command(EndDay{}));
  EXPECT_EQ(state_of(session).day, 2);
}

TEST(Session, AClickMeantAsACastDoesNotEndTheDayAfterARaid) {
  Session session =
      begun({"--seed", "1", "--set", "night.raid_chance=1", "--set", "spells.moon_ward.range=40",
             "--set", "spells.moon_ward.damage=1000", "--set", "spells.moon_ward.mana=0"});
  session.handle(Command(ChooseSpell{Spell::moon_ward}));
  session.handle(Command(EndDay{}));
  session.press(input::pointer_button, Action::cast);
  while (state_of(session).phase == Phase::raid) {
    pass(session, 20ms);
  }
  session.handle(Command(EndDay{}));
  EXPECT_EQ(state_of(session).phase, Phase::day);
}

TEST(Session, ANewRunKeepsTheRulesAndRecordsToAFileOfItsOwn) {
  const support::ScratchFolder folder;
  Session session = begun({"--set", "start.sanity=1", "--set", "night.raid_chance=1", "--record",
                           folder.path("run.json")});
  session.handle(Command(EndDay{}));
  pass(session, 3s);
  EXPECT_EQ(session.screen(), Screen::defeat);

  session.handle(ui::Request(AppRequest::new_run));
  session.save_recording();
  EXPECT_EQ(session.screen(), Screen::playing);
  EXPECT_EQ(load_replay(folder.path("run.json")).last_state().outcome, Outcome::sanity);
  EXPECT_EQ(load_replay(folder.path("run-2.json")).last_state().wizard.sanity, Points::whole(1));
}

TEST(Session, AWatchedBotPlaysAsInTheSimulatorAndItsReplayShowsTheSame) {
  const support::ScratchFolder folder;
  Game simulated(support::classic(), Seed{4});
  Bot bot(load_policy("random"), Seed{4});
  play(simulated, bot);

  Session watched =
      session_with({"--watch", "random", "--seed", "4", "--record", folder.path("run")});
  watched.press(any_key, Action::left);
  watched.handle(Command(EndDay{}));
  pass(watched, 600s);
  EXPECT_EQ(watched.run().game().hash(), simulated.hash());

  Session replayed = session_with({"--replay", folder.path("run")});
  pass(replayed, 600s);
  EXPECT_EQ(replayed.screen(), Screen::defeat);
  EXPECT_EQ(replayed.run().pilot().spectating(), "End of the replay");
  EXPECT_EQ(replayed.run().game().hash(), simulated.hash());
}

TEST(Options, MistakesAreNamed) {
  const auto complaint_about = [](const std::vector<std::string>& arguments) {
    return support::complaint([&] { read_options(arguments); });
  };
  EXPECT_THAT(complaint_about({"--size", "1280"}), HasSubstr("--size: expected a size from"));
  EXPECT_THAT(complaint_about({"--size", "0x0"}), HasSubstr("--size: expected a size from"));
  EXPECT_THAT(complaint_about({"--at", "5"}), HasSubstr("needs --screenshot"));
  EXPECT_THAT(complaint_about({"--replay", "x", "--seed", "1"}),
              HasSubstr("cannot go with --replay"));
  EXPECT_THAT(complaint_about({"--wacth", "steady"}), HasSubstr("did you mean --watch?"));
  EXPECT_THROW(read_options({"--record", "/no/such/folder/run"}), WriteError);
}

}  // namespace
}  // namespace cataclysm::app
