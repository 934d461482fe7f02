#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "cataclysm/campaign_view.hpp"

#include "model/world.hpp"

namespace cataclysm::siege {

inline const CampaignRules::Sentry& sentry_rules(const Rules& rules, const Campaign& campaign,
                                                 const Sentry& sentry) {
  return *rules.of(campaign.of(sentry.card).kind).sentry;
}

/// Calls `visit(id, sentry)` for each sentry that stands.
template <class AnyCampaign, class Visit>
void for_each_sentry(AnyCampaign& campaign, Visit visit) {
  for (std::size_t index = 0; index < campaign.plinths.size(); ++index) {
    if (auto& sentry = campaign.plinths[index].sentry) {
      visit(static_cast<PlinthId>(index), *sentry);
    }
  }
}

/// What an aura covers from one of the map's own plinths. At an end of the row it slides inward.
inline Span span_of(const Rules& rules, const Campaign& campaign, CardKind aura, PlinthId plinth) {
  const std::vector<Length>& row = rules.of(campaign.map).plinths;
  const std::size_t width =
      std::min(static_cast<std::size_t>(rules.of(aura).aura->span), row.size());
  const std::size_t to_the_left = std::min(index_of(plinth), (width - 1) / 2);
  const std::size_t first = std::min(index_of(plinth) - to_the_left, row.size() - width);
  return {row[first], row[first + width - 1]};
}

}  // namespace cataclysm::siege
