// Leaves the whole client playing run after run, with picture and sound. It needs a display.

#include <glad/gl.h>

#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>
#include <malloc.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "app/presenter.hpp"
#include "app/window.hpp"
#include "client/desk.hpp"

namespace cataclysm::support {
namespace {

/// The software renderer keeps its textures and buffers there too.
double heap_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// On OpenAL Soft's device that mixes as usual, and sends it nowhere.
audio::Sound silent_sound() {
  setenv("ALSOFT_DRIVERS", "null", 1);
  return audio::Sound();
}

class Endurance : public testing::Test {
 protected:
  static constexpr glm::ivec2 size{320, 240};

  Endurance() { desk.send(input::Surroundings{.framebuffer = size}); }

  void show_frame() {
    constexpr app::Elapsed frame = 250ms;
    constexpr int frames_between_drawings = 16;
    desk.pass(frame, frame);
    presenter.update(desk.context(), {}, frame);
    if (++frames % frames_between_drawings == 0) {
      presenter.draw(desk.context());
    }
  }

  /// Watches a bot's run at top speed, then takes it over near its end, which keeps it as the
  /// player's.
  void go_through(const char* rules, const char* policy, Seed seed) {
    const Replay replay = app::record_bot({load_rules(rules), load_policy(policy)}, seed);
    desk.send(input::FileOpened{rules, to_json(replay)});
    desk.session.handle(ui::Pace{.percent = 1600});
    while (!desk.session.run().finished()) {
      show_frame();
    }
    desk.session.handle(ui::Seek{replay.last_state().tick - ticks_per_second});
    desk.session.handle(ui::AppRequest::take_over);
    ASSERT_FALSE(desk.context().viewing);
    show_frame();
    desk.session.handle(ui::AppRequest::main_menu);
    show_frame();
  }

  /// The driver holds on to what its last few frames drew, which is megabytes for a raid. So each
  /// reading follows the same few.
  void settle() {
    constexpr int frames_held = 8;
    for (int frame = 0; frame < frames_held; ++frame) {
      presenter.draw(desk.context());
      glFinish();
    }
  }

  /// Returns the memory in use afterwards.
  double play_each_mode(Seed seed) {
    go_through("classic", "steady", seed);
    go_through("campaign", "arrows", seed);
    go_through("ascent", "brawler", seed);
    desk.profile.finish_writing();
    settle();
    return heap_megabytes();
  }

  ScratchFolder home;
  Desk desk{home};
  app::Window hidden{{.size = size, .visible = false}};
  audio::Sound sound = silent_sound();
  app::Presenter presenter{desk.session, &sound, scene::Quality::medium};
  int frames = 0;
};

// The first round, whose Campaign visits every map, loads all that is loaded on demand.
TEST_F(Endurance, MemoryStaysLevelFromRunToRun) {
  constexpr Seed whole_campaign{7};
  constexpr double leeway_megabytes = 3;
  const char* const asked = std::getenv("CATACLYSM_ROUNDS");
  const std::uint32_t rounds = asked == nullptr ? 0 : static_cast<std::uint32_t>(std::stoul(asked));
  const double first = play_each_mode(whole_campaign);
  for (std::uint32_t round = 1; round <= rounds; ++round) {
    std::cout << "After round " << round << ": " << play_each_mode(Seed{round}) << " MB\n";
  }
  // The driver's share swings by a few megabytes, while a leak only grows from try to try.
  constexpr int most_tries = 4;
  double last = play_each_mode(whole_campaign);
  for (int tries = 1; tries < most_tries && last >= first + leeway_megabytes; ++tries) {
    last = play_each_mode(whole_campaign);
  }
  std::cout << "First " << first << " MB, last " << last << " MB, in " << frames << " frames\n";
  EXPECT_TRUE(sound.has_device());
  EXPECT_LT(last, first + leeway_megabytes);
}

}  // namespace
}  // namespace cataclysm::support
