#include <glad/gl.h>

#include <algorithm>
#include <exception>
#include <iostream>

#include <benchmark/benchmark.h>

#include "app/window.hpp"
#include "art/atlas.hpp"
#include "muted_driver.hpp"
#include "render/draw_call_counter.hpp"
#include "scene/scene.hpp"
#include "staged_raid.hpp"
#include "ui/interface.hpp"

namespace cataclysm::bench {
namespace {

using scene::Quality;

constexpr glm::ivec2 screen_size{1280, 720};
/// As at 30 frames a second.
constexpr int ticks_per_frame = 2;
constexpr float frame_seconds = float{ticks_per_frame} / ticks_per_second;
/// Enough for the driver to compile its shaders.
constexpr int warming_frames = 3;
/// Moon Ward's cooldown. Frames are timed in whole rounds, so that every spell counts.
constexpr int frames_in_round = 36;

void show_hud(ui::Interface& hud, const view::GameView& view, const render::Camera& camera) {
  const ui::Context context{.screen = ui::Screen::playing,
                            .surroundings = {.framebuffer = screen_size},
                            .pointer = glm::vec2(screen_size) / 2.F};
  hud.update(context, view, frame_seconds);
  hud.draw(context, view, camera);
}

/// All that the client does for a frame of the staged raid, short of sound.
class Show {
 public:
  explicit Show(Quality quality) {
    scene_.set_quality(quality);
    for (int frame = 0; frame < warming_frames; ++frame) {
      next_frame();
    }
    glFinish();
  }

  void next_frame() {
    raid_.play(ticks_per_frame);
    const view::GameView view = raid_.view();
    scene_.update(view, frame_seconds, screen_size);
    scene_.draw(view);
    show_hud(hud_, view, scene_.camera());
  }

  bool is_hurried() const { return scene_.is_hurried(); }

  void check(benchmark::State& state) const {
    if (raid_.view().game.state().raiders.size() != StagedRaid::raiders) {
      state.SkipWithError("the raid did not stay as it was staged");
    } else if (glGetError() != GL_NO_ERROR) {
      state.SkipWithError("the driver refused a call");
    }
  }

 private:
  StagedRaid raid_;
  art::Atlas atlas_;
  scene::Scene scene_{atlas_};
  ui::Interface hud_{atlas_};
};

app::Window& window() {
  static app::Window shared({.size = screen_size});
  return shared;
}

/// Whole frames, up to their arrival on the screen. The CPU column sums all of the driver's
/// threads.
void frame(benchmark::State& state, Quality quality) {
  Show show(quality);
  render::DrawCallCounter counter;
  int most_calls = 0;
  int hurried = 0;
  while (state.KeepRunningBatch(frames_in_round)) {
    for (int shown = 0; shown < frames_in_round; ++shown) {
      show.next_frame();
      window().present();
      most_calls = std::max(most_calls, counter.take());
      hurried += show.is_hurried() ? 1 : 0;
    }
    glFinish();
  }
  state.counters["draw_calls"] = most_calls;
  state.counters["half_resolution"] =
      benchmark::Counter(hurried, benchmark::Counter::kAvgIterations);
  state.counters["fps"] =
      benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
  show.check(state);
}

/// The same frames without the driver: the game's ticks, the scene and the HUD.
void own_work(benchmark::State& state, Quality quality) {
  Show show(quality);
  const MutedDriver muted;
  while (state.KeepRunningBatch(frames_in_round)) {
    for (int shown = 0; shown < frames_in_round; ++shown) {
      show.next_frame();
    }
  }
  show.check(state);
}

void by_the_clock(benchmark::internal::Benchmark* timed) {
  timed->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(frame, low, Quality::low)->Apply(by_the_clock);
BENCHMARK_CAPTURE(frame, medium, Quality::medium)->Apply(by_the_clock);
BENCHMARK_CAPTURE(frame, high, Quality::high)->Apply(by_the_clock);
BENCHMARK_CAPTURE(own_work, low, Quality::low)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(own_work, medium, Quality::medium)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(own_work, high, Quality::high)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cataclysm::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 2;
  }
  try {
    cataclysm::bench::window();
    benchmark::AddCustomContext("renderer",
                                reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    benchmark::RunSpecifiedBenchmarks();
  } catch (const std::exception& failure) {
    std::cerr << "error: " << failure.what() << "\n";
    return 1;
  }
  return 0;
}
