#include "ui/field/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ui/field/placing.hpp"
#include "view/game_view.hpp"
#include "view/plinths.hpp"

namespace cataclysm::ui {
namespace {

using namespace placing;

constexpr float belongings_height = 30;
constexpr float widest_boss_bar = 500;
constexpr float boss_height = 44;

void add_belongings(FieldPlan& plan, art::Subject subject, const auto& kinds) {
  for (const auto kind : kinds) {
    const CampaignRules::Entry& entry = plan.campaign.rules().of(kind);
    plan.belongings.push_back(
        {{fmt::format("Belonging {}", plan.belongings.size() + 1), {}}, subject, &entry});
  }
}

void list_belongings(FieldPlan& plan) {
  const Campaign& state = plan.campaign.state();
  std::vector<EquipmentKind> worn(state.equipment.begin(), state.equipment.end());
  std::erase_if(worn, [&](EquipmentKind piece) { return !plan.campaign.is_worn(piece); });
  add_belongings(plan, art::Subject::relic, state.relics);
  add_belongings(plan, art::Subject::equipment, worn);
  add_belongings(plan, art::Subject::family_modifier, state.family_modifiers);

  plan.owned = plan.belongings.size();
}

/// Three buttons beside the pause button. A raid has no use for them.
void place_compact_tray(FieldPlan& plan, const Layout& layout, Phase phase) {
  constexpr float pitch = 58.5F;
  plan.belongings.clear();
  if (phase == Phase::raid) {
    return;
  }
  const Rect first{layout.stock.left, layout.stock.bottom() + 4, pitch - 4, fingertip};
  plan.shards = {"Shards", first};
  plan.deck = {"Deck", first.moved({pitch, 0})};
  plan.gear = {"Gear", first.moved({2 * pitch, 0})};
  plan.tray = {first.left, first.top, 3 * pitch, first.height};
}

void place_tray(FieldPlan& plan, const Layout& layout) {
  const float top = layout.stock.bottom() + gap;
  const auto cell = [&](std::size_t column) {
    Rect rect = layout.stock_cells.at(column);
    rect.top = top + 4;
    return rect;
  };
  plan.shards = {"Shards", cell(0)};
  plan.deck = {"Deck", cell(1)};
  plan.gear = {"Gear", cell(2)};
  const Rect& first = plan.shards.rect;
  plan.tray = {layout.stock.left, top, layout.stock.width,
               first.height + 8 + (plan.belongings.empty() ? 0 : belongings_height)};

  const float room = plan.gear.rect.right() - first.left;
  Rect place{first.left, first.bottom(),
             std::min(belongings_height + 2, room / std::max(count_of(plan.belongings), 1.F)),
             belongings_height};
  for (BelongingSpot& belonging : plan.belongings) {
    belonging.rect = place;
    place.left += place.width;
  }
}

Rect line_between(const glm::vec2& from, const glm::vec2& to) {
  return {from.x, from.y, to.x - from.x, 0};
}

}  // namespace

bool is_turn(const State& state) {
  return (state.phase == Phase::dusk || state.phase == Phase::lull) && state.campaign.offer.empty();
}

FieldPlan::FieldPlan(const Context& context, const Layout& layout, const Game& game)
    : campaign(game.rules(), game.state()),
      compact(layout.page.compact),
      window(layout.window),
      camera(context.camera.value_or(render::Camera{})),
      messages(layout.messages) {
  const State& state = game.state();
  list_belongings(*this);
  if (compact) {
    place_compact_tray(*this, layout, state.phase);
  } else {
    place_tray(*this, layout);
  }
  if (context.camera) {
    place_plinths(*this);
  }
  if (is_turn(state)) {
    place_forecast(*this, context, layout);
    place_hand(*this, context, layout);
    messages.top = forecast.bottom() + gap;
    if (context.camera) {
      place_stretches(*this);
    }
  } else if (state.phase == Phase::raid) {
    wave = top_panel(layout, layout.messages.top, wave_size);
    if (state.campaign.boss.fate == BossFate::fighting) {
      boss = top_panel(layout, wave.bottom() + gap, {widest_boss_bar, boss_height});
    }
    messages.top = std::max(wave.bottom(), boss.bottom()) + gap;
  }
}

glm::vec2 FieldPlan::place_of(const glm::vec3& world) const {
  return camera.to_pixel(world) / camera.viewport * window.size();
}

Rect FieldPlan::on_path(Span span) const {
  return line_between(place_of({view::to_float(span.from), 0, 0}),
                      place_of({view::to_float(span.to), 0, 0}));
}

Rect FieldPlan::at_plinths(Span span) const {
  const glm::vec3 half(view::plinth_radius, 0, 0);
  return line_between(place_of(view::plinth_foot(span.from) - half),
                      place_of(view::plinth_foot(span.to) + half));
}

bool FieldPlan::covers(const glm::vec2& point) const {
  return tray.contains(point) || forecast.contains(point) || wave.contains(point) ||
         boss.contains(point);
}

std::string name_of(CardId card) {
  return fmt::format("Card {}", index_of(card) + 1);
}

std::string name_of(PlinthId plinth) {
  return fmt::format("Plinth {}", index_of(plinth) + 1);
}

}  // namespace cataclysm::ui
