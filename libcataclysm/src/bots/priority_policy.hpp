#pragma once

#include "cataclysm/policy.hpp"

#include "bots/priorities.hpp"

namespace cataclysm::bots {

SharedPolicy make_policy(Priorities priorities);

}  // namespace cataclysm::bots
