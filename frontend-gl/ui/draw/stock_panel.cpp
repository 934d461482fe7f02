#include <cmath>
#include <cstddef>

#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

void draw_count(const Easel& easel, Resource resource, const Rect& cell) {
  const Gauge& gauge = easel.motion.gauge(resource);
  const float flash = std::abs(gauge.flash);
  const Color change = gauge.flash > 0 ? ink::leaf : ink::rose;
  const bool has_some = gauge.value > 0;

  const glm::vec2 icon = cell.from_left(18);
  easel.canvas.glow(Rect::square(icon, 48), mix(ink::arcane.faded(0.2F), change, 0.6F * flash));
  draw_icon(easel, icon_of(resource), icon, 30 + 6 * flash, has_some ? 1 : 0.45F);

  const glm::vec2 left = cell.from_left(37);
  const Color color = mix(has_some ? ink::cream : ink::ash, change, flash);
  easel.canvas.text(holding_text(resource, gauge.value), left - glm::vec2(0, 7),
                    type::figure.sized(17).in(color).within(cell.right() - left.x - 2));
  easel.canvas.text(name_of(resource), left + glm::vec2(0, 10), type::note);
}

}  // namespace

void draw_stock_panel(const Easel& easel) {
  draw_glass(easel.canvas, easel.layout.stock);
  draw_highlight(easel, Button::potion, 6);
  for (std::size_t cell = 0; cell < stock_resources.size(); ++cell) {
    draw_count(easel, stock_resources.at(cell), easel.layout.stock_cells.at(cell));
  }
}

}  // namespace cataclysm::ui
