// Recording and watching a climb.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"

namespace cataclysm::support::climbing {
namespace {

/// A fight, its level, steps by key and a walk by mouse, at times that fit no frame or tick.
std::string recording_at(app::Elapsed frame) {
  Climbing climb(easy_level());
  std::vector<input::TimedEvent> script;
  const auto hold = [&script](Key key, input::Instant from, app::Elapsed time) {
    script.push_back({from, input::KeyChanged{key, true}});
    script.push_back({from + time, input::KeyChanged{key, false}});
  };
  hold(key_at('1'), 1'003'337us, 1ms);
  hold(key_at('2'), 5'007'111us, 1ms);
  hold(Key::up, 5'203'500us, 1ms);
  hold(Key::right, 5'251'900us, 333ms);
  script.push_back({6s, input::PointerMoved{pixel_of(ladder, climb.desk) / glm::vec2(Desk::size)}});
  hold(Key::mouse_left, 6'015'300us, 1ms);

  constexpr input::Instant end = 9s;
  auto next = script.begin();
  for (input::Instant now{}; now < end;) {
    now = std::min(now + frame, end);
    const auto first = next;
    next = std::find_if(first, script.end(), [now](const auto& timed) { return timed.at > now; });
    climb.desk.controller.advance(now, {first, next});
  }
  EXPECT_EQ(climb.ascent().floor.number, 2);
  expect_replayed(climb.desk);
  return to_json(climb.desk.session.run().recording());
}

TEST(Timing, TheSameTimedInputsGiveTheSameClimbAtAnyFrameRate) {
  const std::string at_60 = recording_at(16'666'667ns);
  EXPECT_TRUE(recording_at(4'166'667ns) == at_60);
  EXPECT_TRUE(recording_at(170ms) == at_60);
  EXPECT_TRUE(recording_at(2s) == at_60);
}

class WatchingAClimb : public testing::Test {
 protected:
  std::int32_t floor() const { return desk.state().ascent.floor.number; }

  ScratchFolder home;
  Desk desk{home, {"--rules", "ascent", "--watch", "mage", "--seed", "3"}};
};

TEST_F(WatchingAClimb, ItEndsAsTheBotsRunDidWhateverThePlayerPresses) {
  const StateHash end = desk.session.run().recording().last_game().hash();
  desk.press(key_at('A'));
  desk.tap(Key::up, 4);
  for (int second = 0; second < 200 && desk.screen() == Screen::playing; ++second) {
    desk.tap(key_at('4'));
    desk.tap(key_at('E'));
    click_at(desk, glm::vec2(Desk::size) / 2.F);
    desk.pass(1s, 1s);
  }
  EXPECT_EQ(desk.screen(), Screen::defeat);
  EXPECT_EQ(desk.game().hash(), end);
}

TEST_F(WatchingAClimb, ThePhaseKeysGoFromFloorToFloorAndASeekLeavesAFightBehind) {
  desk.tap(Key::page_down, 3);
  EXPECT_EQ(floor(), 4);
  desk.tap(Key::page_up);
  EXPECT_EQ(floor(), 3);
  while (!desk.session.run().is_showing_blows()) {
    desk.pass(20ms);
  }
  desk.session.handle(ui::Seek{0});
  EXPECT_EQ(floor(), 1);
  EXPECT_FALSE(desk.context().bout);
}

TEST_F(WatchingAClimb, AFightCanBeTakenOver) {
  while (desk.state().phase != Phase::fight) {
    desk.pass(20ms);
  }
  const StateHash handed = desk.game().hash();
  desk.tap(key_at('T'));
  EXPECT_EQ(desk.profile.saved(Mode::practice).value().hash(), handed);
  desk.tap(key_at('4'));
  EXPECT_EQ(commands_of(desk).back(), Command(Flee{}));
  expect_replayed(desk);
}

TEST(Replays, AFightThatFollowsAnotherAtOnceShowsItsOwnFoe) {
  Climbing climb(ambush({"monsters.bat.hp=1"}).monster("spider", arrival));
  Desk& desk = climb.desk;
  desk.pass(a_round);
  desk.tap(key_at('1'));
  desk.pass(2 * a_round);
  const view::Bout played = desk.context().bout.value();
  ASSERT_EQ(played.kind, monster_named(desk.game().rules(), "spider"));

  desk.session.handle(ui::AppRequest::watch_again);
  desk.pass(4 * a_round);
  EXPECT_EQ(desk.context().bout.value().foe, played.foe);
}

}  // namespace
}  // namespace cataclysm::support::climbing
