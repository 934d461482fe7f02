#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "studies/effects.hpp"
#include "studies/knob.hpp"

namespace cataclysm::sim {

struct Sweep {
  static constexpr std::size_t most_axes = 2;
  static constexpr std::int64_t most_cells = 10'000;

  struct Axis {
    Knob knob;
    std::vector<Amount> values;
  };

  std::vector<Axis> axes;
  /// A cell for each combination. The last axis changes fastest.
  Effects cells;

  /// The value of each axis in a cell.
  std::vector<Amount> values_in(std::size_t cell) const;
  /// The cell that has the figures as they stand, if there is one.
  std::optional<std::size_t> present_cell() const;
  std::size_t cell_count() const;
};

/// Throws InputError, before it plays, for too many cells or one whose rules are not valid.
Sweep sweep(Lab& lab, const Question& question, const std::vector<Variation>& variations);

}  // namespace cataclysm::sim
