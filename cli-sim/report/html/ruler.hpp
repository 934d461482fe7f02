#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "report/charts.hpp"

namespace cataclysm::sim::html {

/// The range that some values cover. It ignores those that are not drawable.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  bool empty() const { return low > high; }
  double length() const { return high - low; }

  void include(double value);
  void include(const Extent& other);
  void include(const Estimate& estimate);
  void include(const std::optional<Mark>& mark);
};

struct Tick {
  /// From 0 to 1 along its axis.
  double position = 0;
  std::string label;
  bool is_zero = false;
  /// Where labels crowd, those of the lowest rank give way.
  int rank = 0;
};

/// Maps values to positions along an axis, and marks it at round numbers.
class Ruler {
 public:
  /// Ends where `extent` does, unless that has no length. It has at most about `steps` steps.
  Ruler(Extent extent, Scale scale, int steps);

  /// The same, lengthened to end on ticks.
  Ruler rounded() const;

  /// From 0 to 1, whatever the value.
  double position(double value) const;
  std::vector<Tick> ticks() const;

 private:
  Extent extent_;
  Scale scale_;
  double step_;
};

/// The rank of the tick that is `index` steps from the first or from zero: every second tick has
/// at least rank 1, every fourth at least rank 2, and so on.
int rank_of(std::int64_t index);

}  // namespace cataclysm::sim::html
