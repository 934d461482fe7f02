#include <algorithm>
#include <cmath>
#include <cstddef>

#include "ui/draw/field.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

/// The middle of a cell's icon, from its left.
constexpr BySize<float> icon_inset{18, 13};

void draw_figure(const Easel& easel, const Rect& cell, std::string_view name,
                 std::string_view figure, Color color) {
  Canvas& canvas = easel.canvas;
  const glm::vec2 left = cell.from_left(2 * easel.page().pick(icon_inset) + 1);
  canvas.text(figure, left - glm::vec2(0, 7),
              type::figure.sized(17).in(color).within(cell.right() - left.x - 2));
  canvas.text(name, left + glm::vec2(0, 10), type::note.sized(easel.page().pick(12, 11.5F)));
}

void draw_tray_cell(const Easel& easel, const Spot& cell, std::string_view symbol, double value) {
  draw_highlight(easel, cell.name, cell.rect, 6);
  if (easel.compact()) {
    draw_glass(easel.canvas, cell.rect);
    draw_emblem(easel, art::Subject::symbol, symbol, cell.rect.from_top(17) - glm::vec2(13, 0), 24);
    easel.canvas.text(figure_text(value), cell.rect.from_top(17) + glm::vec2(12, 0),
                      type::figure.sized(14).centred().within(27));
    easel.canvas.text(cell.name, cell.rect.from_top(37), type::note.centred());
    return;
  }
  easel.canvas.glow(Rect::square(cell.rect.from_left(18), 48), ink::arcane.faded(0.2F));
  draw_emblem(easel, art::Subject::symbol, symbol, cell.rect.from_left(18), 30);
  draw_figure(easel, cell.rect, cell.name, figure_text(value), ink::cream);
}

void draw_count(const Easel& easel, Resource resource, const Rect& cell) {
  const Gauge& gauge = easel.motion.gauge(resource);
  const float flash = std::abs(gauge.flash);
  const Color change = gauge.flash > 0 ? ink::leaf : ink::rose;
  const bool has_some = gauge.value > 0;

  const glm::vec2 icon = cell.from_left(easel.page().pick(icon_inset));
  easel.canvas.glow(Rect::square(icon, 48), mix(ink::arcane.faded(0.2F), change, 0.6F * flash));
  draw_icon(easel, icon_of(resource), icon, easel.page().pick(30, 24) + 6 * flash,
            has_some ? 1 : 0.45F);

  draw_figure(easel, cell, name_of(resource), holding_text(resource, gauge.value),
              mix(has_some ? ink::cream : ink::ash, change, flash));
}

}  // namespace

void draw_stock_panel(const Easel& easel) {
  draw_glass(easel.canvas, easel.layout.stock);
  if (!easel.compact()) {
    draw_highlight(easel, Button::potion, 6);
  }
  for (std::size_t cell = 0; cell < stock_resources.size(); ++cell) {
    draw_count(easel, stock_resources.at(cell), easel.layout.stock_cells.at(cell));
  }
}

void draw_tray(const Field& field) {
  const Easel& easel = field.easel;
  const FieldPlan& plan = field.plan;
  const Campaign& campaign = easel.state().campaign;
  if (plan.tray.width == 0) {
    return;
  }
  if (!easel.compact()) {
    draw_glass(easel.canvas, plan.tray);
  }
  draw_tray_cell(easel, plan.shards, "shards", campaign.shards);
  draw_tray_cell(easel, plan.deck, "deck", static_cast<double>(campaign.deck.size()));
  draw_tray_cell(easel, plan.gear, "amulet_slot", static_cast<double>(plan.owned));
  for (const BelongingSpot& spot : plan.belongings) {
    draw_highlight(easel, spot.name, spot.rect, 6);
    draw_emblem(easel, spot.subject, spot.entry->name, spot.rect.centre(),
                std::clamp(spot.rect.width, 18.F, 27.F));
  }
}

}  // namespace cataclysm::ui
