#include <algorithm>
#include <utility>

#include "cataclysm/files.hpp"

#include "app/controller.hpp"
#include "app/presenter.hpp"
#include "app/programs.hpp"
#include "app/window.hpp"
#include "render/image.hpp"
#include "ui/buttons.hpp"

namespace cataclysm::app {
namespace {

/// Long enough for effects to be under way, and for a screen to finish fading in.
constexpr int settling_ticks = 3 * ticks_per_second;
/// A recording is shown from this long before the picture, by when a banner has come and gone.
constexpr int run_up_ticks = 8 * ticks_per_second;

input::Surroundings on_a_phone(input::Surroundings surroundings) {
  constexpr float css_height = 390;
  surroundings.density = static_cast<float>(surroundings.framebuffer.y) / css_height;
  surroundings.in_browser = surroundings.handheld = true;
  return surroundings;
}

/// Plays a session as fast as it can, with nobody at the controls.
class Studio {
 public:
  Studio(Session& session, const input::Surroundings& surroundings)
      : session_(session),
        controller_(session, surroundings, {}),
        presenter_(session, nullptr, scene::Quality::high) {}

  /// Past the end of the run, it shows the last screen.
  void play_to(std::int64_t tick) {
    if (session_.run().viewer() == nullptr) {
      session_.handle(ui::AppRequest::abandon_saved_run);
    } else {
      const std::int64_t last = session_.run().viewer()->viewing().last_tick;
      session_.handle(ui::Seek{std::min(tick, last) - run_up_ticks});
    }
    while (session_.run().game().state().tick < tick && !session_.run().finished()) {
      step();
    }
    while (session_.run().is_showing_blows()) {
      step();
    }
    const Game& game = session_.run().game();
    if (game.state().tick < tick) {
      settle();
    } else if (game.awaits() == Awaits::decision && game.state().phase != Phase::day) {
      linger();
    }
  }

  void settle() {
    for (int settled = 0; settled < settling_ticks; ++settled) {
      step();
    }
  }

  /// `as_player` leaves out the replay viewer.
  void draw(bool as_player) {
    ui::Context context = controller_.context();
    // A crosshair belongs in the picture, but an arrow would only be in the way.
    if (shows_arrow(context, session_.run().game())) {
      context.pointer.reset();
    }
    if (as_player) {
      context.viewing.reset();
    }
    presenter_.update(context, {}, {});
    presenter_.draw(context);
  }

 private:
  /// Lets the cards be dealt and the last blows fade, while the game stands as it is.
  void linger() {
    for (int lingered = 0; lingered < settling_ticks; ++lingered) {
      presenter_.update(controller_.context(), {}, tick_length);
    }
  }

  void step() {
    now_ += tick_length;
    controller_.advance(now_, {});
    presenter_.update(controller_.context(), {}, tick_length);
  }

  Session& session_;
  Controller controller_;
  Presenter presenter_;
  input::Instant now_{};
};

}  // namespace

void take_screenshot(Options options, profile::Profile& profile) {
  const profile::Settings usual;
  const glm::ivec2 usual_size(usual.window_width, usual.window_height);
  OutputFile file(*options.screenshot);
  const Window window({.size = options.size.value_or(usual_size), .visible = false});
  const input::Surroundings surroundings =
      options.screenshot_by_touch ? on_a_phone(window.surroundings()) : window.surroundings();
  const std::optional<ui::Screen> page = options.screenshot_page;
  const bool needs_run =
      page == ui::Screen::playing || page == ui::Screen::paused || page == ui::Screen::pack;
  const std::optional<std::int64_t> tick =
      needs_run ? options.screenshot_tick.value_or(0) : options.screenshot_tick;

  // The picture is of a tick, which must not depend on the player's speed.
  profile::Settings settings = profile.settings();
  settings.game_speed = usual.game_speed;
  profile.assume(settings);

  Session session(std::move(options), profile);
  Studio studio(session, surroundings);
  if (tick) {
    while (session.screen() == ui::Screen::trouble || session.screen() == ui::Screen::paused) {
      session.handle(ui::AppRequest::back);
    }
    studio.play_to(*tick);
  }
  const bool as_player = page == ui::Screen::playing;
  if (page && !as_player) {
    session.handle(*page);
  }
  if (session.screen() != ui::Screen::playing) {
    studio.settle();
  }
  studio.draw(as_player);
  file.write(render::encode_png(render::read_framebuffer(surroundings.framebuffer)));
  file.commit();
  session.finish();
}

}  // namespace cataclysm::app
