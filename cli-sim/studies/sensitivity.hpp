#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "studies/effects.hpp"
#include "studies/knob.hpp"

namespace cataclysm::sim {

struct Sensitivity {
  struct Nudge {
    Amount value;
    /// An index into `effects.each`.
    std::size_t effect = 0;
  };
  struct Entry {
    Knob knob;
    /// Its smallest step is much more than the nudge, as for a count of 3. Such figures would
    /// crowd out the others, and so are ranked among themselves.
    bool coarse = false;
    /// Empty where the rules allow no such value.
    std::optional<Nudge> down;
    std::optional<Nudge> up;
    /// From the lowest to the highest of the three results.
    double swing = 0;
  };

  /// The size of the nudge, in percent.
  Amount percent;
  /// The finely nudged first, and within each group the widest swing first.
  std::vector<Entry> entries;
  /// The keys of those that could not be nudged, mostly because a share of 0 is nothing.
  std::vector<std::string> skipped;
  Effects effects;
};

/// The figures whose keys are, or lie under, one of `keys`; for none, all that could matter.
/// A * stands for any one name, and "policy" stands for the policy's parameters. Throws InputError
/// for a key that finds nothing.
std::vector<Knob> knobs_under(const cli::Setup& setup, const std::vector<std::string>& keys);

Sensitivity measure_sensitivity(Lab& lab, const Question& question, const std::vector<Knob>& knobs,
                                Amount percent);

}  // namespace cataclysm::sim
