
#include "ui/layout.hpp"

// The HUD for a phone. Panels keep to the corners, and buttons to where thumbs rest.
namespace cataclysm::ui {
namespace {

constexpr float rim = 6;
constexpr float seam = 4;
constexpr float corner_width = 224;
constexpr float compact_status_height = 124;
constexpr float compact_stock_height = 80;
constexpr glm::vec2 compact_slot{84, 76};
constexpr float stick_side = 160;
constexpr float cast_side = 96;
constexpr float next_spell_side = 60;
constexpr float end_day_width = 196;

Rect corner_button(const Layout& layout, float top) {
  return {layout.window.right() - rim - fingertip, top, fingertip, fingertip};
}

void place_corners(Layout& layout) {
  layout.status = {rim, rim, corner_width, compact_status_height};
  layout.stock = {layout.window.right() - rim - corner_width, rim, corner_width,
                  compact_stock_height};
  layout.place_stock_cells(seam);
  layout.place(Button::pause, corner_button(layout, layout.stock.bottom() + seam));
  const float left = layout.status.right() + rim;
  layout.messages = {left, rim, layout.stock.left - rim - left, compact_status_height + 40};
}

/// The works lie in two rows under the wizard's feet, and the end of the day to their right.
void place_work_strip(Layout& layout, const Context& context) {
  constexpr std::size_t columns = 3;
  const float height = 2 * fingertip + 3 * seam;
  layout.work = {rim, layout.window.bottom() - rim - height, layout.window.width - 2 * rim, height};
  const Rect inside = layout.work.grown(-seam);
  const glm::vec2 pitch((inside.width - end_day_width - seam) / columns, fingertip + seam);
  const Rect first{inside.left, inside.top, pitch.x - seam, fingertip};
  for (std::size_t index = 0; index < work_buttons.size(); ++index) {
    const glm::vec2 position(index % columns, index / columns);
    layout.place(work_buttons.at(index), first.moved(position * pitch));
  }
  const Rect end_day{inside.right() - end_day_width, inside.top + pitch.y, end_day_width,
                     fingertip};
  const Rect potion{inside.right() - fingertip, inside.top, fingertip, fingertip};
  const Rect heading{end_day.left, inside.top, potion.left - seam - end_day.left, fingertip};
  const Rect reminder{rim, layout.status.bottom() + seam, heading.width, fingertip};
  layout.place(Button::end_day, end_day);
  layout.place(Button::potion, potion);
  layout.place(Button::show_work, context.work_panel_open ? heading : reminder);
}

void place_thumbs(Layout& layout) {
  const Rect& window = layout.window;
  layout.place(Button::stick, {0, window.bottom() - stick_side, stick_side, stick_side});
  const Rect cast{layout.of(Button::potion).left - rim - cast_side,
                  window.bottom() - rim - cast_side, cast_side, cast_side};
  layout.place(Button::cast, cast);
  layout.place(Button::next_spell,
               {cast.left - rim - next_spell_side, cast.bottom() - next_spell_side, next_spell_side,
                next_spell_side});

  const glm::vec2 size = compact_slot * glm::vec2(spell_buttons.size(), 1) + 2 * seam;
  layout.dock = Rect::around(window.from_top(window.height - rim - size.y / 2), size);
  Rect slot{layout.dock.left + seam, layout.dock.top + seam, compact_slot.x, compact_slot.y};
  for (const Button button : spell_buttons) {
    layout.place(button, slot);
    slot.left += slot.width;
  }
}

/// One row along the foot of the window. It takes in the pause button.
void place_viewer_strip(Layout& layout) {
  constexpr float take_over_width = 104;
  const float height = fingertip + 2 * seam;
  layout.viewer = {rim, layout.window.bottom() - rim - height, layout.window.width - 2 * rim,
                   height};
  const Rect inside = layout.viewer.grown(-seam);
  Rect button{inside.left, inside.top, fingertip, fingertip};
  for (const Button each :
       {Button::previous_phase, Button::play, Button::next_phase, Button::speed}) {
    layout.place(each, button);
    button.left += fingertip + seam;
  }
  const Rect menu{inside.right() - fingertip, inside.top, fingertip, fingertip};
  const Rect take_over{menu.left - seam - take_over_width, inside.top, take_over_width, fingertip};
  layout.place(Button::pause, menu);
  layout.place(Button::take_over, take_over);
  layout.place(Button::timeline,
               {button.left, inside.top, take_over.left - seam - button.left, fingertip});
}

}  // namespace

void place_compact_hud(Layout& layout, const Context& context) {
  layout.controls = Rect::around(layout.page.from_top(332), {788, 120});
  place_corners(layout);
  if (context.viewing) {
    place_viewer_strip(layout);
  } else {
    place_work_strip(layout, context);
    place_thumbs(layout);
  }
}

}  // namespace cataclysm::ui
