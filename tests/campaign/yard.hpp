#pragma once

#include <string>
#include <vector>

#include "cataclysm/rules.hpp"

namespace cataclysm::support {

using Overrides = std::vector<std::string>;

/// A small campaign of round figures, so that the tests of the rules outlast any retuning.
SharedRules yard(const Overrides& overrides = {});

/// The campaign that players get.
const SharedRules& shipped_campaign();

/// Makes the shipped campaign short, with every piece soon in play, and hard to lose by chance.
Overrides quick_and_easy();

}  // namespace cataclysm::support
