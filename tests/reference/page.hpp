#pragma once

#include <string>

#include "cataclysm/rules.hpp"

namespace cataclysm::reference {

/// Markdown that lists every key of the rules with its value in `classic`, all that can be banned,
/// and every fact that a policy can ask about.
std::string reference_page(const Rules& classic);

/// Markdown that lists Campaign's pieces in their own words, the vocabulary that they are written
/// in, and every key that Campaign adds.
std::string campaign_page(const Rules& campaign);

/// Markdown that lists Ascent's monsters and items, its keys, and the facts of its policies.
std::string ascent_page(const Rules& ascent);

}  // namespace cataclysm::reference
