#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <boost/random/taus88.hpp>

#include "cataclysm/names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// What a stream is for. The values seed the streams, so a new one goes at the end.
enum class Purpose : std::uint8_t {
  night,
  spawns,
  dawn_gifts,
  bot_timing,
  bot_choices,
  bot_mistakes,
  hexes,
  maps,
  forecast,
  waves,
  draws,
  combat,
  boons,
  card_offers,
  relic_offers,
  shop,
  digging,
  monsters,
  items,
  monster_moves,
  fights,
  secrets,
  /// The simulator's search for a policy's parameters.
  search,
  /// For a program that embeds the library. The game never draws from it.
  user,
};

/// Draws that depend on nothing but the constructor's arguments. So a seed's seventh night is the
/// same whatever happened on the sixth.
class RandomStream {
 public:
  RandomStream(Seed seed, Purpose purpose, std::int32_t day = 0, std::int32_t index = 0);

  /// Evenly from `low` to `high`, both included.
  std::int32_t between(std::int32_t low, std::int32_t high);
  /// Evenly from 0 to `count` - 1.
  std::size_t pick(std::size_t count);
  /// An index, drawn in proportion to `weights`, which are not all zero.
  std::size_t pick(std::span<const Weight> weights);
  bool happens(Chance chance);

 private:
  boost::random::taus88 engine_;
};

}  // namespace cataclysm
