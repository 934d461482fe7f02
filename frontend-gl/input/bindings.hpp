#pragma once

#include <cstdint>
#include <optional>

#include "input/events.hpp"
#include "ui/requests.hpp"

namespace cataclysm::input {

enum class Action : std::uint8_t {
  left,
  right,
  jump,
  cast,
  drink,
  ember_bolt,
  moon_ward,
  void_lance,
  cycle_spell,
  work_panel,
  pause,
};

std::optional<Action> action_for(Key key);

/// The first of the keys bound to `action`, which is the one that hints name.
std::optional<Key> key_for(Action action);

/// During play only Tab and Enter work the panel, since arrows and Space move the wizard.
std::optional<ui::Navigation> navigation_for(const KeyChanged& press, ui::Screen screen);

}  // namespace cataclysm::input
