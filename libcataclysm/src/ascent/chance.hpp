#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "cataclysm/random.hpp"
#include "cataclysm/state.hpp"

#include "core/arithmetic.hpp"
#include "model/limits.hpp"

// Ascent's draws. Each floor has streams of its own, so it is the same whatever happened below.

namespace cataclysm::ascent {

inline RandomStream next_stream(const State& state, Purpose purpose, std::int32_t& used) {
  used = saturating_sum(used, 1);
  return {state.seed, purpose, state.ascent.floor.number, used};
}

inline RandomStream stream_for_move(State& state) {
  return next_stream(state, Purpose::monster_moves, state.ascent.floor.moves);
}

inline RandomStream stream_for_round(State& state) {
  return next_stream(state, Purpose::fights, state.ascent.floor.rolls);
}

/// Among those that are not banned. Empty if none of them has any weight.
template <class Kind, class Entry, class WeightOf>
std::optional<Kind> draw_kind(const std::vector<Entry>& all, RandomStream& random,
                              WeightOf weight_of) {
  std::array<Weight, model::max_kinds> weights{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!all[index].banned) {
      weights[index] = std::clamp(weight_of(all[index]), Weight{}, model::max_weight);
    }
  }
  if (weights == decltype(weights){}) {
    return std::nullopt;
  }
  return static_cast<Kind>(random.pick(weights));
}

/// Evenly among the tiles of `among` that suit. Empty if none does.
template <class Suits>
std::optional<Tile> draw_tile(const TileSet& among, RandomStream& random, Suits suits) {
  Tiles tiles = among.tiles();
  const Tile* const end =
      std::remove_if(tiles.begin(), tiles.end(), [&](Tile tile) { return !suits(tile); });
  const auto count = static_cast<std::size_t>(end - tiles.begin());
  return count == 0 ? std::nullopt : std::optional(tiles[random.pick(count)]);
}

}  // namespace cataclysm::ascent
