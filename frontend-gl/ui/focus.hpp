#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/navigation.hpp"
#include "ui/widget.hpp"

namespace cataclysm::ui {

/// The widget that Enter would press. A full screen starts on its preferred one, and comes back to
/// where it was. The work panel starts on none, so that a stray key spends no action.
class Focus {
 public:
  /// Empty if there is none.
  std::string name() const { return places_.empty() ? "" : places_.back().name; }

  /// Call it before the others, whenever the screen may have changed.
  void follow(const Context& context, const Widgets& widgets);
  void move_to(const std::string& name) { places_.back().name = name; }
  std::optional<Request> navigate(const Widgets& widgets, input::Navigation step);

 private:
  struct Place {
    Screen screen{};
    std::string name;
  };

  /// One for each open screen, the top one last.
  std::vector<Place> places_;
};

}  // namespace cataclysm::ui
