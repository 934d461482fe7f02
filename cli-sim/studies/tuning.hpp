#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "studies/knob.hpp"
#include "studies/lab.hpp"
#include "studies/question.hpp"

namespace cataclysm::sim {

struct Tuning {
  enum class Verdict : std::uint8_t {
    /// Fresh seeds agree with the target, within the error of both samples.
    confirmed,
    /// They do not, as happens by chance once in twenty.
    unconfirmed,
    /// The measure leaps over the target between two neighbouring values.
    jumps,
    /// No value tried came to the target, or passed it.
    out_of_reach,
    interrupted,
  };
  struct Trial {
    Amount value;
    Estimate measured;
  };

  Knob knob;
  Grid grid;
  double target = 0;
  /// In order of value, all on the same seeds.
  std::vector<Trial> trials;
  /// The most that any trial played.
  SeedRange seeds;
  /// How often the first look over the range crossed the target. The search takes the crossing
  /// nearest the present value.
  int crossings = 0;

  Verdict verdict = Verdict::interrupted;
  Trial found;
  /// The trial on the other side of the target, if there is one.
  std::optional<Trial> neighbour;
  /// The setup with the value found, and how it did on fresh seeds.
  std::optional<cli::Setup> setup;
  SeedRange fresh_seeds;
  std::optional<Estimate> confirmation;
  Summary summary;
};

/// Looks over the range, halves the stretch in which the measure crosses the target until its ends
/// are neighbours, and plays the better end on the seeds that follow those of the search.
Tuning tune(Lab& lab, const Question& question, const Variation& range, double target);

}  // namespace cataclysm::sim
