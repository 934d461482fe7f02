#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "campaign/siege.hpp"

namespace cataclysm::support {

/// Also checks that the refusal was foretold, and that it changed nothing.
inline std::optional<Refusal> refusal_of(Siege siege, const Command& command) {
  const StateHash before = siege.game().hash();
  const std::optional<Refusal> foretold = siege.game().refusal(command);
  EXPECT_EQ(siege.apply(command), foretold);
  EXPECT_EQ(siege.game().hash() == before, foretold.has_value());
  return foretold;
}

}  // namespace cataclysm::support
