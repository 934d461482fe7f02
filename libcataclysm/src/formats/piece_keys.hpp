#pragma once

#include <vector>

#include "formats/rules_visitor.hpp"

namespace cataclysm::formats {

/// The lists of cards, relics, maps and the rest, each after those that it names.
void visit_pieces(RulesVisitor& v, CampaignRules& campaign,
                  const std::vector<Rules::Raider>& raiders);

}  // namespace cataclysm::formats
