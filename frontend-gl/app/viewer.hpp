#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cataclysm/playback.hpp"

#include "app/pilot.hpp"
#include "scenario.hpp"
#include "ui/context.hpp"

namespace cataclysm::app {

/// The run that the simulator plays on this seed, up to its 200th day.
Replay record_bot(const cli::Scenario& scenario, Seed seed);

/// Plays a recording at any pace, and from any point.
class Viewer : public Pilot {
 public:
  Viewer(Replay replay, std::string title);

  const Game& game() const override { return playback_.game(); }
  bool finished() const override { return playback_.finished(); }
  Replay recording() const override { return playback_.replay(); }
  Viewer* viewer() override { return this; }
  void tick(const Controls& controls, Listener& listener) override;

  /// It refers to the viewer, and must not outlive it.
  ui::Viewing viewing() const;
  /// The recording up to the moment on screen.
  Replay played() const { return playback_.played(); }

  ui::Pace pace() const { return pace_; }
  void set_pace(ui::Pace pace) { pace_ = pace; }
  void seek(const ui::Seek& goal);

 private:
  Playback playback_;
  std::string title_;
  std::vector<ui::Chapter> chapters_;
  ui::Pace pace_;
  int ticks_since_decision_ = 0;
};

}  // namespace cataclysm::app
