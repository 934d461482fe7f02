#pragma once

#include <cstddef>

#include "cataclysm/game.hpp"

namespace cataclysm::bench {

/// Campaign's match for `support::endless_raid`: the same raiders in the same places, on the last
/// map, where every plinth has the sentry that `steady` raised on it by then.
Game endless_siege(std::size_t raiders);

}  // namespace cataclysm::bench
