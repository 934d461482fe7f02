#pragma once

#include <array>
#include <optional>

#include "cataclysm/game.hpp"

#include "ui/layout.hpp"
#include "ui/resources.hpp"

namespace cataclysm::ui {

/// A resource, and the traces of its latest change.
struct Gauge {
  double value = 0;
  /// Follows `value` down a moment later, to show how much a blow took.
  double trail = 0;
  /// 1 at a gain and -1 at a loss, and then back to 0.
  float flash = 0;
};

/// What the panels remember between frames in order to move smoothly.
class Motion {
 public:
  /// Snaps to `game`.
  void reset(const Game& game);
  void update(const Game& game, Screen screen, std::optional<Button> hovered, float seconds);

  const Gauge& gauge(Resource resource) const { return gauges_.at(index_of(resource)); }
  /// From 0 to 1 as the pointer comes over the button.
  float hover(Button button) const { return hover_.at(index_of(button)); }
  /// From 0 to 1 as the present screen appears.
  float entrance() const { return entrance_; }

  /// These go from 0 to 1 once in each `period` of seconds: `cycle` jumps back, `pulse` swings.
  float cycle(float period) const;
  float pulse(float period) const;

 private:
  std::array<Gauge, resource_count> gauges_{};
  std::array<float, button_count> hover_{};
  std::optional<Screen> screen_;
  float entrance_ = 1;
  double clock_ = 0;
};

}  // namespace cataclysm::ui
