#include "siege/targets.hpp"

#include <cstdint>

#include "siege/plinths.hpp"

namespace cataclysm::siege {
namespace {

/// The lowest is shot first.
std::int32_t rank_of(const Raiders& raiders, std::size_t row, Aim aim) {
  switch (aim) {
    case Aim::strongest:
      return -raiders.hp[row].raw();
    case Aim::weakest:
      return raiders.hp[row].raw();
    case Aim::nearest_to_tower:
      break;
  }
  return abs(raiders.x[row]).raw();
}

}  // namespace

std::optional<std::size_t> target_of(const model::World& world, const Plinth& plinth) {
  const Raiders& raiders = world.state.raiders;
  const SentryFigures& figures = plinth.sentry->figures;
  const CampaignRules::Sentry& kind =
      sentry_rules(world.rules, world.state.campaign, *plinth.sentry);
  std::optional<std::size_t> best;
  std::int32_t best_rank = 0;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Length distance = abs(raiders.x[row] - plinth.x);
    if (distance > figures.range || distance < kind.blind_range ||
        !can_be_hit(world, row, kind.spares_fliers)) {
      continue;
    }
    const std::int32_t rank = rank_of(raiders, row, figures.aim);
    if (!best || rank < best_rank) {
      best = row;
      best_rank = rank;
    }
  }
  return best;
}

std::optional<std::size_t> nearest_raider(const model::World& world, const Search& search,
                                          const Rows& passed) {
  const Raiders& raiders = world.state.raiders;
  std::optional<std::size_t> nearest;
  Length bound = search.reach + Length::from_raw(1);
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Length distance = abs(raiders.x[row] - search.x);
    if (distance < bound && !passed[row] && can_be_hit(world, row, search.spares_fliers)) {
      nearest = row;
      bound = distance;
    }
  }
  return nearest;
}

}  // namespace cataclysm::siege
