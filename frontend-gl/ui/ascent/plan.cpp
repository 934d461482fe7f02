#include "ui/ascent/plan.hpp"

#include <algorithm>
#include <variant>

#include "cataclysm/ascent_figures.hpp"

#include "view/game_view.hpp"

namespace cataclysm::ui {
namespace {

constexpr float margin = 12;
constexpr float panel_gap = 8;

/// Of the window's width, which leaves the floor clear.
constexpr float corner_share = 0.24F;
constexpr glm::vec2 largest_climber_panel{276, 160};
constexpr float narrowest_climber_panel = 216;
constexpr glm::vec2 score_size{132, 52};

constexpr float strip_height = 80;
constexpr float pack_place = 58;
constexpr float pack_heading = 70;
/// Of the strip. A fuller pack has smaller places.
constexpr float largest_pack_share = 0.42F;
constexpr glm::vec2 largest_choice{236, 84};

}  // namespace

Request request_for(input::Action tactic) {
  switch (tactic) {
    case input::Action::punch:
      return Hit{Attack::punch};
    case input::Action::spell:
      return Hit{Attack::spell};
    case input::Action::flee:
      return Flee{};
    default:
      return Screen::pack;
  }
}

bool is_inside(const Context& context, const Game& game) {
  return context.bout || view::GameView{game, game}.is_inside();
}

bool is_squaring_up(const view::Bout& bout) {
  return bout.beat && std::holds_alternative<FightBegan>(*bout.beat);
}

ClimbPlan::ClimbPlan(const Context& context, const Layout& layout, const Game& game) {
  const Rect& window = layout.window;
  climber = {margin, margin,
             std::clamp(window.width * corner_share - margin, narrowest_climber_panel,
                        largest_climber_panel.x),
             largest_climber_panel.y};
  if (game.rules().is_ascent()) {
    score = {window.right() - margin - score_size.x, margin, score_size.x, score_size.y};
  }

  const float top = window.bottom() - margin - strip_height;
  const float right = (context.viewing ? layout.viewer : layout.of(Button::pause)).left - panel_gap;
  const AscentView view = game.ascent().value();
  const auto places = static_cast<float>(places_of(view.rules(), view.climber()));
  const float width = std::min(pack_heading + places * pack_place + panel_gap,
                               (right - margin) * largest_pack_share);
  strip = {0, top, window.width, window.bottom() - top};
  pack = {right - width, top, width, strip_height};
  narration = {margin, top, pack.left - panel_gap - margin, strip_height};

  const float room = (context.viewing ? right : window.right() - margin) - margin;
  const float pitch = std::min((room + panel_gap) / tactics.size(), largest_choice.x + panel_gap);
  Rect choice{margin + (room + panel_gap - pitch * tactics.size()) / 2,
              top - panel_gap - largest_choice.y, pitch - panel_gap, largest_choice.y};
  for (Rect& each : choices) {
    each = choice;
    choice.left += pitch;
  }
}

bool ClimbPlan::covers(const glm::vec2& point) const {
  return climber.contains(point) || score.contains(point) || strip.contains(point);
}

}  // namespace cataclysm::ui
