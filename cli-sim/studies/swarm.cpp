#include "studies/swarm.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace cataclysm::sim {
namespace {

/// As a share of a dimension's range.
constexpr double first_spread = 0.2;
/// In steps. With less, no draw would leave the centre's own value.
constexpr double least_spread = 0.4;
constexpr std::size_t drawn_for_each_kept = 4;
/// How much of the old belief gives way in a round. The spread is slower, lest it collapse by luck.
constexpr double centre_pace = 0.8;
constexpr double spread_pace = 0.4;

}  // namespace

std::int64_t Swarm::Belief::at(double spreads) const {
  return std::clamp<std::int64_t>(std::llround(centre + spreads * spread), 0, last);
}

Swarm::Swarm(const std::vector<double>& start, const Point& last, Seed seed)
    : random_(seed, Purpose::search) {
  for (std::size_t index = 0; index < start.size(); ++index) {
    const auto range = static_cast<double>(last[index]);
    beliefs_.push_back({std::clamp(start[index], 0.0, range),
                        std::max(range * first_spread, least_spread), last[index]});
  }
}

Swarm::Point Swarm::centre() const {
  Point point;
  for (const Belief& belief : beliefs_) {
    point.push_back(belief.at(0));
  }
  return point;
}

std::vector<Swarm::Point> Swarm::draw(std::size_t count) {
  std::vector<Point> points{centre()};
  while (points.size() < count) {
    Point point;
    Point mirrored;
    for (const Belief& belief : beliefs_) {
      const double offset = draw_offset();
      point.push_back(belief.at(offset));
      mirrored.push_back(belief.at(-offset));
    }
    points.push_back(point);
    points.push_back(mirrored);
  }
  points.resize(count);
  return points;
}

void Swarm::learn(const std::vector<Point>& ranked) {
  const std::size_t kept = std::max<std::size_t>(ranked.size() / drawn_for_each_kept, 1);
  for (std::size_t index = 0; index < beliefs_.size(); ++index) {
    Belief& belief = beliefs_[index];
    double shift = 0;
    // About the old centre, so that a belief on the move stays wide.
    double variance = 0;
    for (const Point& point : std::span(ranked).first(kept)) {
      const double offset = static_cast<double>(point[index]) - belief.centre;
      shift += offset / static_cast<double>(kept);
      variance += offset * offset / static_cast<double>(kept);
    }
    belief.centre += centre_pace * shift;
    belief.spread += spread_pace * (std::sqrt(variance) - belief.spread);
    belief.spread = std::max(belief.spread, least_spread);
  }
}

// Nearly normal with a spread of 1, without the logarithms that differ between platforms.
double Swarm::draw_offset() {
  constexpr int terms = 3;
  constexpr std::int32_t steps = 1'000'000;
  double sum = 0;
  for (int term = 0; term < terms; ++term) {
    sum += static_cast<double>(random_.between(-steps, steps)) / steps;
  }
  return sum;
}

}  // namespace cataclysm::sim
