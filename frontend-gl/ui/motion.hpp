#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "cataclysm/game.hpp"

#include "ui/requests.hpp"
#include "ui/resources.hpp"

namespace cataclysm::ui {

/// A resource, and the traces of its latest change.
struct Gauge {
  double value = 0;
  /// Follows `value` down a moment later, to show how much a blow took.
  double trail = 0;
  /// 1 at a gain and -1 at a loss, and then back to 0.
  float flash = 0;

  void follow(double goal, bool flashes, float seconds);
};

/// What the panels remember between frames in order to move smoothly.
class Motion {
 public:
  /// Snaps to `game`.
  void reset(const Game& game);
  /// `hovered` names a widget, or is empty.
  void update(const Game& game, Screen screen, std::string_view hovered, float seconds);
  /// While calm, nothing throbs or flashes.
  void set_calm(bool calm) { calm_ = calm; }

  const Gauge& gauge(Resource resource) const { return gauges_.at(index_of(resource)); }
  /// From 0 to 1 as the pointer comes over the widget.
  float hover(std::string_view name) const;
  /// From 0 to 1 as the present screen appears.
  float entrance() const { return entrance_; }

  /// These go from 0 to 1 once in each `period` of seconds: `cycle` jumps back, `pulse` swings.
  float cycle(float period) const;
  float pulse(float period) const;

 private:
  std::array<Gauge, resource_count> gauges_{};
  std::map<std::string, float, std::less<>> hover_;
  std::optional<Screen> screen_;
  float entrance_ = 1;
  double clock_ = 0;
  bool calm_ = false;
};

}  // namespace cataclysm::ui
