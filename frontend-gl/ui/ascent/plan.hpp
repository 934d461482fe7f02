#pragma once

#include <array>
#include <string_view>

#include "ui/layout.hpp"

namespace cataclysm::ui {

/// The choices of a fight, as its buttons stand. Each is named as its action is.
inline constexpr std::array tactics{input::Action::punch, input::Action::spell,
                                    input::Action::use_item, input::Action::flee};
inline constexpr std::string_view pack_button = "Pack";

Request request_for(input::Action tactic);

/// Whether the inside of the tower is on screen.
bool is_inside(const Context& context, const Game& game);
/// Whether the two have only just met.
bool is_squaring_up(const view::Bout& bout);

/// Where the HUD lies inside the tower. `game` has a tower.
struct ClimbPlan {
  ClimbPlan(const Context& context, const Layout& layout, const Game& game);

  /// Whether a click at `point` is on a panel.
  bool covers(const glm::vec2& point) const;

  Rect climber;
  /// Empty in Campaign.
  Rect score;
  /// Empty on a floor under a compact viewer.
  Rect narration;
  /// Empty in a compact fight, whose choices take its place.
  Rect pack;
  /// Narration, pack and all that lies beside them.
  Rect strip;
  /// For a finger, on a floor.
  Rect stick;
  /// In the order of `tactics`.
  std::array<Rect, tactics.size()> choices;
};

}  // namespace cataclysm::ui
