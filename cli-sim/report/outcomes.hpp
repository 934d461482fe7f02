#pragma once

#include <string_view>

#include "cataclysm/names.hpp"

namespace cataclysm::sim {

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
