#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include "app/frames.hpp"
#include "app/programs.hpp"
#include "app/window.hpp"
#include "audio/device.hpp"
#include "program.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using profile::Settings;

constexpr Elapsed minimised_frame = 100ms;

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
  Frames frames(session, sound, surroundings, scene::Quality::high);
  std::optional<bool> vsync;
  Clock::time_point due = Clock::now();

  while (!session.wants_to_quit() && !cli::interrupted()) {
    const Mailbox::Delivery delivery = mailbox.collect();
    frames.advance(delivery.now, delivery.events);
    const bool visible = frames.show();
    const Settings& settings = session.settings();
    if (visible) {
      if (std::exchange(vsync, settings.vsync) != settings.vsync) {
        Window::set_vsync(settings.vsync);
      }
      window.present();
    }
    mailbox.wish({title_for(session), settings.full_screen, settings.monitor});

    due = std::max(due + (visible ? frame_length(settings) : minimised_frame), Clock::now());
    std::this_thread::sleep_until(due);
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
    // A save that fails must not hide what went wrong first.
    try {
      session.finish();
    } catch (const WriteError& error) {
      cli::tell("warning", error.what());
    }
    throw;
  }
  session.finish();
}

}  // namespace cataclysm::app
