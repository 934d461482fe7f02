#pragma once

#include <cstdint>

#include "model/world.hpp"

namespace cataclysm::siege {

constexpr std::uint8_t bit_of(Trigger trigger) {
  return static_cast<std::uint8_t>(1U << index_of(trigger));
}

/// Works out the state's bonuses and each sentry's figures from the rest of it.
void derive_figures(const Rules& rules, State& state);

/// The same after a change in play, which may have lowered the limits of Life and the tower.
void refresh(const model::World& world);

/// What a sentry card would have on bare ground, alone.
SentryFigures figures_of(const Rules& rules, const Campaign& campaign, const DeckCard& card);

/// With its growth and its patience.
Points damage_now(const Sentry& sentry);
/// With its haste.
Duration interval_now(const Sentry& sentry);

/// Whether `power` would do anything for such a sentry.
bool is_of_use(const Power& power, const CampaignRules::Sentry& sentry);

}  // namespace cataclysm::siege
