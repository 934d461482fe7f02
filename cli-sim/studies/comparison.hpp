#pragma once

#include <cstdint>
#include <vector>

#include "studies/lab.hpp"
#include "studies/question.hpp"

namespace cataclysm::sim {

struct Comparison {
  struct Side {
    std::string label;
    cli::Setup setup;
    /// Whether its results were read, and not played.
    bool recorded = false;
    Summary summary;
  };
  struct Line {
    Measure measure;
    Estimate a;
    Estimate b;
    PairedSample pairs;
    /// Whether chance does not explain it. All but the first are corrected for their number.
    bool clear = false;
  };

  SeedRange seeds;
  Side a;
  Side b;
  /// The question's own measure, then the other usual ones.
  std::vector<Line> lines;
  /// Of b - a in the question's measure, seed by seed.
  Histogram differences;
  /// How many seeds came to another kind of end.
  std::int64_t outcomes_changed = 0;
};

Comparison compare(Lab& lab, const Question& question, Variant a, Variant b);

}  // namespace cataclysm::sim
