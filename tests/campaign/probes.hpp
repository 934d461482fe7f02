#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "cataclysm/powers.hpp"

namespace cataclysm::support {

/// What kind of piece brings a power into play.
enum class Route : std::uint8_t {
  sentry,
  sentry_class,
  upgrade,
  boon,
  mutation,
  aura,
  relic,
  equipment,
  family_modifier,
  hero,
  passive,
  map,
  trait
};

/// What one clause of a power did in a staged fight.
struct Finding {
  /// As in a rules file, such as "damage" or "on_hit.poison".
  std::string clause;
  double without = 0;
  double with = 0;
  /// What the clause's figures call for.
  double expected = 0;
  double tolerance = 0;
};

/// For each modifier and each effect of `power` in turn, plays a fight in the yard without it and
/// with it, and measures what it should change.
std::vector<Finding> probe(const Power& power, Route route);

/// Expects each finding to be what its figures call for. Returns the clauses that made a
/// difference.
std::set<std::string> check_in_play(const Power& power, Route route);

}  // namespace cataclysm::support
