#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "cataclysm/rules.hpp"

namespace cataclysm::sim {

/// The ways in which a run can end. The wins come last.
inline constexpr std::array endings{Outcome::tower,   Outcome::life,       Outcome::sanity,
                                    Outcome::stalled, Outcome::narrow_win, Outcome::dominant_win};

constexpr bool is_defeat(Outcome outcome) {
  return outcome != Outcome::stalled && !is_win(outcome);
}

constexpr std::span<const Outcome> endings_of(bool can_be_won) {
  return {endings.begin(),
          can_be_won ? endings.end() : std::find_if(endings.begin(), endings.end(), is_win)};
}

inline bool can_be_won(const Rules& rules) {
  return rules.campaign.has_value();
}

constexpr std::string_view describe(Outcome outcome) {
  switch (outcome) {
    case Outcome::tower:
      return "The tower collapsed";
    case Outcome::life:
      return "The wizard fell";
    case Outcome::sanity:
      return "Sanity ran out";
    case Outcome::stalled:
      return "Stalled";
    case Outcome::narrow_win:
      return "A narrow win";
    case Outcome::dominant_win:
      return "A dominant win";
    case Outcome::none:
      break;
  }
  return "Unfinished";
}

}  // namespace cataclysm::sim
