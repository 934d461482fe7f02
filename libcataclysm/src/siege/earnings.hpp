#pragma once

#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

/// What takes a sentry from `level` to the next. Empty at the highest.
std::optional<Points> experience_needed(const CampaignRules& rules, std::int32_t level);

/// For the sentry on `plinth`. A level's boon is chosen at the next lull or dawn.
void earn_experience(const model::World& world, PlinthId plinth, Points experience);

void earn_shards(State& state, Amount shards);

}  // namespace cataclysm::siege
