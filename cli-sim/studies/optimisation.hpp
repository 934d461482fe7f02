#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "studies/comparison.hpp"
#include "studies/knob.hpp"

namespace cataclysm::sim {

/// A parameter, and the values that it may take.
struct Dimension {
  Knob knob;
  Grid grid;
};

/// Those in `chosen` or, if there are none, each of the policy's parameters over the range that its
/// file advises, or else from 0 to twice its value. Throws InputError if there is nothing to
/// search.
std::vector<Dimension> search_space(const cli::Setup& setup, const std::vector<Variation>& chosen);

struct SearchEffort {
  std::int64_t rounds = 0;
  std::int64_t candidates = 0;
  /// For each candidate. Each round has seeds of its own, so none can be learnt by heart.
  std::int64_t trial_runs = 0;

  std::int64_t seeds() const { return rounds * trial_runs; }
};

struct Optimisation {
  struct Round {
    /// The measure of the best guess so far and of the original, on this round's seeds.
    Estimate guess;
    Estimate original;
  };

  std::vector<Dimension> space;
  SearchEffort effort;
  SeedRange seeds;
  std::vector<Round> rounds;
  /// One for each dimension.
  std::vector<Amount> values;
  std::optional<cli::Setup> found;
  /// The original as a and what was found as b, on seeds that the search never saw.
  std::optional<Comparison> confirmation;

  /// By how much what was found did better there, or 0 if it was never tried.
  double gain() const;
  bool improved() const { return gain() > 0 && confirmation->lines.front().clear; }
};

/// The cross-entropy method: each round plays candidates drawn around the best guess, and moves the
/// guess to the mean of the best quarter. Averaging copes with luck and with plateaus.
Optimisation optimise(Lab& lab, const Question& question, std::vector<Dimension> space,
                      const SearchEffort& effort);

}  // namespace cataclysm::sim
