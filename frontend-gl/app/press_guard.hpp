#pragma once

#include <algorithm>
#include <chrono>

namespace cataclysm::app {

/// Keeps a press that was meant for the fight, or for the choice before, from making a choice.
class PressGuard {
 public:
  using Span = std::chrono::nanoseconds;

  /// Time to notice that the fight is over.
  static constexpr Span after_fight = std::chrono::milliseconds(800);
  /// Longer than the gap within a double click, or between hurried casts.
  static constexpr Span after_press = std::chrono::milliseconds(400);
  /// Longer than the gap between two strokes of one key.
  static constexpr Span after_opening = std::chrono::milliseconds(200);

  /// Something new is on screen, which must be seen for `wait` first.
  void present(Span wait) {
    shown_ = {};
    wait_ = wait;
  }
  void pass(Span elapsed) {
    shown_ += elapsed;
    wait_ = std::max(wait_ - elapsed, Span());
  }
  /// Whether a press counts. Either way, the next has to follow a pause.
  bool admit() {
    const bool ready = wait_ == Span();
    wait_ = std::max(wait_, after_press);
    return ready;
  }

  float seconds_shown() const { return std::chrono::duration<float>(shown_).count(); }

 private:
  Span shown_{};
  Span wait_{};
};

}  // namespace cataclysm::app
