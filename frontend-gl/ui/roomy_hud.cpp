#include <algorithm>

#include "ui/layout.hpp"

namespace cataclysm::ui {
namespace {

constexpr float margin = 12;
constexpr float padding = 8;

constexpr float corner_panel_width = 276;
constexpr float status_height = 172;
constexpr float stock_cell_height = 40;
constexpr glm::vec2 largest_messages{620, 210};

constexpr float narrowest_spell_slot = 98;
constexpr float widest_spell_slot = 112;
constexpr float spell_slot_height = 96;
constexpr float widest_work_panel = 436;
constexpr float work_gap = 2;
constexpr float end_day_height = 33;

constexpr float chip_height = 36;
constexpr float chip_width = 240;
constexpr float viewer_button_height = 32;
constexpr glm::vec2 controls_size{900, 164};

/// The work panel's rows close up to make room for a sixth.
struct WorkRows {
  std::size_t count;
  float heading;
  float height;
  float gap;
};
constexpr WorkRows usual_rows{5, 33, 25, 2};
constexpr WorkRows rows_with_climb{6, 31, 22.5F, 1.5F};

void place_top_row(Layout& layout) {
  layout.status = {margin, margin, corner_panel_width, status_height};
  layout.stock = {layout.window.right() - margin - corner_panel_width, margin, corner_panel_width,
                  2 * (stock_cell_height + padding)};

  layout.place_stock_cells(padding);
  constexpr std::size_t potions_cell = 4;
  layout.place(Button::potion, layout.stock_cells[potions_cell]);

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
    layout.place(button, slot);
    slot.left += slot.width;
  }
}

// It is low enough to stay under the ground on which the wizard walks.
void place_work_panel(Layout& layout, const WorkRows& rows) {
  const float body = static_cast<float>(rows.count) * (rows.height + rows.gap);
  const float height = rows.heading + body + work_gap + end_day_height + padding;
  const float width = std::min(layout.dock.left - padding - margin, widest_work_panel);
  layout.work = {margin, layout.window.bottom() - margin - height, width, height};

  Rect row{margin + padding, layout.work.top + rows.heading, width - 2 * padding, rows.height};
  for (std::size_t index = 0; index < rows.count; ++index) {
    layout.place(work_buttons.at(index), row);
    row.top += rows.height + rows.gap;
  }
  layout.place(Button::end_day, {row.left, row.top + work_gap, row.width, end_day_height});
}

void place_chips(Layout& layout) {
  const float top = layout.window.bottom() - margin - chip_height;
  layout.place(Button::pause,
               {layout.window.right() - margin - chip_height, top, chip_height, chip_height});
  layout.place(Button::show_work, {margin, top, chip_width, chip_height});
}

// It mirrors the work panel, and takes in the pause button.
void place_viewer(Layout& layout) {
  constexpr float gap = 4;
  constexpr float side = viewer_button_height;
  constexpr float speed_width = 46;
  constexpr float take_over_width = 130;
  layout.viewer = {layout.window.right() - margin - layout.work.width, layout.dock.top,
                   layout.work.width, layout.dock.height};
  const Rect inside = layout.viewer.grown(-padding);
  layout.place(Button::timeline, {inside.left, inside.top + 28, inside.width, 28});

  Rect button{inside.left, inside.bottom() - side, side, side};
  for (const Button each : {Button::previous_phase, Button::play, Button::next_phase}) {
    layout.place(each, button);
    button.left += side + gap / 2;
  }
  layout.place(Button::speed, {button.left, button.top, speed_width, side});
  const Rect menu{inside.right() - side, button.top, side, side};
  layout.place(Button::pause, menu);
  const float room = menu.left - layout.of(Button::speed).right() - 2 * gap;
  const float width = std::min(room, take_over_width);
  layout.place(Button::take_over, {menu.left - gap - width, button.top, width, side});
}

}  // namespace

void place_roomy_hud(Layout& layout, const Context& context) {
  layout.controls = Rect::around(layout.page.from_top(622), controls_size);
  place_top_row(layout);
  place_dock(layout);
  place_work_panel(layout, context.offers_climb ? rows_with_climb : usual_rows);
  place_chips(layout);
  if (context.viewing) {
    place_viewer(layout);
  }
}

}  // namespace cataclysm::ui
