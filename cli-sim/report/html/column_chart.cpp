#include <algorithm>

#include "report/html/blocks.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

/// The share of a column's place that is left empty on each side of it.
constexpr double column_gap = 0.07;
/// Gaps between more columns than this would be thinner than a pixel, and flicker.
constexpr std::size_t most_with_gaps = 60;
/// The axis has room for at least this many, so that a lone column is not a wall.
constexpr std::size_t fewest_places = 6;

std::size_t count_columns(const ColumnChart& chart) {
  return chart.layers.empty() ? 0 : chart.layers.front().heights.size();
}

double height_at(const ColumnChart::Layer& layer, std::size_t column) {
  const bool present = column < layer.heights.size() && is_drawable(layer.heights[column]);
  return present ? layer.heights[column] : 0;
}

double first_value_of(const ColumnChart& chart, std::size_t column) {
  return static_cast<double>(chart.first_x) +
         static_cast<double>(column) * static_cast<double>(chart.span);
}

/// A whole number is in the middle of its place.
double left_edge_of(const ColumnChart& chart, std::size_t column) {
  return first_value_of(chart, column) - 0.5;
}

/// From where to where each layer reaches in a column. Negative heights stack downwards.
std::vector<Extent> pieces_of(const ColumnChart& chart, std::size_t column) {
  std::vector<Extent> pieces;
  pieces.reserve(chart.layers.size());
  Extent stack{0, 0};
  for (const ColumnChart::Layer& layer : chart.layers) {
    const double height = height_at(layer, column);
    const Extent piece = height < 0 ? Extent{stack.low + height, stack.low}
                                    : Extent{stack.high, stack.high + height};
    pieces.push_back(piece);
    stack.include(piece);
  }
  return pieces;
}

Rulers rulers_for(const ColumnChart& chart) {
  Extent x{left_edge_of(chart, 0),
           left_edge_of(chart, std::max(count_columns(chart), fewest_places))};
  x.include(chart.x_mark);
  Extent y;
  for (std::size_t column = 0; column < count_columns(chart); ++column) {
    for (const Extent& piece : pieces_of(chart, column)) {
      y.include(piece);
    }
  }
  return {Ruler(x, Scale::whole, steps_across), Ruler(y, chart.y.scale, steps_up).rounded()};
}

std::string values_of(const ColumnChart& chart, std::size_t column) {
  std::string range = written(first_value_of(chart, column), Scale::whole);
  if (chart.span > 1) {
    range += " to " + written(first_value_of(chart, column + 1) - 1, Scale::whole);
  }
  std::string values = named(chart.x.title, range);
  for (const ColumnChart::Layer& layer : chart.layers) {
    values += "\n" + named(layer.name.empty() ? chart.y.title : layer.name,
                           written(height_at(layer, column), chart.y.scale));
  }
  return values;
}

Markup column_of(const ColumnChart& chart, std::size_t column, const Rulers& rulers,
                 std::span<const Series> series) {
  const double left = rulers.x.position(left_edge_of(chart, column));
  const double right = rulers.x.position(left_edge_of(chart, column + 1));
  const double gap = count_columns(chart) <= most_with_gaps ? (right - left) * column_gap : 0;
  const double x = left + gap;
  const double width = right - left - 2 * gap;

  Markup shapes;
  const std::vector<Extent> pieces = pieces_of(chart, column);
  for (std::size_t layer = 0; layer < pieces.size(); ++layer) {
    if (pieces[layer].length() > 0) {
      shapes += box("bar " + series[layer].look, {x, rulers.y.position(pieces[layer].low)},
                    {x + width, rulers.y.position(pieces[layer].high)});
    }
  }
  return shapes + hover_strip(left, right, values_of(chart, column));
}

/// A lone layer gets a key only if its name says more than the axis does.
Markup legend_of(const ColumnChart& chart, std::span<const Series> series) {
  const Series& first = series.front();
  if (series.size() == 1 && !first.name.empty() && first.name != chart.y.title) {
    return legend(key(swatch("bar " + first.look), first.name));
  }
  return legend(swatch_keys(series));
}

}  // namespace

Markup render(const ColumnChart& chart, Palette& palette) {
  if (count_columns(chart) == 0) {
    return nothing_to_show();
  }
  const Rulers rulers = rulers_for(chart);
  const std::vector<Series> series = palette.dress_each(chart.layers);
  Markup columns;
  for (std::size_t column = 0; column < count_columns(chart); ++column) {
    columns += column_of(chart, column, rulers, series);
  }
  const std::optional<Mark> mark = placed(chart.x_mark, rulers.x);
  return framed({.kind = "Column chart",
                 .x = {chart.x.title, rulers.x.ticks()},
                 .y = {chart.y.title, rulers.y.ticks()},
                 .legend = legend_of(chart, series),
                 .shapes = columns + upright("mark halo", mark) + upright("mark", mark),
                 .flag = mark});
}

}  // namespace cataclysm::sim::html
