#pragma once

#include <string>
#include <vector>

#include "cataclysm/card_text.hpp"
#include "cataclysm/rules.hpp"

#include "report/terminal.hpp"

namespace cataclysm::sim {

/// One of Campaign's pieces, in the words that the game shows.
struct CatalogueEntry {
  /// Such as "mutation" and "storm_sigil". A class has its card's id in front, and a dot.
  std::string kind;
  std::string id;
  std::string title;
  /// What the text leaves out, such as "40 shards".
  std::vector<std::string> details;
  RulesText text;
};

/// Entries of one kind are together, but for each sentry's classes, which follow it.
using Catalogue = std::vector<CatalogueEntry>;

Catalogue catalogue_of(const CampaignRules& campaign);
std::string to_table(const Catalogue& catalogue, Style style);

}  // namespace cataclysm::sim
