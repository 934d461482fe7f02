#define AL_ALEXT_PROTOTYPES

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include <AL/alext.h>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "audio/device.hpp"
#include "audio/mastering.hpp"
#include "audio/sound.hpp"
#include "audio/voices.hpp"
#include "client/audio_nights.hpp"

namespace cataclysm::audio {
namespace {

constexpr int output_rate = 48'000;
constexpr int frames_per_second = 60;
constexpr float played_frame_seconds = 1.0F / frames_per_second;

double loudness(const Samples& samples) {
  const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
  return std::sqrt(energy / static_cast<double>(samples.size()));
}

struct Recording {
  Samples left;
  Samples right;

  float peak() const { return std::max(peak_of(left), peak_of(right)); }
};

Game raid_in(Game game) {
  while (game.state().phase != Phase::raid) {
    game.apply(EndDay{});
  }
  return game;
}

/// Hides the machine's sound devices, and records from OpenAL Soft's loopback device instead.
class Playback : public testing::Test {
 protected:
  static void SetUpTestSuite() { setenv("ALSOFT_DRIVERS", "none", 1); }

  std::unique_ptr<Device> open_loopback() {
    // Unlimited floating-point output shows any overload for what it is.
    const std::array<std::array<ALCint, 2>, 5> attributes{{
        {ALC_FREQUENCY, output_rate},
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
        {ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE},
        {0, 0},
    }};
    loopback_ = alcLoopbackOpenDeviceSOFT(nullptr);
    return Device::adopt(loopback_, attributes.front().data());
  }

  /// Calls `each_frame()` before each frame's worth of sound.
  template <class EachFrame>
  Recording record(int seconds, EachFrame each_frame) {
    Recording recording;
    std::array<std::array<float, 2>, output_rate / frames_per_second> block{};
    for (int frame = 0; frame < seconds * frames_per_second; ++frame) {
      each_frame();
      alcRenderSamplesSOFT(loopback_, block.data(), static_cast<ALCsizei>(block.size()));
      for (const auto& [left, right] : block) {
        recording.left.push_back(left);
        recording.right.push_back(right);
      }
    }
    EXPECT_EQ(alGetError(), AL_NO_ERROR);
    return recording;
  }

  Recording record(int seconds) {
    return record(seconds, [] {});
  }

  /// The first second of what the voices play. The rest goes by unheard, for up to five more.
  Recording record_to_end(const Voices& voices) {
    Recording recording = record(1);
    std::vector<std::array<float, 2>> block(output_rate / 2);
    for (int count = 0; count < 10 && voices.worst_peak(Rank::normal) > 0; ++count) {
      alcRenderSamplesSOFT(loopback_, block.data(), static_cast<ALCsizei>(block.size()));
    }
    return recording;
  }

  /// Plays `game` as it stands, with `events` in every frame.
  Recording record(int seconds, Sound& sound, const Game& game,
                   const std::vector<Event>& events = {}, float listener_x = 0) {
    return record(seconds,
                  [&] { sound.update({game, game, 1, events}, listener_x, played_frame_seconds); });
  }

  const Game day{load_rules("classic"), Seed{1}};
  const Game raid = raid_in(day);

