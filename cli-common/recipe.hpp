#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cataclysm::cli {

inline constexpr std::string_view default_rules = "classic";
inline constexpr std::string_view default_policy = "steady";
inline constexpr std::string_view default_skill = "expert";

/// A scenario, or a change to one, in the words of the command line. What is empty is left as it
/// is.
struct Recipe {
  std::string rules;
  /// A save to play on from. It brings its own rules, unless `rules` names others.
  std::string from;
  /// Such as "day.actions=4" or "policy.post=6".
  std::vector<std::string> changes;
  std::vector<std::string> bans;
  std::vector<std::string> grants;
  std::string policy;
  std::string skill;
  /// If it is empty, the rules say who plays.
  std::string hero;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Whether a change is to the policy, and not to the rules.
bool sets_parameter(const std::string& change);

/// The arguments that ask for it. The simulator names the policy with --policy, the game with
/// --watch.
std::vector<std::string> arguments_for(const Recipe& recipe, std::string_view policy_option);

/// Such as "steady (novice) plays classic with day.actions=4, brew banned".
std::string describe(const Recipe& recipe);

/// What `changed` has that `original` lacks, such as "day.actions=4, brew banned".
std::string describe_change(const Recipe& original, const Recipe& changed);

}  // namespace cataclysm::cli
