#include "studies/sweep.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cataclysm::sim {
namespace {

/// For a range that gives no step.
constexpr std::int64_t parts_swept = 8;

/// A range stops at its last whole step.
double count_values(const Variation& variation) {
  const Grid grid = variation.grid(parts_swept);
  const std::int64_t steps = (grid.high - grid.low).raw / grid.step.raw;
  return static_cast<double>(variation.is_range ? steps + 1 : std::ssize(variation.values));
}

void check_size(const std::vector<Variation>& variations) {
  if (variations.size() > Sweep::most_axes) {
    throw InputError("--vary", "may be given once for a curve, or twice for a grid");
  }
  if (variations.size() > 1 && variations[0].knob.key == variations[1].knob.key) {
    throw InputError("--vary", "names " + variations[0].knob.key + " twice");
  }
  double cells = 1;
  for (const Variation& variation : variations) {
    cells *= count_values(variation);
  }
  if (cells > Sweep::most_cells) {
    throw InputError("--vary",
                     fmt::format("asks for {:.0f} cells, and a sweep has at most {}; take "
                                 "larger steps",
                                 cells, Sweep::most_cells));
  }
}

Sweep::Axis axis_for(const Variation& variation) {
  if (!variation.is_range) {
    return {variation.knob, variation.values};
  }
  Sweep::Axis axis{variation.knob};
  const Grid grid = variation.grid(parts_swept);
  for (Amount value = grid.low; value <= grid.high; value = value + grid.step) {
    axis.values.push_back(value);
  }
  return axis;
}

}  // namespace

std::vector<Amount> Sweep::values_in(std::size_t cell) const {
  std::vector<Amount> values(axes.size());
  for (std::size_t axis = axes.size(); axis-- > 0;) {
    values[axis] = axes[axis].values[cell % axes[axis].values.size()];
    cell /= axes[axis].values.size();
  }
  return values;
}

std::optional<std::size_t> Sweep::present_cell() const {
  std::size_t cell = 0;
  for (const Axis& axis : axes) {
    const auto found = std::find(axis.values.begin(), axis.values.end(), axis.knob.value);
    if (found == axis.values.end()) {
      return std::nullopt;
    }
    cell = cell * axis.values.size() + static_cast<std::size_t>(found - axis.values.begin());
  }
  return cell;
}

std::size_t Sweep::cell_count() const {
  std::size_t count = 1;
  for (const Axis& axis : axes) {
    count *= axis.values.size();
  }
  return count;
}

Sweep sweep(Lab& lab, const Question& question, const std::vector<Variation>& variations) {
  check_size(variations);
  Sweep result;
  for (const Variation& variation : variations) {
    result.axes.push_back(axis_for(variation));
  }

  std::vector<Variant> variants;
  for (std::size_t cell = 0; cell < result.cell_count(); ++cell) {
    std::vector<std::string> assignments;
    for (const Amount value : result.values_in(cell)) {
      assignments.push_back(result.axes[assignments.size()].knob.set_to(value));
    }
    variants.push_back(
        {fmt::format("{}", fmt::join(assignments, " ")), turned(question.setup, assignments)});
  }
  result.cells = measure_effects(lab, question, std::move(variants), Precision::of_sample,
                                 result.present_cell());
  return result;
}

}  // namespace cataclysm::sim
