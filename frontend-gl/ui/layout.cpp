#include "ui/layout.hpp"

#include <algorithm>

namespace cataclysm::ui {
namespace {

constexpr glm::vec2 page_size{960, 720};
constexpr float margin = 12;
constexpr float padding = 8;

constexpr float corner_panel_width = 276;
constexpr float status_height = 172;
constexpr std::size_t stock_columns = 3;
constexpr float stock_cell_height = 40;
constexpr glm::vec2 largest_messages{620, 210};

constexpr float narrowest_spell_slot = 98;
constexpr float widest_spell_slot = 112;
constexpr float spell_slot_height = 96;
constexpr float widest_work_panel = 436;
constexpr float work_heading = 33;
constexpr float work_row = 25;
constexpr float work_row_gap = 2;
constexpr float end_day_height = 33;

constexpr float chip_height = 36;
constexpr float chip_width = 240;

constexpr glm::vec2 main_button{300, 52};
constexpr glm::vec2 minor_button{220, 38};
constexpr float menu_gap = 14;
constexpr glm::vec2 controls_size{900, 164};

constexpr std::array start_menu{Button::begin, Button::quit_from_start};
constexpr std::array work_menu{Button::brew,  Button::research, Button::rebuild,
                               Button::wards, Button::anchor,   Button::end_day};
constexpr std::array pause_menu{Button::resume, Button::new_run_from_pause,
                                Button::quit_from_pause};
constexpr std::array defeat_menu{Button::new_run, Button::quit_from_defeat};
constexpr std::array spell_buttons{Button::ember_bolt, Button::moon_ward, Button::void_lance};

void place(Layout& layout, Button button, const Rect& rect) {
  layout.buttons.at(static_cast<std::size_t>(button)) = rect;
}

void place_top_row(Layout& layout) {
  layout.status = {margin, margin, corner_panel_width, status_height};
  layout.stock = {layout.window.right() - margin - corner_panel_width, margin, corner_panel_width,
                  2 * (stock_cell_height + padding)};

  const Rect inside = layout.stock.grown(-padding);
  const Rect first{inside.left, inside.top, inside.width / stock_columns, stock_cell_height};
  for (std::size_t cell = 0; cell < layout.stock_cells.size(); ++cell) {
    const glm::vec2 position(cell % stock_columns, cell / stock_columns);
    layout.stock_cells.at(cell) = first.moved(position * first.size());
  }
  constexpr std::size_t potions_cell = 4;
  place(layout, Button::potion, layout.stock_cells[potions_cell]);

  const float between = layout.stock.left - layout.status.right() - 2 * padding;
  const float width = std::min(between, largest_messages.x);
  layout.messages = {layout.window.centre().x - width / 2, margin, width, largest_messages.y};
}

void place_dock(Layout& layout) {
  const glm::vec2 spell_slot(
      std::clamp(layout.window.width / 11, narrowest_spell_slot, widest_spell_slot),
      spell_slot_height);
  const glm::vec2 size = spell_slot * glm::vec2(spell_buttons.size(), 1) + 2 * padding;
  layout.dock =
      Rect::around(layout.window.from_top(layout.window.height - margin - size.y / 2), size);

  Rect slot{layout.dock.left + padding, layout.dock.top + padding, spell_slot.x, spell_slot.y};
  for (const Button button : spell_buttons) {
    place(layout, button, slot);
    slot.left += slot.width;
  }
}

// It is low enough to stay under the ground on which the wizard walks.
void place_work_panel(Layout& layout) {
  const auto works = std::span(work_menu).first(work_menu.size() - 1);
  const float rows = static_cast<float>(works.size()) * (work_row + work_row_gap);
  const float height = work_heading + rows + work_row_gap + end_day_height + padding;
  const float width = std::min(layout.dock.left - padding - margin, widest_work_panel);
  layout.work = {margin, layout.window.bottom() - margin - height, width, height};

  Rect row{margin + padding, layout.work.top + work_heading, width - 2 * padding, work_row};
  for (const Button button : works) {
    place(layout, button, row);
    row.top += work_row + work_row_gap;
  }
  place(layout, Button::end_day, {row.left, row.top + work_row_gap, row.width, end_day_height});
}

void place_chips(Layout& layout) {
  const float top = layout.window.bottom() - margin - chip_height;
  const Rect pause{layout.window.right() - margin - chip_height, top, chip_height, chip_height};
  place(layout, Button::pause, pause);
  layout.spectating = {pause.left - padding - chip_width, top, chip_width, chip_height};
  layout.work_reminder = {margin, top, chip_width, chip_height};
}

/// Stacks a screen's buttons about the line `middle` of the page.
void place_menu(Layout& layout, Screen screen, float middle) {
  const std::span<const Button> menu = menu_of(screen);
  const auto minor_count = static_cast<float>(menu.size() - 1);
  float top = middle - (main_button.y + minor_count * (minor_button.y + menu_gap)) / 2;
  for (const Button button : menu) {
    const glm::vec2 size = button == menu.front() ? main_button : minor_button;
    place(layout, button, Rect::around(layout.page.from_top(top + size.y / 2), size));
    top += size.y + menu_gap;
  }
}

void place_screens(Layout& layout) {
  layout.page = Rect::around(layout.window.centre(), page_size);
  layout.controls = Rect::around(layout.page.from_top(616), controls_size);
  place_menu(layout, Screen::start, 440);
  place_menu(layout, Screen::paused, 364);
  place_menu(layout, Screen::defeat, 572);
}

}  // namespace

std::span<const Button> menu_of(Screen screen) {
  switch (screen) {
    case Screen::start:
      return start_menu;
    case Screen::playing:
      return work_menu;
    case Screen::paused:
      return pause_menu;
    case Screen::defeat:
      return defeat_menu;
  }
  return {};
}

Layout::Layout(const glm::ivec2& framebuffer_size) {
  // A minimised window has no size.
  const glm::vec2 pixels(std::max(framebuffer_size.x, 1), std::max(framebuffer_size.y, 1));
  scale = std::min(pixels.x / page_size.x, pixels.y / page_size.y);
  window = {0, 0, pixels.x / scale, pixels.y / scale};

  place_top_row(*this);
  place_dock(*this);
  place_work_panel(*this);
  place_chips(*this);
  place_screens(*this);
}

glm::vec2 centre_of(Button button, const glm::ivec2& size) {
  const Layout layout(size);
  return layout.of(button).centre() * layout.scale;
}

}  // namespace cataclysm::ui
