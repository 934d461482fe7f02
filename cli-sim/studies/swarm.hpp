#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cataclysm/random.hpp"

namespace cataclysm::sim {

/// The cross-entropy method's belief of where the best point of a grid lies.
class Swarm {
 public:
  /// A whole number for each dimension, from 0 to that dimension's last.
  using Point = std::vector<std::int64_t>;

  /// `start` need not lie on the grid.
  Swarm(const std::vector<double>& start, const Point& last, Seed seed);

  Point centre() const;
  /// The centre, and then points around it in mirrored pairs, so that luck pulls no way.
  std::vector<Point> draw(std::size_t count);
  /// Moves toward the best of the points drawn, which come in order, the very best first.
  void learn(const std::vector<Point>& ranked);

 private:
  struct Belief {
    double centre = 0;
    double spread = 0;
    std::int64_t last = 0;

    std::int64_t at(double spreads) const;
  };

  double draw_offset();

  std::vector<Belief> beliefs_;
  RandomStream random_;
};

}  // namespace cataclysm::sim
