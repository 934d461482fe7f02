#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "app/controller.hpp"
#include "app/presenter.hpp"
#include "app/programs.hpp"
#include "app/window.hpp"
#include "audio/device.hpp"
#include "program.hpp"
#include "render/driver.hpp"
#include "ui/wording.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using profile::Settings;

/// Keeps the processor cool where nothing else holds the frames back.
constexpr Elapsed shortest_frame = 2ms;
constexpr Elapsed minimised_frame = 100ms;

std::string place_in(const view::GameView& view) {
  const State& state = view.game.state();
  if (view.bout != nullptr) {
    return "Fight";
  }
  return view.is_inside() ? fmt::format("Floor {}", state.ascent.floor.number)
                          : fmt::format("Day {}", state.day);
}

std::string title_for(const Session& session) {
  const std::string place = session.screen() == ui::Screen::playing
                                ? place_in(session.run().view())
                                : ui::title_case(key_of(session.screen()));
  return "Cataclysm Tower - " + place;
}

Elapsed frame_length(const Settings& settings) {
  // Slower than this, the settings page would be too hard to use to undo it.
  constexpr int lowest_cap = 10;
  return settings.frame_cap == 0 ? shortest_frame
                                 : Elapsed(1s) / std::max(settings.frame_cap, lowest_cap);
}

/// Whatever could keep the game from showing is set to its plainest.
Settings safe(Settings settings) {
  const Settings plain;
  settings.full_screen = false;
  settings.window_width = plain.window_width;
  settings.window_height = plain.window_height;
  settings.vsync = plain.vsync;
  settings.frame_cap = plain.frame_cap;
  settings.ui_scale = plain.ui_scale;
  settings.quality = profile::Quality::low;
  return settings;
}

void loop(Session& session, Window& window, Mailbox& mailbox, audio::Sound& sound,
          const input::Surroundings& surroundings) {
  Presenter presenter(session, &sound,
                      render::is_software_renderer() ? scene::Quality::low : scene::Quality::high);
  Mailbox::Delivery delivery = mailbox.collect();
  Controller controller(session, surroundings, delivery.now);
  input::Instant last_frame = delivery.now;
  std::optional<bool> vsync;
  bool has_shown_inside = false;
  Clock::time_point due = Clock::now();

  while (!session.wants_to_quit() && !cli::interrupted()) {
    controller.advance(delivery.now, delivery.events);
    const ui::Context context = controller.context();
    const Settings& settings = context.settings;
    presenter.update(context, controller.take_feedback(),
                     delivery.now - std::exchange(last_frame, delivery.now));
    const bool visible = context.size().x > 0 && context.size().y > 0;
    if (visible) {
      if (std::exchange(vsync, settings.vsync) != settings.vsync) {
        Window::set_vsync(settings.vsync);
      }
      presenter.draw(context);
      window.present();
    }
    mailbox.wish({title_for(session), settings.full_screen, settings.monitor});

    due = std::max(due + (visible ? frame_length(settings) : minimised_frame), Clock::now());
    std::this_thread::sleep_until(due);
    delivery = mailbox.collect();
    // That first frame unpacks the tower's pictures, and no monster may move unseen meanwhile.
    if (visible && session.run().view().is_inside() && !std::exchange(has_shown_inside, true)) {
      controller.leave_unplayed(delivery.now);
    }
  }
}

}  // namespace

void play(Options options, profile::Profile& profile) {
  if (options.safe_mode) {
    profile.assume(safe(profile.settings()));
  }
  const glm::ivec2 remembered(profile.settings().window_width, profile.settings().window_height);
  Window window({.size = options.size.value_or(remembered), .fit_monitor = !options.size});
  audio::Sound sound = options.safe_mode ? audio::Sound(nullptr) : audio::Sound();
  if (options.safe_mode) {
    cli::tell("note", "safe mode: a plain window, low quality and no sound");
  } else if (!sound.has_device()) {
    cli::tell("note", "there is no sound device, so the game is silent");
  }
  Session session(std::move(options), profile);
  cli::catch_interrupts();

  const input::Surroundings surroundings = window.surroundings();
  try {
    window.serve([&](Mailbox& mailbox) { loop(session, window, mailbox, sound, surroundings); });
  } catch (...) {
    session.finish();
    throw;
  }
  session.finish();
}

}  // namespace cataclysm::app
