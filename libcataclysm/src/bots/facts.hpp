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

/// The time until something that is not coming.
inline constexpr Duration never = Duration::whole(10'000);

template <class Unit>
constexpr Number number(Fixed<Unit> value) {
  static_assert(number_scale % Unit::scale == 0);
  return value.raw() * (number_scale / Unit::scale);
}

template <class Integer>
constexpr Number number(Integer count) {
  return static_cast<Number>(count) * number_scale;
}

struct Option;
class Survey;

enum class Type : std::uint8_t { number, truth };

/// One look at the game.
struct Look {
  const Observation& seen;
  /// The row of the raider to aim at. Empty when the field is.
  std::optional<std::size_t> target;
  /// The option that a rule is weighing, if it is one that picks among options.
  const Option* option = nullptr;
  /// The floor, in Ascent.
  const Survey* survey = nullptr;
};

struct Fact {
  std::string_view name;
  Type type;
  /// Called only when an expression needs the value.
  Number (*read)(const Look&);
  std::string_view meaning;
};

/// Those of Classic and Campaign. No parameter may have one's name, so the list must never grow.
std::span<const Fact> common_facts();
/// A parameter may hide one of these, so a new fact goes here and breaks no policy.
std::span<const Fact> campaign_facts();
/// These need `Look::option`, and may be hidden too.
std::span<const Fact> option_facts();
/// These need `Look::survey`, and are all that Ascent's lists know.
std::span<const Fact> ascent_facts();

}  // namespace cataclysm::bots