 private:
  ALCdevice* loopback_ = nullptr;
};

TEST_F(Playback, IsSilentWithNoDevice) {
  Sound sound;
  const std::vector<Event> events{Dawned{}};
  sound.update({day, day, 1, events}, 0, played_frame_seconds);
  sound.click();
  EXPECT_FALSE(sound.has_device());
  EXPECT_EQ(alcGetCurrentContext(), nullptr);
}

TEST_F(Playback, GivesUpADeviceThatRefusesAContext) {
  // A loopback device needs to be told its format.
  const Sound sound(Device::adopt(alcLoopbackOpenDeviceSOFT(nullptr), nullptr));
  EXPECT_FALSE(sound.has_device());
}

TEST_F(Playback, PlaysEachCueAudiblyOnItsSideAndEnds) {
  const auto device = open_loopback();
  Voices voices;
  for (const Cue cue : all_of<Cue>()) {
    SCOPED_TRACE(key_of(cue));
    voices.play({.cue = cue, .pan = -0.6F});
    const Recording on_left = record_to_end(voices);
    voices.play({.cue = cue, .pan = 0.6F});
    const Recording on_right = record_to_end(voices);

    EXPECT_GT(on_left.peak(), 0.04F);
    EXPECT_GT(loudness(on_left.left), 1.25 * loudness(on_left.right));
    EXPECT_GT(loudness(on_right.right), 1.25 * loudness(on_right.left));
    EXPECT_EQ(voices.worst_peak(Rank::normal), 0);
  }
}

TEST_F(Playback, NoCueIsLouderThanTheLimiterAllowsFor) {
  const auto device = open_loopback();
  Voices voices;
  for (const Cue cue : all_of<Cue>()) {
    // Copies that start together add up exactly, which is the worst that a crowd can do.
    for (std::size_t copy = 0; copy < Voices::capacity; ++copy) {
      voices.play({.cue = cue, .pan = 1});
    }
    const float allowed = voices.worst_peak(Rank::normal);
    EXPECT_LE(record(is_classics(cue) ? 2 : 1).peak(), allowed) << key_of(cue);
    voices.silence();
  }
}

TEST_F(Playback, FindsAVoiceForALoudCueWhenAllAreBusy) {
  const auto device = open_loopback();
  Voices voices;
  for (std::size_t count = 0; count < 2 * Voices::capacity; ++count) {
    voices.play({.cue = Cue::dawn, .gain = 0.001F});
  }
  voices.play({.cue = Cue::strike_wizard});
  EXPECT_GT(record(1).peak(), 0.1F);
}

TEST_F(Playback, ClicksInTheCentre) {
  Sound sound(open_loopback());
  ASSERT_TRUE(sound.has_device());
  sound.click();
  const Recording heard = record(1);
  EXPECT_GT(heard.peak(), 0.04F);
  EXPECT_NEAR(loudness(heard.left) / loudness(heard.right), 1, 0.05);
}

TEST_F(Playback, HoversMoreSoftlyThanItClicks) {
  Sound sound(open_loopback());
  sound.hover();
  const double hover = loudness(record(1).left);
  sound.click();
  EXPECT_GT(hover, 0);
  EXPECT_LT(hover, loudness(record(1).left) / 2);
}

TEST_F(Playback, HearsAnEventFromWhereTheListenerStands) {
  Sound sound(open_loopback());
  const Recording heard = record(1, sound, day, {RaiderBanished{}}, 10);
  EXPECT_GT(loudness(heard.left), 1.25 * loudness(heard.right));
}

TEST_F(Playback, NeverClipsInACrowdAndRecovers) {
  Sound sound(open_loopback());
  std::vector<Event> crowd{SpellCast{Spell::moon_ward},
                           SpellCast{Spell::void_lance},
                           RunEnded{},
                           Dawned{},
                           NightFell{},
                           StrikeLanded{.target = StrikeTarget::wizard}};
  for (int x = -30; x <= 30; ++x) {
    const Point at{.x = Length::whole(x)};
    crowd.emplace_back(RaiderEntered{.x = at.x});
    crowd.emplace_back(RaiderHit{.at = at});
    crowd.emplace_back(RaiderBanished{.at = at});
    crowd.emplace_back(StrikeLanded{.damage = Points::whole(8), .from = at});
  }
  const auto click_peak = [&] {
    sound.click();
    return record(1).peak();
  };
  const float before = click_peak();
  record(3, sound, raid);

  for (const float listener_x : {0.0F, 12.0F}) {
    const float peak = record(2, sound, raid, crowd, listener_x).peak();
    EXPECT_GT(peak, 0.05F);
    EXPECT_LT(peak, 1);
  }
  sound.set_volumes({.ambience = 0});
  record(6, sound, raid);
  EXPECT_NEAR(click_peak() / before, 1, 0.05);
}

TEST_F(Playback, BedRisesInARaidAndSettlesAfter) {
  Sound sound(open_loopback());
  const auto settled_level = [&](const Game& game) {
    record(3, sound, game);
    return loudness(record(13, sound, game).left);
  };
  const double calm = settled_level(day);
  EXPECT_GT(calm, 0.003);
  EXPECT_GT(settled_level(raid), 1.5 * calm);
  EXPECT_NEAR(settled_level(day) / calm, 1, 0.15);
}

TEST_F(Playback, EachMapsBedRisesInAWaveAndMoreForABoss) {
  Sound sound(open_loopback());
  const auto settled_level = [&](const Game& game) {
    record(3, sound, game);
    return loudness(record(4, sound, game).left);
  };
  for (const int act : {1, 2, 3, 4}) {
    SCOPED_TRACE(act);
    const Game dusk = boss_dusk(act);
    const double resting = settled_level(dusk);
    const double in_wave = settled_level(first_wave(dusk));
    EXPECT_GT(resting, 0.003);
    EXPECT_GT(in_wave, 1.5 * resting);
    EXPECT_GT(settled_level(first_warning(dusk)), 1.2 * in_wave);
  }
}

TEST_F(Playback, TheInteriorReplacesTheBedOutsideAndTightensInAFight) {
  const Game inside(load_rules("ascent"), Seed{1});
  const view::Bout bout{.climber_hp = 12};
  const auto settled_level = [&](Sound& sound, const view::Bout* fight) {
    const auto frame = [&] {
      sound.update({inside, inside, 1, {}, fight}, 0, played_frame_seconds);
    };
    record(3, frame);
    return loudness(record(3, frame).left);
  };
  Sound sound(open_loopback());
  record(3, sound, raid);
  const double outside = loudness(record(2, sound, raid).left);
  const double walking = settled_level(sound, nullptr);
  EXPECT_GT(walking, 0.003);
  EXPECT_LT(walking, outside / 1.5);
  EXPECT_GT(settled_level(sound, &bout), 1.2 * walking);
}

TEST_F(Playback, NeverClipsInTheBusiestFight) {
  const Game inside(load_rules("ascent"), Seed{1});
  const view::Bout bout{.climber_hp = 1};
  const std::vector<Event> events{
      BlowStruck{.attack = Attack::spell, .damage = 2, .critical = true},
      BlowStruck{.by = Fighter::monster, .damage = 1},
      MonsterSlain{},
      LevelGained{},
      FloorReached{},
      RunEnded{}};
  Sound sound(open_loopback());
  const float peak = record(3, [&] {
                       sound.update({inside, inside, 1, events, &bout}, 0, played_frame_seconds);
                     }).peak();
  EXPECT_GT(peak, 0.05F);
  EXPECT_LT(peak, 1);
}

TEST_F(Playback, AWarningOrABlowStandsOutOfABarrageWithoutClipping) {
  const Game game = first_warning(boss_dusk(1));
  const Event warning = BossWarned{game.campaign().value().map().boss};
  for (const Event& event : {warning, Event{StrikeLanded{.target = StrikeTarget::wizard}}}) {
    Sound sound(open_loopback());
    sound.set_volumes({.ambience = 0});
    std::vector<Event> events = barrage(game);
    const float sentries = record(2, sound, game, events).peak();
    events.push_back(event);
    sound.update({game, game, 1, events}, 0, played_frame_seconds);
    EXPECT_GT(record(1).peak(), 1.2F * sentries);

    sound.set_volumes({});
    events.insert(events.end(), {SpellCast{Spell::moon_ward}, BossAttacked{}, BossEntered{}});
    EXPECT_LT(record(4, sound, game, events).peak(), 1);
  }
}

TEST_F(Playback, ResetStopsWhatIsRingingButNotTheBed) {
  Sound sound(open_loopback());
  sound.set_volumes({.ambience = 0});
  EXPECT_GT(record(1, sound, day, {RunEnded{}}).peak(), 0.04F);
  sound.reset();
  const Recording heard = record(1, sound, day);
  EXPECT_EQ(peak_of(std::span(heard.left).subspan(output_rate / 20)), 0);

  sound.set_volumes({});
  record(3, sound, day);
  sound.reset();
  EXPECT_GT(loudness(record(1, sound, day).left), 0.003);
}

class Volume : public Playback {
 protected:
  struct Levels {
    double cue = 0;
    double bed = 0;
  };

