#pragma once

#include <cstdint>
#include <span>

#include "campaign/rig.hpp"

namespace cataclysm::support {

/// How to see a stat in play.
struct Gauge {
  enum class Law : std::uint8_t { multiplies, adds };

  Stat stat;
  double (*measure)(Rig&);
  Law law;
  /// As a share of the expected figure if it multiplies.
  double tolerance = 0.001;
};

/// One for each stat.
std::span<const Gauge> all_gauges();

}  // namespace cataclysm::support
