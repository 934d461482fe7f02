#pragma once

#include "cataclysm/policy.hpp"
#include "cataclysm/random.hpp"
#include "cataclysm/skill.hpp"

namespace cataclysm::bots {

/// What a player of `skill` makes of `intent`: the aim strays, and now and then the work, the
/// spell, the direction or the option is another. Nothing here puts off a phase's end, so it cannot
/// stall a run.
void add_mistakes(Intent& intent, const Skill& skill, const Observation& seen,
                  RandomStream& random);

}  // namespace cataclysm::bots
