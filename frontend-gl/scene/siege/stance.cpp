#include "scene/siege/stance.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

constexpr float first_scale = 0.96F;
constexpr float scale_per_level = 0.025F;
constexpr float greatest_scale = 1.1F;
/// A conjured plinth stands close between two others.
constexpr float conjured_scale = 0.8F;

float rise_of(Weapon weapon, float distance) {
  switch (weapon) {
    case Weapon::shell:
      return 2 + distance * 0.26F;
    case Weapon::ball:
      return 0.3F + distance * 0.08F;
    case Weapon::arrow:
      return distance * 0.05F;
    default:
      return 0;
  }
}

}  // namespace

glm::vec3 Flight::at(float progress) const {
  return glm::mix(from, to, progress) + glm::vec3(0, 4 * rise * progress * (1 - progress), 0);
}

glm::vec3 Flight::heading(float progress) const {
  const glm::vec3 velocity = to - from + glm::vec3(0, 4 * rise * (1 - 2 * progress), 0);
  const float speed = glm::length(velocity);
  return speed > 0 ? velocity / speed : glm::vec3(1, 0, 0);
}

glm::vec3 Stance::pivot() const {
  return seat + glm::vec3(0, model->pivot.y * scale, 0);
}

Flight Stance::flight_to(glm::vec3 target) const {
  Flight flight{pivot(), target, rise_of(model->weapon, std::abs(target.x - seat.x))};
  flight.from += flight.heading(0) * model->reach * scale;
  return flight;
}

std::optional<Stance> stance_of(const Game& game, PlinthId plinth) {
  const Campaign& campaign = game.state().campaign;
  if (index_of(plinth) >= campaign.plinths.size() || !campaign.of(plinth).sentry) {
    return std::nullopt;
  }
  const Plinth& place = campaign.of(plinth);
  const DeckCard& card = campaign.of(place.sentry->card);
  const CampaignRules::Card& kind = game.rules().of(card.kind);
  const float grown = first_scale + scale_per_level * static_cast<float>(place.sentry->level - 1);
  return Stance{.sentry = &*place.sentry,
                .card = &card,
                .rules = &*kind.sentry,
                .model = &model_of(kind, card.branch),
                .seat = view::plinth_foot(place.x) + glm::vec3(0, view::plinth_height, 0),
                .scale = place.nights_left > 0 ? conjured_scale : std::min(grown, greatest_scale)};
}

}  // namespace cataclysm::scene
