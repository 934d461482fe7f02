#pragma once

#include <array>
#include <chrono>

#include <glm/geometric.hpp>

#include "cataclysm/names.hpp"

#include "input/events.hpp"

namespace cataclysm::app {

/// A thumb cannot feel that CAST has given way to "End day". This knows one that is still tapping
/// where it tapped in the fight, until it pauses or moves on.
class MashGuard {
 public:
  /// Hears of a finger that lands at `place`, a share of the window. Returns whether it is mashing.
  bool is_mashing(glm::vec2 place, Phase phase, input::Instant now) {
    constexpr auto pause = std::chrono::milliseconds(900);
    constexpr float reach = 0.12F;
    Tap& last = thumbs_.at(place.x < 0.5F ? 0 : 1);
    const bool fights = phase == Phase::raid || phase == Phase::fight;
    const bool goes_on = now < last.until && glm::distance(place, last.place) < reach;
    last = {place, fights || goes_on ? now + pause : input::Instant()};
    return goes_on && !fights;
  }

 private:
  struct Tap {
    glm::vec2 place{};
    input::Instant until{};
  };

  /// The left and the right.
  std::array<Tap, 2> thumbs_;
};

}  // namespace cataclysm::app
