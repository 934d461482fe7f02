#pragma once

#include <bitset>
#include <cstddef>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

/// A set of the field's rows.
using Rows = std::bitset<Raiders::capacity>;

/// Whether the raider has hit points left, and is not spared for flying.
inline bool can_be_hit(const model::World& world, std::size_t row, bool spares_fliers) {
  const Raiders& raiders = world.state.raiders;
  return raiders.hp[row] > Points{} &&
         !(spares_fliers && world.rules.of(raiders.kind[row]).flies());
}

/// Whom the sentry on `plinth` would shoot at. Here and below, a tie goes to the first to enter.
std::optional<std::size_t> target_of(const model::World& world, const Plinth& plinth);

struct Search {
  Length x;
  Length reach;
  bool spares_fliers = false;
};

/// The raider nearest to `x`, of those that are within reach and not `passed`.
std::optional<std::size_t> nearest_raider(const model::World& world, const Search& search,
                                          const Rows& passed = {});

}  // namespace cataclysm::siege
