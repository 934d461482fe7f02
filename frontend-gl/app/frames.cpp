#include "app/frames.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "render/driver.hpp"
#include "ui/wording.hpp"

namespace cataclysm::app {
namespace {

using namespace std::chrono_literals;

/// Keeps the processor cool where nothing else holds the frames back.
constexpr Elapsed shortest_frame = 2ms;

std::string place_in(const view::GameView& view) {
  const State& state = view.game.state();
  if (view.bout != nullptr) {
    return "Fight";
  }
  return view.is_inside() ? fmt::format("Floor {}", state.ascent.floor.number)
                          : fmt::format("Day {}", state.day);
}

}  // namespace

Frames::Frames(Session& session, audio::Sound& sound, input::Surroundings surroundings,
               scene::Quality best)
    : session_(session),
      presenter_(session, &sound, render::is_software_renderer() ? scene::Quality::low : best),
      controller_(session, std::move(surroundings), {}) {}

void Frames::advance(input::Instant now, std::span<const input::TimedEvent> events) {
  now_ = std::max(now_, now);
  if (std::exchange(was_loading_, false)) {
    controller_.leave_unplayed(now_);
  }
  controller_.advance(now_, events);
}

bool Frames::show() {
  const ui::Context context = controller_.context();
  presenter_.update(context, controller_.take_feedback(), now_ - std::exchange(last_shown_, now_));
  if (context.size().x <= 0 || context.size().y <= 0) {
    return false;
  }
  presenter_.draw(context);
  // The first frame compiles shaders, and the first one inside unpacks the tower's pictures.
  const bool is_inside = session_.run().view().is_inside();
  was_loading_ = !has_shown_ || (is_inside && !has_shown_inside_);
  has_shown_ = true;
  has_shown_inside_ = has_shown_inside_ || is_inside;
  return true;
}

std::string title_for(const Session& session) {
  const std::string place = session.screen() == ui::Screen::playing
                                ? place_in(session.run().view())
                                : ui::title_case(key_of(session.screen()));
  return "Cataclysm Tower - " + place;
}

Elapsed frame_length(const profile::Settings& settings) {
  // Slower than this, the settings page would be too hard to use to undo it.
  constexpr int lowest_cap = 10;
  return settings.frame_cap == 0 ? shortest_frame
                                 : Elapsed(1s) / std::max(settings.frame_cap, lowest_cap);
}

}  // namespace cataclysm::app
