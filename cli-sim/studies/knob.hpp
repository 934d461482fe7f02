#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "setup.hpp"
#include "studies/amount.hpp"

namespace cataclysm::sim {

/// The step of every number in a policy, and so of a parameter that names none of its own.
inline constexpr Amount parameter_step{Amount::scale / 100'000};

/// A number that a study can turn: a figure of the rules, or a parameter of the policy.
struct Knob {
  std::string key;
  Amount value;
  /// Its finest step, and the range that is allowed or, for a parameter, advised.
  Amount step;
  std::optional<Amount> lowest;
  std::optional<Amount> highest;
  std::string unit;
  std::string meaning;

  /// As --set takes it.
  std::string set_to(Amount amount) const { return key + "=" + to_string(amount); }
};

std::vector<Knob> figure_knobs(const cli::Setup& setup);
std::vector<Knob> parameter_knobs(const cli::Setup& setup);
std::optional<Knob> find_knob(const cli::Setup& setup, const std::string& key);

/// What --vary says: KEY=FROM:TO, KEY=FROM:TO:STEP or KEY=A,B,C.
struct Variation {
  Knob knob;
  /// Rising. Of a range, its two ends.
  std::vector<Amount> values;
  bool is_range = false;
  std::optional<Amount> step;

  /// Of a range. Without a step of its own, it gets a round one that makes at least `parts`.
  Grid grid(std::int64_t parts) const;
};

/// Checks each value against `setup`, and rounds it as the game will. Adds to `notes` each that it
/// rounded. Throws InputError.
Variation parse_variation(const cli::Setup& setup, std::string_view text,
                          std::vector<Diagnostic>& notes);

/// `setup` with some knobs turned. A fault is laid to --vary.
cli::Setup turned(const cli::Setup& setup, std::vector<std::string> assignments);

}  // namespace cataclysm::sim
