#pragma once

#include <span>
#include <string>

#include "app/controller.hpp"
#include "app/presenter.hpp"

namespace cataclysm::app {

/// The work of each frame, which is the same in a window and on a page.
class Frames {
 public:
  /// Needs a current OpenGL context. The automatic quality is `best`, unless the drawing is done
  /// in software. The session and the sound must outlive it.
  Frames(Session& session, audio::Sound& sound, input::Surroundings surroundings,
         scene::Quality best);

  /// As Controller::advance. Time starts with the first call, and never runs back.
  void advance(input::Instant now, std::span<const input::TimedEvent> events);
  /// Shows the session as it now stands. Returns false if there is no room to draw it in.
  bool show();

  ui::Context context() const { return controller_.context(); }

 private:
  Session& session_;
  Presenter presenter_;
  Controller controller_;
  input::Instant now_{};
  input::Instant last_shown_{};
  /// The time since the last advance has gone on loading, and no monster may move unseen.
  bool was_loading_ = true;
  bool has_shown_ = false;
  bool has_shown_inside_ = false;
};

/// What the window or the tab is called.
std::string title_for(const Session& session);
/// The least time from one frame to the next.
Elapsed frame_length(const profile::Settings& settings);

}  // namespace cataclysm::app
