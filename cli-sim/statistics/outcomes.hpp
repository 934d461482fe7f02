#pragma once

#include <array>
#include <string_view>

#include "cataclysm/names.hpp"

namespace cataclysm::sim {

/// The ways in which a run can end.
inline constexpr std::array endings{Outcome::tower, Outcome::life, Outcome::sanity,
                                    Outcome::stalled};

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
    case Outcome::none:
      break;
  }
  return "Unfinished";
}

}  // namespace cataclysm::sim
