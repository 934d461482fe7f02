#pragma once

#include <memory>

#include "app/options.hpp"
#include "app/run.hpp"
#include "ui/requests.hpp"

namespace cataclysm::app {

/// Which screen shows and which run is on, from the program's start to its end. It knows nothing
/// of windows, pictures or sound.
class Session {
 public:
  explicit Session(Options options);

  ui::Screen screen() const { return screen_; }
  bool work_panel_open() const { return work_panel_open_; }
  bool wants_to_quit() const { return wants_to_quit_; }
  /// From 1. When it changes, whatever shows the run must start afresh.
  int run_number() const { return run_number_; }
  Run& run() { return *run_; }
  const Run& run() const { return *run_; }

  void handle(const ui::Request& request);
  void press(input::Key key, input::Action action);
  void release(input::Key key) { controls_.release(key); }

  void advance(Elapsed elapsed, Point aim);

  /// Writes the run so far, if asked to record. Throws WriteError.
  void save_recording() const;

 private:
  void give(const Command& command);
  void handle(ui::AppRequest request);
  void start_run(std::unique_ptr<Pilot> pilot);
  void show(ui::Screen screen);
  void save_recording_or_warn() const;

  Options options_;
  std::unique_ptr<Run> run_;
  int run_number_ = 0;
  ui::Screen screen_ = ui::Screen::start;
  input::HeldControls controls_;
  bool work_panel_open_ = true;
  /// The panel ignores presses until this has run out, and each one winds it up again.
  Elapsed work_panel_wait_{};
  bool wants_to_quit_ = false;
  Elapsed since_defeat_{};
};

}  // namespace cataclysm::app
