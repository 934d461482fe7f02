#pragma once

#include "cataclysm/observation.hpp"

#include "bots/assets.hpp"
#include "bots/estimate.hpp"

namespace cataclysm::bots {

/// What a player expects of the fighting to come, and what they care for.
struct Outlook {
  /// The map being fought on or, between maps, one of the next act's.
  const CampaignRules::Map* map = nullptr;
  Worth worth{};
  /// How much of the threat comes from each side, and how much of it flies.
  EnumArray<Side, Estimate> share{};
  Estimate fliers{};
  /// Of the usual raider.
  Estimate hp{};
  Estimate armour{};
  /// Before any power is counted.
  Estimate mana_regen{};
  Estimate damage_per_mana{};
};

/// From the map's usual raiders and, while it can be seen, the forecast.
Outlook outlook_of(const Observation& seen, const CampaignView& view, const Worth& worth);

}  // namespace cataclysm::bots
