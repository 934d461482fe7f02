#include "ui/draw/controls_list.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr std::size_t rows = 4;
constexpr std::size_t columns = 3;
constexpr float heading_height = 40;
constexpr float row_height = 28;
constexpr float keys_column = 136;

struct Control {
  std::string_view action;
  std::vector<std::string_view> keys;
};

/// Column by column.
std::vector<Control> controls_for(const KeyLabels& keys) {
  return {
      {"Run", {keys.left, keys.right, "←", "→"}},
      {"Jump", {keys.jump, "↑", "Space"}},
      {"Aim", {"Mouse"}},
      {"Cast; hold to repeat", {"Left click"}},

      {"Choose a spell", {"1", "2", "3"}},
      {"Next spell", {keys.cycle_spell}},
      {"Drink a potion", {keys.potion}},
      {"Show or hide work", {keys.work_panel}},

      {"Next button", {"Tab"}},
      {"Previous button", {"Shift+Tab"}},
      {"Press the button", {"Enter"}},
      {"Pause", {"Esc"}},
  };
}

void draw_control(Canvas& canvas, const Control& control, glm::vec2 left) {
  canvas.text(control.action, left, type::note.sized(13).within(keys_column - 8));
  left.x += keys_column;
  for (const std::string_view key : control.keys) {
    left.x += draw_key(canvas, key, left) + 4;
  }
}

}  // namespace

void draw_controls_list(const Easel& easel) {
  constexpr float padding = 30;
  const Rect& panel = easel.layout.controls;
  draw_glass(easel.canvas, panel);
  const Rect heading{panel.left, panel.top + 4, panel.width, 30};
  easel.canvas.text("CONTROLS", heading.from_left(padding), type::title.sized(15));
  easel.canvas.text("The arrows and Space also work in this menu", heading.from_right(padding),
                    type::note.flush_right());
  easel.canvas.box({panel.left + padding, heading.bottom(), panel.width - 2 * padding, 1},
                   ink::gold.faded(0.2F));

  const glm::vec2 first(panel.left + padding, panel.top + heading_height + row_height / 2);
  const glm::vec2 pitch(panel.width / columns, row_height);
  const std::vector<Control> controls = controls_for(easel.context.keys);
  for (std::size_t index = 0; index < controls.size(); ++index) {
    draw_control(easel.canvas, controls[index],
                 first + glm::vec2(index / rows, index % rows) * pitch);
  }
}

}  // namespace cataclysm::ui
