#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <glm/vec2.hpp>

#include "canvas/rect.hpp"
#include "ui/context.hpp"

namespace cataclysm::ui {

using canvas::Rect;

/// The buttons of the HUD.
enum class Button : std::uint8_t {
  brew,
  research,
  rebuild,
  wards,
  anchor,
  climb,
  end_day,
  /// Stands in for the work panel while that is closed.
  show_work,
  ember_bolt,
  moon_ward,
  void_lance,
  potion,

  timeline,
  previous_phase,
  play,
  next_phase,
  speed,
  take_over,
  pause,
};

inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::pause) + 1;

/// Where the HUD lies, in units that make the window at least 960 wide and, but for a HUD that the
/// player has enlarged, 720 high.
struct Layout {
  explicit Layout(const Context& context);

  const Rect& of(Button button) const { return buttons.at(static_cast<std::size_t>(button)); }

  /// Pixels to a unit.
  float scale = 1;
  Rect window;

  Rect status;
  Rect stock;
  /// Herbs, Dust, Stone, Lore, Potions and Ward.
  std::array<Rect, 6> stock_cells;
  Rect messages;
  Rect work;
  Rect dock;
  Rect viewer;

  /// The middle of the window, where the full screens are set.
  Rect page;
  Rect controls;

  std::array<Rect, button_count> buttons;
};

}  // namespace cataclysm::ui
