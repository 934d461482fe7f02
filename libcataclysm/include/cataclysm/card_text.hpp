#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/campaign_rules.hpp"

// The words for Campaign's pieces. They are made from the figures, so the two cannot disagree.

namespace cataclysm {

/// Short sentences, each with its full stop.
using RulesText = std::vector<std::string>;

/// "Storm Sigil" for "storm_sigil".
std::string title_from(std::string_view name);

template <class Entry>
std::string title_of(const Entry& entry) {
  return entry.title.empty() ? title_from(entry.name) : entry.title;
}

RulesText rules_text(const Power& power, Holder holder);
/// A sentry's four figures are left out, as they change with the run: see `SentryFigures`.
RulesText rules_text(const CampaignRules::Card& card);
RulesText rules_text(const CampaignRules::Class& sentry_class);
RulesText rules_text(const CampaignRules::Boss& boss);
RulesText rules_text(const CampaignRules::Terrain& terrain);

}  // namespace cataclysm
