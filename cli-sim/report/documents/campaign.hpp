#pragma once

#include <vector>

#include "batch/annals.hpp"
#include "report/documents/portrait.hpp"

// What only Campaign has to show.

namespace cataclysm::sim {

Block losses_block(const Subject& subject, const CampaignRules& rules);
/// Damage by source, and bosses. Empty without annals.
std::vector<Block> siege_blocks(const Subject& subject);

/// For the terminal: a table of each kind, in several columns.
std::vector<Block> compact_choices(const Annals& annals);
/// For the page.
Section choices_section(const Subjects& subjects);

/// Such as "62%", or nothing if it was never offered.
std::string share_taken(const Uptake& uptake);

}  // namespace cataclysm::sim
