#pragma once

#include <span>

#include "bots/options.hpp"
#include "bots/outlook.hpp"

// Each fills in the `gain` of options: by how many percent it would raise the defence's strength.

namespace cataclysm::bots {

/// For plays and boons, which change the sentries that stand.
void judge_on_field(const CampaignView& view, const Outlook& outlook, std::span<Option> options);

/// For cards, relics and the shop, which change what the deck can raise on a map.
void judge_for_deck(const CampaignView& view, const Outlook& outlook, std::span<Option> options);

inline Number percent_more(Estimate before, Estimate after) {
  return ((after - before) * 100 / before).number();
}

}  // namespace cataclysm::bots
