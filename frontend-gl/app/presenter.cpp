#include "app/presenter.hpp"

#include <algorithm>
#include <utility>

#include "app/pointing.hpp"

namespace cataclysm::app {
namespace {

/// Effects take no longer step than this, in seconds, however long the frame or fast the replay.
constexpr float longest_step = 0.25F;

/// Puts the tower to the right of the start screen's lettering.
constexpr float title_camera_x = -6.6F;

float share_of(int percent) {
  return static_cast<float>(percent) / 100;
}

/// What hangs on the world must shake with it, which the camera that aims does not.
ui::Context as_seen(ui::Context context, const render::Camera& camera) {
  context.camera = camera;
  return context;
}

}  // namespace

void Presenter::update(const ui::Context& context, Feedback feedback, Elapsed elapsed) {
  Run& run = session_.run();
  const bool new_take = std::exchange(shown_take_, session_.take()) != session_.take();
  if (new_take) {
    scene_.reset(run.game());
    interface_.reset(run.game());
    if (session_.at_title()) {
      scene_.hold_camera_at(title_camera_x);
    }
  }
  apply(context.settings);

  const float seconds = std::min(std::chrono::duration<float>(elapsed).count(), longest_step);
  const float pace = run.countdown() > 0 ? 0 : share_of(session_.pace());
  const view::GameView view = run.view();
  scene_.point_at(tile_pointed_at(context, run.game()));
  scene_.update(view, std::min(seconds * pace, longest_step), context.size());
  interface_.update(as_seen(context, scene_.camera()), view, seconds);
  if (sound_ != nullptr) {
    if (new_take) {
      sound_->reset();
    }
    if (feedback.pressed) {
      sound_->click();
    } else if (feedback.focus_moved) {
      sound_->hover();
    }
    sound_->update(view, scene_.camera().eye.x, seconds);
  }
  run.forget_events();
}

void Presenter::draw(const ui::Context& context) {
  const view::GameView view = session_.run().view();
  scene_.draw(view);
  interface_.draw(as_seen(context, scene_.camera()), view, scene_.camera(),
                  scene_.raider_offsets());
}

void Presenter::apply(const profile::Settings& settings) {
  const EnumArray<profile::Quality, scene::Quality> qualities{
      {automatic_, scene::Quality::low, scene::Quality::medium, scene::Quality::high}};
  scene_.set_quality(can_draw_hdr_ ? qualities[settings.quality] : scene::Quality::low);
  scene_.set_comfort({share_of(settings.screen_shake), settings.reduced_flashes});
  if (sound_ != nullptr) {
    sound_->set_volumes({share_of(settings.master_volume), share_of(settings.effects_volume),
                         share_of(settings.ambience_volume)});
  }
}

}  // namespace cataclysm::app
