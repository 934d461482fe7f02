#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <glm/vec2.hpp>

#include "canvas/rect.hpp"
#include "ui/requests.hpp"

namespace cataclysm::ui {

using canvas::Rect;

/// Everything that can be clicked. Each has one place, so two screens never share a button.
enum class Button : std::uint8_t {
  begin,
  quit_from_start,

  brew,
  research,
  rebuild,
  wards,
  anchor,
  end_day,
  ember_bolt,
  moon_ward,
  void_lance,
  potion,
  pause,

  resume,
  new_run_from_pause,
  quit_from_pause,

  new_run,
  quit_from_defeat,
};

inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::quit_from_defeat) + 1;

/// The buttons that focus moves through on a screen, from the top. In play, those of the work
/// panel. On a full screen the first is the main one.
std::span<const Button> menu_of(Screen screen);

/// Where everything lies, in units that make the window at least 960 by 720.
struct Layout {
  explicit Layout(const glm::ivec2& framebuffer_size);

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
  /// Stands in for `work` while that is closed.
  Rect work_reminder;
  Rect dock;
  Rect spectating;

  /// The middle of the window, where the full screens are set.
  Rect page;
  Rect controls;

  std::array<Rect, button_count> buttons;
};

/// In pixels from the top left corner of a framebuffer of `size`.
glm::vec2 centre_of(Button button, const glm::ivec2& size);

}  // namespace cataclysm::ui
