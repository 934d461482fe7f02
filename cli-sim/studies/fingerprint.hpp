#pragma once

#include <span>

#include "studies/lab.hpp"

namespace cataclysm::sim {

/// A hash of all that decides how the variants play the seeds. It includes one run's result, which
/// gives away a build whose rules work differently.
StateHash fingerprint_of(std::span<const Variant> variants, SeedRange seeds, const Budget& budget);

}  // namespace cataclysm::sim
