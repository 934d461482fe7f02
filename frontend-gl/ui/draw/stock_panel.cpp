#include <algorithm>
#include <cmath>
#include <cstddef>

#include "ui/draw/field.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

void draw_figure(Canvas& canvas, const Rect& cell, std::string_view name, std::string_view figure,
                 Color color) {
  const glm::vec2 left = cell.from_left(37);
  canvas.text(figure, left - glm::vec2(0, 7),
              type::figure.sized(17).in(color).within(cell.right() - left.x - 2));
  canvas.text(name, left + glm::vec2(0, 10), type::note);
}

void draw_tray_cell(const Easel& easel, const Spot& cell, std::string_view symbol, double value) {
  draw_highlight(easel, cell.name, cell.rect, 6);
  easel.canvas.glow(Rect::square(cell.rect.from_left(18), 48), ink::arcane.faded(0.2F));
  draw_emblem(easel, art::Subject::symbol, symbol, cell.rect.from_left(18), 30);
  draw_figure(easel.canvas, cell.rect, cell.name, figure_text(value), ink::cream);
}

void draw_count(const Easel& easel, Resource resource, const Rect& cell) {
  const Gauge& gauge = easel.motion.gauge(resource);
  const float flash = std::abs(gauge.flash);
  const Color change = gauge.flash > 0 ? ink::leaf : ink::rose;
  const bool has_some = gauge.value > 0;

  const glm::vec2 icon = cell.from_left(18);
  easel.canvas.glow(Rect::square(icon, 48), mix(ink::arcane.faded(0.2F), change, 0.6F * flash));
  draw_icon(easel, icon_of(resource), icon, 30 + 6 * flash, has_some ? 1 : 0.45F);

  draw_figure(easel.canvas, cell, name_of(resource), holding_text(resource, gauge.value),
              mix(has_some ? ink::cream : ink::ash, change, flash));
}

}  // namespace

void draw_stock_panel(const Easel& easel) {
  draw_glass(easel.canvas, easel.layout.stock);
  draw_highlight(easel, Button::potion, 6);
  for (std::size_t cell = 0; cell < stock_resources.size(); ++cell) {
    draw_count(easel, stock_resources.at(cell), easel.layout.stock_cells.at(cell));
  }
}

void draw_tray(const Field& field) {
  const Easel& easel = field.easel;
  const FieldPlan& plan = field.plan;
  const Campaign& campaign = easel.state().campaign;
  draw_glass(easel.canvas, plan.tray);
  draw_tray_cell(easel, plan.shards, "shards", campaign.shards);
  draw_tray_cell(easel, plan.deck, "deck", static_cast<double>(campaign.deck.size()));
  draw_tray_cell(easel, plan.gear, "amulet_slot", static_cast<double>(plan.belongings.size()));
  for (const BelongingSpot& spot : plan.belongings) {
    draw_highlight(easel, spot.name, spot.rect, 6);
    draw_emblem(easel, spot.subject, spot.entry->name, spot.rect.centre(),
                std::clamp(spot.rect.width, 18.F, 27.F));
  }
}

}  // namespace cataclysm::ui
