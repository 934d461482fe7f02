#pragma once

#include <optional>

#include "cataclysm/names.hpp"

#include "ui/context.hpp"
#include "ui/layout.hpp"
#include "ui/requests.hpp"

namespace cataclysm::ui {

/// The button that the keyboard would press. A full screen starts on its main button. The work
/// panel starts on none, so that a stray key spends no action.
class Focus {
 public:
  std::optional<Button> button() const { return button_; }

  /// Leaves a button that has gone from view.
  void follow(const Context& context, Phase phase);
  std::optional<Request> navigate(const Context& context, Phase phase, Navigation step);

 private:
  std::optional<Button> button_;
};

}  // namespace cataclysm::ui
