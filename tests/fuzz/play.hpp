#pragma once

#include <cstdint>

#include "cataclysm/game.hpp"

namespace cataclysm::fuzz {

/// Ticks from one check of the invariants to the next.
inline constexpr std::int64_t check_interval = 23;

/// Lets two policies and a monkey each play on from `game` for some seconds, with the invariants
/// on. Throws soak::BrokenPromise.
void play_a_little(const Game& game);

}  // namespace cataclysm::fuzz
