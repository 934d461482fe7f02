#pragma once

#include <string>

#include "cataclysm/rules.hpp"

namespace cataclysm::reference {

/// Markdown that lists every key of the rules with its value in `classic`, all that can be banned,
/// and every fact that a policy can ask about.
std::string reference_page(const Rules& classic);

}  // namespace cataclysm::reference
