#pragma once

#include <optional>
#include <vector>

#include "studies/lab.hpp"
#include "studies/question.hpp"

namespace cataclysm::sim {

/// What one change to the base does to the measure.
struct Effect {
  cli::Recipe recipe;
  Estimate measured;
  /// Against the base.
  PairedSample pairs;
  /// Whether the difference survives the correction for how many were tried together.
  bool clear = false;
  /// Whether every run ended in the very state that it does in the base.
  bool identical = false;
  Example median_run;
  /// Whatever the measure is.
  Estimate days;
  Estimate win_rate;
};

struct Effects {
  SeedRange seeds;
  Estimate base;
  Summary base_summary;
  /// In the order of the variants. Empty if it was interrupted before a seed was finished.
  std::vector<Effect> each;
};

/// Plays the base and each of `variants` on the same seeds. A median gets no differences. If
/// one of them is known to be the base, `base_among` says which, and it is played only once.
Effects measure_effects(Lab& lab, const Question& question, std::vector<Variant> variants,
                        Precision precision = Precision::of_estimate,
                        std::optional<std::size_t> base_among = {});

}  // namespace cataclysm::sim
