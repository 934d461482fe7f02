#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/units.hpp"

namespace cataclysm {

/// How well a bot carries out its policy. The default is `expert`.
struct Skill {
  /// The time between two looks is drawn evenly from this range. A fixed interval would resonate
  /// with the raiders' timers.
  Duration shortest_look_gap = one_tick * 5;
  Duration longest_look_gap = one_tick * 15;
  /// From a look in a raid to acting on it. The next look waits for that.
  Duration reaction_delay{};
  /// The most that the aim strays, as a share of the distance to the point aimed at.
  Ratio aim_error{};
  /// How often a decision is worse than the policy's.
  Chance mistake_chance{};

  friend bool operator==(const Skill&, const Skill&) = default;
};

/// A built-in skill, named in any case. Throws InputError if there is none of that name.
Skill load_skill(std::string_view name);

/// From the worst to the best.
std::vector<std::string> built_in_skills();

}  // namespace cataclysm
