#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "cataclysm/observation.hpp"

namespace cataclysm::bots {

/// What expressions compute with: 1/100,000ths, the finest step of any fact. A truth is 0 or not.
using Number = std::int64_t;
inline constexpr Number number_scale = 100'000;
/// Arithmetic stops at plus or minus a hundred million, so that no expression can overflow.
inline constexpr Number number_limit = 100'000'000 * number_scale;

enum class Type : std::uint8_t { number, truth };

/// One look at the game.
struct Look {
  const Observation& seen;
  /// The row of the raider to aim at. Empty when the field is.
  std::optional<std::size_t> target;
};

struct Fact {
  std::string_view name;
  Type type;
  /// Called only when an expression needs the value.
  Number (*read)(const Look&);
  std::string_view meaning;
};

std::span<const Fact> facts();

}  // namespace cataclysm::bots
