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

void place_choices(ClimbPlan& plan, const Rect& room, float gap) {
  const float pitch = std::min((room.width + gap) / tactics.size(), largest_choice.x + gap);
  Rect choice{room.left + (room.width + gap - pitch * tactics.size()) / 2, room.top, pitch - gap,
              room.height};
  for (Rect& each : plan.choices) {
    each = choice;
    choice.left += pitch;
  }
}

// In a fight the choices take the strip, and the narrator moves to the top.
void place_compactly(ClimbPlan& plan, const Context& context, const Layout& layout,
                     const Game& game) {
  constexpr float edge = 6;
  constexpr float choice_height = 66;
  constexpr float pack_width = 200;
  const Rect& window = layout.window;
  plan.climber = {edge, edge, 200, 104};

  if (game.rules().is_ascent()) {
    plan.score = {window.right() - edge - score_size.x, edge, score_size.x, score_size.y};
  }
  const float foot = context.viewing ? layout.viewer.top - edge : window.bottom() - edge;
  const float width = window.width - 2 * edge;
  place_choices(plan, {edge, foot - choice_height, width, choice_height}, edge);
  if (context.bout) {
    const float left = plan.climber.right() + edge;
    plan.narration = {left, edge, window.right() - 2 * edge - score_size.x - left, fingertip};
    return;
  }
  if (context.viewing) {
    return;
  }
  plan.strip = {0, foot - fingertip, window.width, fingertip + edge};
  plan.pack = {window.right() - edge - pack_width, plan.strip.top, pack_width, fingertip};
  plan.narration = {edge, plan.strip.top, plan.pack.left - 2 * edge, fingertip};
  plan.stick = layout.of(Button::stick);
  plan.stick.top -= plan.strip.height;
}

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
  if (layout.page.compact) {
    place_compactly(*this, context, layout, game);
    return;
  }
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
  place_choices(*this, {margin, top - panel_gap - largest_choice.y, room, largest_choice.y},
                panel_gap);
}

bool ClimbPlan::covers(const glm::vec2& point) const {
  return climber.contains(point) || score.contains(point) || strip.contains(point);
}

}  // namespace cataclysm::ui
