#pragma once

#include <string>

#include "report/document.hpp"
#include "studies/comparison.hpp"

// What `compare` and `optimise` both show of two variants.

namespace cataclysm::sim {

/// A sentence on the first line's difference, which begins with `subject`.
std::string verdict_on(const Comparison& comparison, const std::string& subject);

Block comparison_headlines(const Comparison& comparison, const std::string& a,
                           const std::string& b);

}  // namespace cataclysm::sim
