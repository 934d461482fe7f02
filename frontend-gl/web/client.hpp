#pragma once

#include <optional>
#include <string>

#include <emscripten/val.h>

#include "app/frames.hpp"
#include "app/session.hpp"
#include "audio/sound.hpp"
#include "profile/profile.hpp"
#include "web/page_events.hpp"

namespace cataclysm::web {

/// The game on a page, which calls it for each event and each frame. The types that are named here
/// are in page/types.js.
class Client {
 public:
  /// `start` is a Start. Needs a current WebGL2 context.
  explicit Client(const emscripten::val& start);

  /// Takes in a Report at once, so that what needs the player's gesture can still be done.
  void report(input::Instant at, const emscripten::val& report);
  /// Draws nothing if the frame cap says that it is too soon.
  void frame(input::Instant now);
  /// Saves everything, as the page may be closed without notice.
  void store();
  void tell(profile::Trouble trouble);
  /// Brings the setting into line with what the browser has done.
  void set_full_screen(bool on);

  emscripten::val probe() const;

 private:
  /// Hands the page what the session now wants of it.
  void serve_session();

  profile::Profile profile_;
  app::Options link_;
  app::Session session_;
  audio::Sound sound_;
  app::Frames frames_;
  PageEvents events_;
  input::Instant next_frame_{};

  // What the page was last told.
  int writes_ = 0;
  std::string title_;
  bool full_screen_ = false;
  /// Empty until the title has been left.
  std::optional<std::string> played_;
};

}  // namespace cataclysm::web
