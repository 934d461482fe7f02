#pragma once

#include <cstdint>
#include <limits>

#include "cataclysm/names.hpp"

namespace cataclysm::sim {

inline constexpr std::int64_t last_seed = std::numeric_limits<std::uint32_t>::max();

struct SeedRange {
  Seed first{};
  std::int64_t count = 0;

  Seed operator[](std::int64_t index) const {
    return static_cast<Seed>(static_cast<std::int64_t>(first) + index);
  }
  /// How many seeds there are from the first on.
  std::int64_t room() const { return last_seed + 1 - static_cast<std::int64_t>(first); }
};

}  // namespace cataclysm::sim
