#pragma once

#include "cataclysm/policy.hpp"

#include "bots/priorities.hpp"

namespace cataclysm::bots {

/// It plays any mode. It counts and describes the rules of the one that it last played, and
/// until then those of `mode`.
SharedPolicy make_policy(PerMode<Priorities> priorities, Mode mode);

}  // namespace cataclysm::bots
