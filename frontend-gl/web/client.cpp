#include "web/client.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/overloaded.hpp"

#include "app/link.hpp"
#include "web/page.hpp"
#include "web/probe.hpp"

namespace cataclysm::web {
namespace {

using emscripten::val;

profile::Folders folders_of(const val& start) {
  const auto folder = start["folder"].as<std::string>();
  return {.config = folder, .data = folder};
}

/// A link that is wrong leads to the start screen, under a notice.
app::Options link_of(const val& start, profile::Profile& profile) {
  std::vector<app::LinkParameter> parameters;
  for (const val& pair : emscripten::vecFromJSArray<val>(start["parameters"])) {
    parameters.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
  }
  try {
    return app::read_link(parameters);
  } catch (const InputError& error) {
    profile.note({"The link could not be followed", error.what(),
                  "Correct the address, or begin a run from the start screen."});
    return app::read_link({});
  }
}

void run_errand(const app::Errand& errand) {
  const Overloaded handler{
      [](const app::Download& file) { page().call<void>("download", file.name, file.content); },
      [](app::PickFile) { page().call<void>("pickFile"); },
  };
  std::visit(handler, errand);
}

}  // namespace

Client::Client(const val& start)
    : profile_(folders_of(start), profile::Access::read_write, std::launch::deferred),
      link_(link_of(start, profile_)),
      session_(link_, profile_),
      frames_(session_, sound_, surroundings_of(start["shape"]),
              start["shape"]["handheld"].isTrue() ? scene::Quality::medium : scene::Quality::high) {
  if (const val played = start["played"]; played.isString()) {
    app::return_to_link(link_, from_key<profile::Mode>(played.as<std::string>()), session_);
  } else {
    app::follow_link(link_, profile_, session_);
  }
}

void Client::report(input::Instant at, const val& report) {
  std::vector<input::TimedEvent> timed;
  for (input::Event& event : events_.read(report)) {
    timed.push_back({at, std::move(event)});
  }
  if (!timed.empty()) {
    frames_.advance(at, timed);
    serve_session();
  }
}

void Client::frame(input::Instant now) {
  // The display's frames come a little early or late, and a cap of its own rate must pass them all.
  const app::Elapsed length = app::frame_length(session_.settings());
  if (now < next_frame_ - length / 4) {
    return;
  }
  next_frame_ = std::max(next_frame_ + length, now);
  frames_.advance(now, {});
  frames_.show();
  serve_session();
}

void Client::store() {
  session_.store();
  serve_session();
}

void Client::tell(profile::Trouble trouble) {
  profile_.note(std::move(trouble));
}

void Client::set_full_screen(bool on) {
  profile::Settings settings = session_.settings();
  settings.full_screen = full_screen_ = on;
  session_.handle(settings);
}

val Client::probe() const {
  return probe_of(frames_.context(), session_.run().game(), profile_);
}

void Client::serve_session() {
  for (const app::Errand& errand : session_.take_errands()) {
    run_errand(errand);
  }
  profile_.finish_writing();
  if (std::exchange(writes_, profile_.writes()) != profile_.writes()) {
    page().call<void>("keepFiles");
  }
  if (const std::string title = app::title_for(session_); title != title_) {
    title_ = title;
    page().call<void>("setTitle", title);
  }
  if (full_screen_ != session_.settings().full_screen) {
    full_screen_ = session_.settings().full_screen;
    page().call<void>("setFullScreen", full_screen_);
  }
  const std::optional<profile::Mode> mode = session_.played_mode();
  const std::string played(mode ? key_of(*mode) : "");
  if ((played_ || !session_.at_title()) && played_ != played) {
    played_ = played;
    page().call<void>("notePlayed", played);
  }
}

}  // namespace cataclysm::web
