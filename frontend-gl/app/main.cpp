#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "cataclysm/files.hpp"

#include "app/presenter.hpp"
#include "app/window.hpp"
#include "program.hpp"
#include "render/image.hpp"

namespace cataclysm::app {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// After a longer stall the game waits for the player, rather than leaping ahead.
constexpr Elapsed longest_frame = 250ms;
/// Keeps the processor cool where the driver does not wait for the display.
constexpr Elapsed shortest_frame = 4ms;
constexpr Elapsed minimised_wait = 100ms;
/// Long enough for a screen to finish fading in.
constexpr int settling_ticks = 3 * ticks_per_second;

ui::KeyLabels key_labels() {
  ui::KeyLabels labels;
  const auto relabel = [](std::string& label, input::Action action) {
    const std::optional<input::Key> key = input::key_for(action);
    const std::string printed = key ? Window::label_of(*key) : "";
    label = printed.empty() ? label : printed;
  };
  relabel(labels.left, input::Action::left);
  relabel(labels.right, input::Action::right);
  relabel(labels.jump, input::Action::jump);
  relabel(labels.cycle_spell, input::Action::cycle_spell);
  relabel(labels.potion, input::Action::drink);
  relabel(labels.work_panel, input::Action::work_panel);
  return labels;
}

std::string title_for(const Session& session) {
  switch (session.screen()) {
    case ui::Screen::start:
      return "Cataclysm Tower";
    case ui::Screen::paused:
      return "Cataclysm Tower - Paused";
    case ui::Screen::defeat:
      return "Cataclysm Tower - Defeat";
    default:
      return fmt::format("Cataclysm Tower - Day {}", session.run().game().state().day);
  }
}

bool has_area(glm::ivec2 size) {
  return size.x > 0 && size.y > 0;
}

void play(Options options) {
  Window window(options.size, Visibility::shown);
  audio::Sound sound;
  if (!sound.has_device()) {
    cli::tell("note", "there is no sound device, so the game is silent");
  }
  Session session(std::move(options));
  Presenter presenter(session, &sound, glm::max(window.framebuffer_size(), 1));
  cli::catch_interrupts();

  Clock::time_point last_frame = Clock::now();
  bool visible = true;
  while (!window.should_close() && !session.wants_to_quit() && !cli::interrupted()) {
    for (const input::Event& event : window.take_events(visible ? Elapsed() : minimised_wait)) {
      presenter.handle(event);
    }
    const Clock::time_point now = Clock::now();
    const Elapsed elapsed = now - std::exchange(last_frame, now);
    const glm::ivec2 size = window.framebuffer_size();
    visible = has_area(size);
    if (visible) {
      presenter.resize(size);
      presenter.label_keys(key_labels());
      presenter.update(std::min(elapsed, longest_frame));
      presenter.draw();
      window.present();
      window.set_title(title_for(session));
    }
    std::this_thread::sleep_until(now + shortest_frame);
  }
  session.save_recording();
}

/// Plays up to `tick` as fast as it can. Past the end of the run, it shows the last screen.
void fast_forward(Session& session, Presenter& presenter, std::optional<std::int64_t> tick) {
  if (tick) {
    session.handle(ui::Request(ui::AppRequest::begin));
  }
  const std::int64_t ticks = tick.value_or(0) - session.run().game().state().tick;
  std::int64_t played = 0;
  for (; played < ticks && !session.run().pilot().finished(); ++played) {
    presenter.update(tick_length);
  }
  if (played < ticks || session.screen() == ui::Screen::start) {
    for (int settled = 0; settled < settling_ticks; ++settled) {
      presenter.update(tick_length);
    }
  }
}

void take_screenshot(Options options) {
  OutputFile file(*options.screenshot);
  const std::optional<std::int64_t> tick = options.screenshot_tick;
  const Window window(options.size, Visibility::hidden);
  Session session(std::move(options));
  Presenter presenter(session, nullptr, window.framebuffer_size());
  fast_forward(session, presenter, tick);
  if (session.screen() != ui::Screen::playing || !session.run().pilot().spectating().empty()) {
    // A crosshair belongs in the picture, but an arrow would only be in the way.
    presenter.handle(input::PointerMoved{{-1, -1}});
  }
  presenter.draw();
  file.write(render::encode_png(render::read_framebuffer(window.framebuffer_size())));
  file.commit();
  session.save_recording();
}

cli::Exit run(const std::vector<std::string>& arguments) {
  if (std::optional<Options> options = read_options(arguments)) {
    if (options->screenshot) {
      take_screenshot(std::move(*options));
    } else {
      play(std::move(*options));
    }
  }
  return cli::Exit::success;
}

}  // namespace
}  // namespace cataclysm::app

int main(int argc, char** argv) {
  return cataclysm::cli::run_program(argc, argv, cataclysm::app::run);
}
