#include "app/presenter.hpp"

#include <algorithm>
#include <cmath>

#include "cataclysm/overloaded.hpp"

namespace cataclysm::app {
namespace {

/// A pointer dragged far outside the window can look at the plane almost edge on.
constexpr float farthest_aim = 1000;

/// To the nearest hundredth of a unit, which is finer than a pixel and keeps recordings short.
Length to_length(float world_units) {
  constexpr std::int32_t steps = 100;
  const float bounded =
      std::isnan(world_units) ? 0 : std::clamp(world_units, -farthest_aim, farthest_aim);
  return Length::from_raw(Length::scale / steps) *
         static_cast<std::int32_t>(std::lround(bounded * steps));
}

}  // namespace

Presenter::Presenter(Session& session, audio::Sound* sound, glm::ivec2 framebuffer_size)
    : session_(session), sound_(sound), size_(framebuffer_size) {
  update({});
}

void Presenter::handle(const input::Event& event) {
  const Overloaded handler{
      [this](const input::KeyChanged& change) { on_key(change); },
      [this](const input::ButtonChanged& change) { on_button(change); },
      [this](const input::PointerMoved& move) { pointer_ = move.position; },
      [this](input::FocusLost) {
        // A spectator may well work in another window meanwhile.
        if (session_.run().pilot().spectating().empty()) {
          session_.handle(ui::Request(ui::AppRequest::pause));
        }
      },
  };
  std::visit(handler, event);
}

void Presenter::update(Elapsed elapsed) {
  Run& run = session_.run();
  if (shown_run_ != session_.run_number()) {
    shown_run_ = session_.run_number();
    scene_.reset(run.game());
    interface_.reset(run.game());
  }
  session_.advance(elapsed, aim());

  const float seconds = std::chrono::duration<float>(elapsed).count();
  const view::GameView view = run.view();
  scene_.update(view, session_.screen() == ui::Screen::paused ? 0 : seconds, size_);
  interface_.update(context(), view, seconds);
  if (sound_ != nullptr) {
    sound_->update(view, scene_.camera().eye.x, seconds);
  }
  run.forget_events();
}

void Presenter::draw() {
  const view::GameView view = session_.run().view();
  scene_.draw(view);
  interface_.draw(context(), view, scene_.camera());
}

void Presenter::on_key(const input::KeyChanged& change) {
  if (!change.down) {
    session_.release(change.key);
  } else if (const auto step = input::navigation_for(change, session_.screen())) {
    on_request(interface_.navigate(context(), session_.run().game(), *step));
  } else if (const auto action = input::action_for(change.key)) {
    session_.press(change.key, *action);
  }
}

void Presenter::on_button(const input::ButtonChanged& change) {
  if (!change.down) {
    session_.release(input::pointer_button);
  } else if (interface_.covers_pointer(context(), session_.run().game())) {
    on_request(interface_.click(context(), session_.run().game()));
  } else {
    session_.press(input::pointer_button, input::Action::cast);
  }
}

void Presenter::on_request(const std::optional<ui::Request>& request) {
  if (!request) {
    return;
  }
  if (sound_ != nullptr) {
    sound_->click();
  }
  session_.handle(*request);
}

ui::Context Presenter::context() const {
  return {.screen = session_.screen(),
          .size = size_,
          .pointer = pointer_ * glm::vec2(size_),
          .work_panel_open = session_.work_panel_open(),
          .spectating = session_.run().pilot().spectating(),
          .keys = keys_};
}

Point Presenter::aim() const {
  const render::Camera& camera = scene_.camera();
  const glm::vec2 on_plane = camera.to_plane(pointer_ * camera.viewport);
  return {to_length(on_plane.x), to_length(on_plane.y)};
}

}  // namespace cataclysm::app
