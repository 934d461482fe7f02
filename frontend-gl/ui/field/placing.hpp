#pragma once

#include <algorithm>

#include "ui/field/plan.hpp"

// The steps by which a FieldPlan is made, and the measures that they share.
namespace cataclysm::ui::placing {

inline constexpr float margin = 12;
inline constexpr float gap = 6;
inline constexpr glm::vec2 wave_size{340, 34};

float count_of(const auto& list) {
  return static_cast<float>(list.size());
}

/// Between the top corners, and no wider than they leave room for.
inline Rect top_panel(const Layout& layout, float top, const glm::vec2& size) {
  const float width = std::min(layout.messages.width, size.x);
  return {layout.window.centre().x - width / 2, top, width, size.y};
}

void place_forecast(FieldPlan& plan, const Context& context, const Layout& layout);
/// With the buttons to either side of it.
void place_hand(FieldPlan& plan, const Context& context, const Layout& layout);
/// These need the plan's camera, and the second its plinths.
void place_plinths(FieldPlan& plan);
void place_stretches(FieldPlan& plan);

}  // namespace cataclysm::ui::placing
