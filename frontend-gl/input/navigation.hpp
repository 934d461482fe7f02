#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "input/events.hpp"

// The keys of menus and of the replay viewer. They are fixed, so no binding can lock a player out.

namespace cataclysm::input {

/// Moving through buttons without a pointer.
enum class Navigation : std::uint8_t { next, previous, up, down, left, right, activate, back };

/// On a full screen.
std::optional<Navigation> menu_navigation(const KeyChanged& press);

/// In play, where the arrows and Space move the wizard. A gamepad's A and B work the panel only
/// while it has the focus.
std::optional<Navigation> panel_navigation(const KeyChanged& press, bool panel_has_focus);

/// At dusk and in a lull, where the arrows and the D-pad choose among cards and plinths. The stick
/// and A join them once something has the focus.
std::optional<Navigation> turn_navigation(const KeyChanged& press, bool has_focus);
/// The digit that picks up the card at `place` in the hand, counted from 0.
Key card_key(std::size_t place);

enum class ViewerKey : std::uint8_t {
  play,
  back,
  forward,
  slower,
  faster,
  previous_phase,
  next_phase,
  take_over,
};

std::optional<ViewerKey> viewer_key_for(Key key);
Key key_for(ViewerKey meaning, Device device);

}  // namespace cataclysm::input
