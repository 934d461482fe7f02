#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

#include "app/mash_guard.hpp"
#include "app/navigator.hpp"
#include "input/thumbstick.hpp"

namespace cataclysm::app {

/// Follows each finger on the screen. Where one lands settles its job until it lifts, so the stick,
/// CAST and a tap elsewhere work at once. A newer finger takes a job over, so a palm blocks
/// nothing.
class Fingers {
 public:
  /// All three must outlive it.
  Fingers(Session& session, Navigator& navigator, Hands& hands)
      : session_(session), navigator_(navigator), hands_(hands) {}

  void handle(const input::Touched& touch, input::Instant now);
  /// Call it once time has passed. What a tap left explained goes when the screen moves on.
  void follow_screen();
  /// Forgets the fingers that are down, whose lifting may never be heard of.
  void let_go();
  /// Call it after each tick's aim is taken. A tap on the field aims for at least one tick.
  void aim_taken();

 private:
  enum class Job : std::uint8_t { steer, cast, aim, point };

  void land(const input::Touched& touch, input::Instant now);
  void press_and_enlarge(glm::vec2 position, input::Instant now);
  /// Empty for a touch that was not meant.
  std::optional<Job> job_at(glm::vec2 position, input::Instant now);
  bool has_finger_for(Job job) const;
  void move(Job job, glm::vec2 position);
  void lift(Job job, bool cancelled, input::Instant now);
  void steer(std::optional<glm::vec2> push);
  input::HeldControls& controls() { return session_.run().controls(); }

  Session& session_;
  Navigator& navigator_;
  Hands& hands_;
  std::map<int, Job> jobs_;
  /// The take, the screen and the phase when they were last followed.
  std::tuple<int, ui::Screen, Phase> moment_;
  input::Thumbstick stick_;
  MashGuard mash_guard_;
  /// Where the stick lay when the thumb landed on it, as shares of the window.
  canvas::Rect stick_area_;
};

}  // namespace cataclysm::app
