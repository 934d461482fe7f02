#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <vector>

#include "input/events.hpp"

namespace cataclysm::app {

/// What the game wants of its window.
struct WindowWishes {
  std::string title;
  bool full_screen = false;
  /// From 1.
  int monitor = 1;
};

/// All that the window's thread and the game's thread share.
class Mailbox {
 public:
  struct Delivery {
    input::Instant now{};
    /// In order, and none later than `now`.
    std::vector<input::TimedEvent> events;
  };

  /// Stamps the event with the time.
  void post(input::Event event);
  Delivery collect();

  void wish(WindowWishes wishes);
  WindowWishes wishes() const;

 private:
  using Clock = std::chrono::steady_clock;

  mutable std::mutex mutex_;
  Clock::time_point opened_ = Clock::now();
  std::vector<input::TimedEvent> events_;
  WindowWishes wishes_;
};

}  // namespace cataclysm::app
