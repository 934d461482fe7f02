#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "ui/field/placing.hpp"
#include "view/plinths.hpp"

namespace cataclysm::ui::placing {
namespace {

constexpr float badge_side = 26;
constexpr float tag_height = 24;

/// Gives each of the sorted plinths a fingertip's width, as near to its place as the rest allow.
void widen_plinths(FieldPlan& plan) {
  std::vector<PlinthSpot>& spots = plan.plinths;
  std::vector<float> rightward(spots.size());
  float bound = std::numeric_limits<float>::lowest();
  for (std::size_t index = 0; index < spots.size(); ++index) {
    rightward[index] = std::max(spots[index].seat.x, bound);
    bound = rightward[index] + fingertip;
  }
  bound = std::numeric_limits<float>::max();
  for (std::size_t index = spots.size(); index-- > 0;) {
    const float leftward = std::min(spots[index].seat.x, bound);
    bound = leftward - fingertip;
    spots[index].rect.left = (leftward + rightward[index] - fingertip) / 2;
    spots[index].rect.width = fingertip;
  }
}

/// In the middle of what shows of `line`, or else beside the badges that are there already.
Rect badge_on(const Rect& line, const Rect& window, const std::vector<StretchSpot>& others,
              float side = badge_side) {
  const float least = margin + side / 2;
  const float left = std::clamp(line.left, least, window.width - least);
  const float right = std::clamp(line.right(), least, window.width - least);
  Rect badge = Rect::square({(left + right) / 2, line.top}, side);
  const float step = badge.left < window.centre().x ? gap : -gap;
  const auto is_in_the_way = [&](const Spot& other) { return other.rect.grown(2).overlaps(badge); };
  while (std::any_of(others.begin(), others.end(), is_in_the_way)) {
    badge.left += step;
  }
  return badge;
}

}  // namespace

void place_plinths(FieldPlan& plan) {
  const auto& plinths = plan.campaign.state().plinths;
  for (std::size_t index = 0; index < plinths.size(); ++index) {
    const auto plinth = static_cast<PlinthId>(index);
    const glm::vec3 foot = view::plinth_foot(plinths[index].x);
    const glm::vec2 base = plan.place_of(foot);
    const float half = plan.place_of(foot + glm::vec3(1.4F * view::plinth_radius, 0, 0)).x - base.x;
    // A conjured plinth stands close to its neighbours, so its tag goes above theirs.
    const float lift = plinths[index].nights_left > 0 ? 1.5F * tag_height : tag_height / 2;
    const glm::vec2 tag =
        plan.place_of(foot + glm::vec3(0, view::sentry_top, 0)) - glm::vec2(0, lift);
    const float top = tag.y - tag_height / 2;
    plan.plinths.push_back({{name_of(plinth), {base.x - half, top, 2 * half, base.y + 4 - top}},
                            plinth,
                            plan.place_of(foot + glm::vec3(0, view::plinth_height, 0)),
                            tag});
  }
  std::sort(plan.plinths.begin(), plan.plinths.end(),
            [](const PlinthSpot& a, const PlinthSpot& b) { return a.seat.x < b.seat.x; });
  if (plan.compact) {
    widen_plinths(plan);
    return;
  }
  float edge = 0;
  for (std::size_t index = 0; index < plan.plinths.size(); ++index) {
    PlinthSpot& spot = plan.plinths[index];
    const bool last = index + 1 == plan.plinths.size();
    const float next_edge =
        last ? plan.window.width : (spot.seat.x + plan.plinths[index + 1].seat.x) / 2;
    const float right = std::min(spot.rect.right(), next_edge);
    spot.rect.left = std::max(spot.rect.left, edge);
    spot.rect.width = std::max(right - spot.rect.left, 0.F);
    edge = next_edge;
  }
}

void place_stretches(FieldPlan& plan) {
  for (const CampaignRules::Terrain& terrain : plan.campaign.map().terrain) {
    const std::size_t index = plan.terrain.size();
    const Span span{terrain.from, terrain.to};
    const Rect line = plan.on_path(span).moved({0, plan.compact ? 6 : badge_side / 2 + 1});
    plan.terrain.push_back(
        {{fmt::format("Terrain {}", index + 1),
          badge_on(line, plan.window, plan.terrain, plan.compact ? fingertip : badge_side)},
         index,
         span});
  }
  float top = plan.window.height;
  for (const PlinthSpot& spot : plan.plinths) {
    top = std::min(top, spot.rect.top);
  }
  for (const ActiveAura& aura : plan.campaign.state().auras) {
    const std::size_t index = plan.auras.size();
    const Span span = plan.campaign.span(aura.kind, aura.plinth);
    Rect line = plan.at_plinths(span);
    line.top = top - badge_side / 2 - 4;
    plan.auras.push_back(
        {{fmt::format("Aura {}", index + 1), badge_on(line, plan.window, plan.auras)},
         index,
         span});
  }
}

}  // namespace cataclysm::ui::placing
