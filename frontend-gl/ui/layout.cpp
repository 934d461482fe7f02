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

constexpr std::array work_buttons{Button::brew,  Button::research, Button::rebuild,
                                  Button::wards, Button::anchor,   Button::climb};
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
void place_work_panel(Layout& layout, const WorkRows& rows) {
  const float body = static_cast<float>(rows.count) * (rows.height + rows.gap);
  const float height = rows.heading + body + work_gap + end_day_height + padding;
  const float width = std::min(layout.dock.left - padding - margin, widest_work_panel);
  layout.work = {margin, layout.window.bottom() - margin - height, width, height};

  Rect row{margin + padding, layout.work.top + rows.heading, width - 2 * padding, rows.height};
  for (std::size_t index = 0; index < rows.count; ++index) {
    place(layout, work_buttons.at(index), row);
    row.top += rows.height + rows.gap;
  }
  place(layout, Button::end_day, {row.left, row.top + work_gap, row.width, end_day_height});
}

void place_chips(Layout& layout) {
  const float top = layout.window.bottom() - margin - chip_height;
  place(layout, Button::pause,
        {layout.window.right() - margin - chip_height, top, chip_height, chip_height});
  place(layout, Button::show_work, {margin, top, chip_width, chip_height});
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
  place(layout, Button::timeline, {inside.left, inside.top + 28, inside.width, 28});

  Rect button{inside.left, inside.bottom() - side, side, side};
  for (const Button each : {Button::previous_phase, Button::play, Button::next_phase}) {
    place(layout, each, button);
    button.left += side + gap / 2;
  }
  place(layout, Button::speed, {button.left, button.top, speed_width, side});
  const Rect menu{inside.right() - side, button.top, side, side};
  place(layout, Button::pause, menu);
  const float room = menu.left - layout.of(Button::speed).right() - 2 * gap;
  const float width = std::min(room, take_over_width);
  place(layout, Button::take_over, {menu.left - gap - width, button.top, width, side});
}

/// A full screen fills the height as it is, so the player's scale can only make it smaller.
float scale_for(const glm::vec2& pixels, const Context& context) {
  const float wish = static_cast<float>(context.settings.ui_scale) / 100;
  const float zoom = context.screen == Screen::playing ? wish : std::min(wish, 1.F);
  const float fitting = std::min(pixels.x / page_size.x, pixels.y / page_size.y);
  return std::min(fitting * zoom, pixels.x / page_size.x);
}

}  // namespace

Layout::Layout(const Context& context) {
  // A minimised window has no size.
  const glm::vec2 pixels(std::max(context.size().x, 1), std::max(context.size().y, 1));
  scale = scale_for(pixels, context);
  window = {0, 0, pixels.x / scale, pixels.y / scale};
  page = Rect::around(window.centre(), page_size);
  if (context.viewing && is_choice(context.screen)) {
    // It makes room at its foot for the viewer's panel, however large that is.
    constexpr float share = 0.9F;
    scale *= share;
    window = {0, 0, pixels.x / scale, pixels.y / scale};
    page = {window.centre().x - page_size.x / 2, 0, page_size.x, page_size.y};
  }
  controls = Rect::around(page.from_top(622), controls_size);

  place_top_row(*this);
  place_dock(*this);
  place_work_panel(*this, context.offers_climb ? rows_with_climb : usual_rows);
  place_chips(*this);
  if (context.viewing) {
    place_viewer(*this);
  }
}

}  // namespace cataclysm::ui
