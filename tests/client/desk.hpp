#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/controller.hpp"
#include "support/scratch_folder.hpp"
#include "ui/widget.hpp"

namespace cataclysm::support {

using namespace std::chrono_literals;

inline profile::Folders folders_in(const ScratchFolder& home) {
  return {home.path("config"), home.path("data")};
}

/// The whole client but its window, worked through the events that a window would send.
class Desk {
 public:
  static constexpr glm::ivec2 size{1280, 720};

  /// Starts the game with its files in `home`.
  explicit Desk(const ScratchFolder& home, const std::vector<std::string>& arguments = {})
      : profile(folders_in(home), profile::Access::read_write),
        session(app::read_options(arguments).value(), profile),
        controller(session, {.framebuffer = size, .window = size}, {}) {}

  const Game& game() const { return session.run().game(); }
  const State& state() const { return game().state(); }
  ui::Screen screen() const { return session.screen(); }
  ui::Context context() const { return controller.context(); }

  void send(input::Event event) {
    const std::vector<input::TimedEvent> events{{now_, std::move(event)}};
    controller.advance(now_, events);
  }
  void press(input::Key key) { send(input::KeyChanged{key, true}); }
  void release(input::Key key) { send(input::KeyChanged{key, false}); }
  void tap(input::Key key, int times = 1) {
    for (int done = 0; done < times; ++done) {
      press(key);
      release(key);
    }
  }

  void point_at(glm::vec2 pixel) { send(input::PointerMoved{pixel / glm::vec2(context().size())}); }
  void point_at(std::string_view widget) { point_at(ui::centre_of(widget, context(), game())); }
  void click(std::string_view widget) {
    point_at(widget);
    tap(input::Key::mouse_left);
  }

  void pass(app::Elapsed time, app::Elapsed frame = 20ms) {
    for (app::Elapsed passed{}; passed < time; passed += frame) {
      controller.advance(now_ += frame, {});
    }
  }

  void begin() { click("Begin Day One"); }
  /// Waits until the work panel listens, then ends the day or the quiet night.
  void end_phase() {
    pass(500ms);
    click("End day");
  }
  void quit() {
    send(input::CloseRequested{});
    session.finish();
  }

  profile::Profile profile;
  app::Session session;
  app::Controller controller;

 private:
  input::Instant now_{};
};

}  // namespace cataclysm::support
