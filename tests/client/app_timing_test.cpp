#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/desk.hpp"

namespace cataclysm::support {
namespace {

using input::Instant;
using input::Key;
using input::key_at;
using input::KeyChanged;
using ui::Screen;
using Script = std::vector<input::TimedEvent>;

/// Twenty seconds of running, jumping, aiming and casting, at times that fit no frame or tick.
Script busy_player() {
  Script script;
  const auto hold = [&script](Key key, Instant from, Instant until) {
    script.push_back({from, KeyChanged{key, true}});
    script.push_back({until, KeyChanged{key, false}});
  };
  for (int beat = 0; beat < 27; ++beat) {
    const Instant at = beat * 733'337us;
    const float across = 0.1F + 0.03F * static_cast<float>(beat);
    script.push_back({at, input::PointerMoved{{across, 0.6F}}});
    hold(beat % 3 == 0 ? Key::left : Key::right, at + 1ms, at + 301ms);
    hold(Key::mouse_left, at + 305ms, at + 306ms);
    hold(Key::space, at + 400ms, at + 401ms);
    hold(key_at('Q'), at + 500ms, at + 502ms);
    hold(Key::mouse_left, at + 510ms, at + 700ms);
  }
  return script;
}

/// No frame is drawn in `stall`, from 5 s on.
std::string recording_of(const Script& script, app::Elapsed frame, app::Elapsed stall = {}) {
  const ScratchFolder home;
  Desk desk(home, {"--seed", "1", "--set", "night.raid_chance=1"});
  desk.begin();
  desk.click("End day");
  constexpr Instant end = 20s;
  auto next = script.begin();
  for (Instant now{}; now < end;) {
    now = std::min(now + frame, end);
    now = now > 5s && now < 5s + stall ? 5s + stall : now;
    const auto first = next;
    next = std::find_if(first, script.end(), [now](const auto& timed) { return timed.at > now; });
    desk.controller.advance(now, {first, next});
  }
  return to_json(desk.session.run().recording());
}

TEST(Timing, TheSameTimedInputsGiveTheSameGameAtAnyFrameRateAndAcrossAStall) {
  const Script script = busy_player();
  const std::string at_60 = recording_of(script, 16'666'667ns);
  EXPECT_THAT(at_60, testing::HasSubstr("aim_x"));
  EXPECT_TRUE(recording_of(script, 50ms) == at_60);
  EXPECT_TRUE(recording_of(script, 4'166'667ns) == at_60);
  EXPECT_TRUE(recording_of(script, 16'666'667ns, 2s) == at_60);
}

TEST(Timing, EachTapShorterThanATickCountsOnceEvenInAStall) {
  Script script;
  for (const Instant at : {5100ms, 5500ms, 6301ms}) {
    script.push_back({at, KeyChanged{Key::right, true}});
    script.push_back({at + 1ms, KeyChanged{Key::right, false}});
  }
  const Replay replay = parse_replay(recording_of(script, 50ms, 2s));
  std::vector<std::int64_t> ticks;
  ticks.reserve(replay.inputs.size());
  for (const Replay::Input& input : replay.inputs) {
    ticks.push_back(input.tick);
  }
  EXPECT_THAT(ticks, testing::ElementsAre(0, 510, 511, 550, 551, 630, 631));
}

TEST(Timing, TimeSpentLoadingIsNotPlayedAndPausesNothing) {
  const ScratchFolder home;
  Desk desk(home);
  desk.begin();
  desk.controller.leave_unplayed(5s);
  desk.controller.advance(5100ms, {});
  EXPECT_EQ(desk.screen(), Screen::playing);
  EXPECT_EQ(desk.state().tick, 10);
}

TEST(Timing, AfterALongStallTheGameWaitsInAPause) {
  const ScratchFolder home;
  Desk desk(home);
  desk.begin();
  const Script mashing{{4s, KeyChanged{Key::space, true}}};
  desk.controller.advance(1h, mashing);
  EXPECT_EQ(desk.screen(), Screen::paused);
  EXPECT_EQ(desk.state().tick, 0);
}

}  // namespace
}  // namespace cataclysm::support