  Levels levels_at(Volumes volumes) {
    Sound sound(open_loopback());
    sound.set_volumes(volumes);
    sound.click();
    // The bed is silent until the first update.
    const double cue = loudness(record(1).left);
    return {cue, loudness(record(2, sound, raid).left)};
  }

  void expect_gains(Volumes volumes, double cue, double bed) {
    const Levels levels = levels_at(volumes);
    EXPECT_NEAR(levels.cue / full_.cue, cue, cue / 50);
    EXPECT_NEAR(levels.bed / full_.bed, bed, bed / 50);
  }

 private:
  Levels full_ = levels_at({});
};

TEST_F(Volume, HalfASliderIsTenDecibelsLessOfItsOwnPart) {
  constexpr double ten_decibels_less = 0.316;
  expect_gains({.master = 0.5F}, ten_decibels_less, ten_decibels_less);
  expect_gains({.effects = 0.5F}, ten_decibels_less, 1);
  expect_gains({.ambience = 0.5F}, 1, ten_decibels_less);
}

TEST_F(Volume, ZeroIsSilence) {
  expect_gains({.master = 0}, 0, 0);
  expect_gains({.effects = 0}, 0, 1);
  expect_gains({.ambience = 0}, 1, 0);
}

TEST_F(Volume, AValueOffTheSliderIsHeldToItsEnds) {
  expect_gains({.master = 7, .effects = -1}, 0, 1);
  expect_gains({.ambience = std::nanf("")}, 1, 0);
}

TEST_F(Volume, ReachesWhatIsAlreadyRinging) {
  Sound sound(open_loopback());
  sound.set_volumes({.ambience = 0});
  record(1, sound, day, {RunEnded{}});
  sound.set_volumes({.effects = 0, .ambience = 0});
  const Recording heard = record(1);
  EXPECT_EQ(peak_of(std::span(heard.left).subspan(output_rate / 20)), 0);
}

/// An ALSA with no configuration has no device, on any machine.
[[noreturn]] void look_for_a_missing_device() {
  setenv("ALSOFT_DRIVERS", "alsa", 1);
  setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
  unsetenv("ALSOFT_LOGLEVEL");
  const Sound sound;
  std::_Exit(sound.has_device() ? EXIT_FAILURE : EXIT_SUCCESS);
}

TEST(DriverDeathTest, PrintsNothingWhenThereIsNoDevice) {
  // OpenAL reads its environment once, so this needs a new process.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(look_for_a_missing_device(), testing::ExitedWithCode(EXIT_SUCCESS), "^$");
}

}  // namespace
}  // namespace cataclysm::audio
