#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <glm/vec2.hpp>

#include "ui/context.hpp"
#include "ui/page.hpp"

namespace cataclysm::ui {

/// The buttons of the HUD.
enum class Button : std::uint8_t {
  brew,
  research,
  rebuild,
  wards,
  anchor,
  climb,
  end_day,
  /// Opens the work panel. A compact one also closes by it.
  show_work,
  ember_bolt,
  moon_ward,
  void_lance,
  potion,
  stick,
  cast,
  next_spell,
  timeline,
  previous_phase,
  play,
  next_phase,
  speed,
  take_over,
  pause,
};

inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::pause) + 1;

inline constexpr std::array work_buttons{Button::brew,  Button::research, Button::rebuild,
                                         Button::wards, Button::anchor,   Button::climb};
inline constexpr std::array spell_buttons{Button::ember_bolt, Button::moon_ward,
                                          Button::void_lance};

/// Where the HUD lies, in units that make the window at least as wide as its page and, but for a
/// HUD that the player has enlarged, as high.
struct Layout {
  explicit Layout(const Context& context);

  const Rect& of(Button button) const { return buttons.at(static_cast<std::size_t>(button)); }

  void place(Button button, const Rect& rect) {
    buttons.at(static_cast<std::size_t>(button)) = rect;
  }
  /// Fills `stock` with its cells, `padding` from its edge.
  void place_stock_cells(float inset);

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

  Page page;
  Rect controls;

  std::array<Rect, button_count> buttons;
};

/// These place the HUD in a layout that has its window and page.
void place_roomy_hud(Layout& layout, const Context& context);
void place_compact_hud(Layout& layout, const Context& context);

}  // namespace cataclysm::ui
