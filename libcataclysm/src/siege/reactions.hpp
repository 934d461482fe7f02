#pragma once

#include "model/world.hpp"

namespace cataclysm::siege {

/// What harm does in Campaign besides harming: it earns experience and shards, goes into the
/// story, and sets off effects and traits.
const model::Reactions& reactions();

}  // namespace cataclysm::siege
