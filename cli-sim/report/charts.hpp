#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "statistics/estimate.hpp"

// What a chart shows, with nothing of how it is drawn.

namespace cataclysm::sim {

enum class Scale : std::uint8_t {
  number,
  /// Marked at whole numbers only.
  whole,
  /// From 0 to 1, and written as a percentage.
  share,
};

struct Axis {
  std::string title;
  Scale scale = Scale::number;
};

/// A labelled line across a chart.
struct Mark {
  std::string label;
  double at = 0;
};

struct Curve {
  struct Point {
    double x = 0;
    Estimate y;
  };

  std::string name;
  /// In order of x.
  std::vector<Point> points;
};

/// Curves, each with a band where its points have intervals.
struct LineChart {
  Axis x;
  Axis y;
  std::vector<Curve> curves;
  bool from_zero = true;
  /// Whether a curve holds each value until the next, as a survival curve does.
  bool steps = false;
  std::optional<Mark> x_mark;
  std::optional<Mark> y_mark;
};

/// A column of stacked layers at each whole number from `first_x` on.
struct ColumnChart {
  struct Layer {
    std::string name;
    /// All layers have equally many.
    std::vector<double> heights;
  };

  Axis x;
  Axis y;
  std::int64_t first_x = 0;
  /// How many whole numbers each column stands for.
  std::int64_t span = 1;
  std::vector<Layer> layers;
  std::optional<Mark> x_mark;
};

/// Bars that lie left and right of zero, with whiskers: a tornado, or a plain ranking.
struct BarChart {
  struct Bar {
    /// An index into `series`.
    std::size_t series = 0;
    Estimate length;
    /// Written at its end, such as "+1.20".
    std::string label;
    /// Drawn pale, for a difference that chance could explain.
    bool doubtful = false;
  };
  struct Row {
    std::string name;
    /// In small print, such as "23.4 / 28.6".
    std::string remark;
    std::vector<Bar> bars;
  };

  Axis x;
  /// A legend names them if there are several.
  std::vector<std::string> series;
  std::vector<Row> rows;
};

struct HeatMap {
  Axis x;
  Axis y;
  /// What the colours stand for.
  Axis heat;
  std::vector<std::string> columns;
  std::vector<std::string> rows;
  /// Row by row.
  std::vector<Estimate> cells;
  /// The cell to outline, which has the figures as they stand.
  std::optional<std::size_t> present;
};

/// Estimates against the ranges that they should lie in, each on a scale of its own.
struct Gauges {
  struct Row {
    std::string name;
    /// In small print: what was measured.
    std::string remark;
    Scale scale = Scale::number;
    Estimate measured;
    /// At least one of these is there.
    std::optional<double> lowest;
    std::optional<double> highest;
    bool holds = false;
    /// Whether other seeds might judge otherwise.
    bool narrowly = false;
  };

  std::vector<Row> rows;
};

}  // namespace cataclysm::sim
