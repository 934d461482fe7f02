#pragma once

#include <vector>

#include "campaign/yard.hpp"

namespace cataclysm::support {

inline const CampaignRules& shipped() {
  return *shipped_campaign()->campaign;
}

inline std::vector<CampaignRules::Card> cards_of(CardType type) {
  std::vector<CampaignRules::Card> cards = shipped().cards;
  std::erase_if(cards, [type](const CampaignRules::Card& card) { return card.type() != type; });
  return cards;
}

inline std::vector<CampaignRules::Class> all_classes() {
  std::vector<CampaignRules::Class> classes;
  for (const CampaignRules::Card& card : cards_of(CardType::sentry)) {
    classes.insert(classes.end(), card.sentry->classes.begin(), card.sentry->classes.end());
  }
  return classes;
}

}  // namespace cataclysm::support
