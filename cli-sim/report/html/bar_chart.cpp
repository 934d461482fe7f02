#include <algorithm>

#include <fmt/format.h>

#include "report/html/blocks.hpp"
#include "report/html/fold.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

// Each row is a picture of its own beside a name in HTML, which can wrap or move above it.

namespace cataclysm::sim::html {
namespace {

using Bar = BarChart::Bar;
using Row = BarChart::Row;

constexpr int bar_steps = 8;
constexpr std::size_t longest_bar_label = 16;
/// In pixels: what a bar takes of its row's height, and the space above and below all of them.
constexpr double lane_height = 16;
constexpr double row_padding = 7;
/// The share of its lane that a bar fills.
constexpr double bar_thickness = 0.94;

bool points_left(const Bar& bar) {
  return bar.length.value < 0;
}

Extent reach_of(const Bar& bar) {
  Extent reach{0, 0};
  reach.include(bar.length);
  return reach;
}

/// Two bars share a lane if they and their whiskers keep to opposite sides of zero.
std::size_t count_lanes(const Row& row) {
  if (row.bars.size() == 2 && points_left(row.bars[0]) != points_left(row.bars[1])) {
    const Extent first = reach_of(row.bars[0]);
    const Extent second = reach_of(row.bars[1]);
    if (first.high <= second.low || second.high <= first.low) {
      return 1;
    }
  }
  return std::max<std::size_t>(row.bars.size(), 1);
}

/// What all the rows need.
struct Survey {
  Extent extent{0, 0};
  /// In pixels, for names, and for the labels at either end of the bars.
  double names = 0;
  double left = 0;
  double right = 0;
  bool any_interval = false;
  bool any_doubtful = false;
};

Survey survey_of(const BarChart& chart) {
  Survey survey;
  for (const Row& row : chart.rows) {
    survey.names = std::max(survey.names, label_width(row.name + "  " + row.remark));
    for (const Bar& bar : row.bars) {
      survey.extent.include(bar.length);
      double& margin = points_left(bar) ? survey.left : survey.right;
      margin = std::max(margin, label_width(shortened(bar.label, longest_bar_label)) + label_gap);
      survey.any_interval = survey.any_interval || bar.length.interval.has_value();
      survey.any_doubtful = survey.any_doubtful || bar.doubtful;
    }
  }
  return survey;
}

Markup bar_of(const Bar& bar, const Ruler& ruler, double middle, double thickness) {
  if (!is_drawable(bar.length.value)) {
    return {};
  }
  Markup shapes = box("bar", {ruler.position(0), middle - thickness / 2},
                      {ruler.position(bar.length.value), middle + thickness / 2});
  if (const std::optional<Interval>& interval = bar.length.interval) {
    shapes += line("whisker", {ruler.position(interval->low), middle},
                   {ruler.position(interval->high), middle});
  }
  const Extent reach = reach_of(bar);
  const Spot end{ruler.position(points_left(bar) ? reach.low : reach.high), middle};
  return shapes + label(points_left(bar) ? "value before" : "value after", end,
                        abridged(with_minus_sign(bar.label), longest_bar_label));
}

Markup track_of(const Row& row, const Axis& axis, const Ruler& ruler,
                std::span<const Series> all_series) {
  Markup shapes;
  for (const Tick& tick : ruler.ticks()) {
    shapes += line(tick.is_zero ? "axis" : "grid", {tick.position, 0}, {tick.position, 1});
  }
  const std::size_t lanes = count_lanes(row);
  const double height = static_cast<double>(lanes) * lane_height + 2 * row_padding;
  std::string values = row.name;
  for (std::size_t index = 0; index < row.bars.size(); ++index) {
    const Bar& bar = row.bars[index];
    const Series series = bar.series < all_series.size() ? all_series[bar.series] : Series();
    const double depth = row_padding + (static_cast<double>(index % lanes) + 0.5) * lane_height;
    shapes += group(series.look + (bar.doubtful ? " doubtful" : ""),
                    bar_of(bar, ruler, 1 - depth / height, bar_thickness * lane_height / height));
    values += "\n" + named(series.name, written(bar.length, axis.scale));
  }
  return element("div", {{"class", "track"}, {"style", pixel_variable("height", height)}},
                 picture(shapes + hover_strip(0, 1, values), values));
}

Markup legend_of(const Survey& survey, std::span<const Series> series) {
  Markup keys = swatch_keys(series);
  if (survey.any_doubtful) {
    keys +=
        key(group(shared_look(series), group("doubtful", swatch("bar"))), "Faded: could be chance");
  }
  if (survey.any_interval) {
    keys += key(line("whisker", {0, 0.5}, {1, 0.5}), "95% interval");
  }
  return legend(keys);
}

}  // namespace

Markup render(const BarChart& chart, Palette& palette) {
  if (chart.rows.empty()) {
    return nothing_to_show();
  }
  const Survey survey = survey_of(chart);
  const Ruler ruler(survey.extent, chart.x.scale, bar_steps);
  const std::vector<Tick> ticks = ruler.ticks();
  const std::vector<Series> series = palette.dress(chart.series);

  Markup rows;
  for (std::size_t index = 0; index < chart.rows.size(); ++index) {
    const Row& row = chart.rows[index];
    const Markup name = text(row.name + " ") + part("small", "", text(row.remark));
    rows += part("div", is_in_tail(index, chart.rows.size()) ? "row tail" : "row",
                 part("p", "name", name) + track_of(row, chart.x, ruler, series));
  }
  rows += part(
      "div", "row foot",
      part("div", "track",
           picture(labels_across(ticks)) + part("p", "axis-title across", text(chart.x.title))));

  const double overhang = widest_label(ticks) / 2;
  const std::string style = pixel_variable("names", survey.names) +
                            pixel_variable("left", std::max(survey.left, overhang)) +
                            pixel_variable("right", std::max(survey.right, overhang));
  return legend_of(survey, series) +
         folded(element("div", {{"class", "ranking"}, {"style", style}}, rows), chart.rows.size());
}

}  // namespace cataclysm::sim::html
