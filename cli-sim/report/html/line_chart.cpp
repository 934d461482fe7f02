#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "report/html/blocks.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

/// With more points than this in a chart, dots would hide the curves.
constexpr std::size_t most_dots = 32;
constexpr std::size_t longest_end_label = 10;
constexpr std::size_t longest_mark_label = 32;
/// How far along the x axis a curve must reach to be named at its end.
constexpr double near_right_edge = 0.97;

LineChart drawable_part(LineChart chart) {
  for (Curve& curve : chart.curves) {
    std::erase_if(curve.points, [](const Curve::Point& point) {
      return !is_drawable(point.x) || !is_drawable(point.y.value);
    });
  }
  std::erase_if(chart.curves, [](const Curve& curve) { return curve.points.empty(); });
  return chart;
}

/// An interval may reach where no value can, as below zero or above 100%. The axis does not.
Extent possible_part(Extent reach, Extent values, const LineChart& chart) {
  if (values.low >= 0 && chart.from_zero) {
    reach.low = std::max(reach.low, 0.0);
  }
  if (values.high <= 1 && chart.y.scale == Scale::share) {
    reach.high = std::min(reach.high, 1.0);
  }
  return reach;
}

Rulers rulers_for(const LineChart& chart) {
  Extent x;
  Extent y;
  Extent values;
  for (const Curve& curve : chart.curves) {
    for (const Curve::Point& point : curve.points) {
      x.include(point.x);
      y.include(point.y);
      values.include(point.y.value);
    }
  }
  y = possible_part(y, values, chart);
  x.include(chart.x_mark);
  y.include(chart.y_mark);
  if (chart.from_zero) {
    y.include(0.0);
  }
  return {Ruler(x, chart.x.scale, steps_across), Ruler(y, chart.y.scale, steps_up).rounded()};
}

void extend(std::vector<Spot>& path, Spot to, bool steps) {
  if (steps && !path.empty()) {
    path.push_back({to.x, path.back().y});
  }
  path.push_back(to);
}

/// It closes on the curve where a point has no interval.
Markup band_of(const Curve& curve, const Rulers& rulers, bool steps) {
  std::vector<Spot> upper;
  std::vector<Spot> lower;
  bool any_interval = false;
  for (const Curve::Point& point : curve.points) {
    const Interval interval = point.y.interval.value_or(Interval{point.y.value, point.y.value});
    extend(upper, rulers.spot(point.x, interval.high), steps);
    extend(lower, rulers.spot(point.x, interval.low), steps);
    any_interval = any_interval || point.y.interval.has_value();
  }
  if (!any_interval) {
    return {};
  }
  if (curve.points.size() == 1) {
    return line("whisker", lower.front(), upper.front());
  }
  upper.insert(upper.end(), lower.rbegin(), lower.rend());
  return polyline("band", upper);
}

Markup stroke_of(const Curve& curve, const LineChart& chart, const Rulers& rulers) {
  const bool sparse = curve.points.size() * chart.curves.size() <= most_dots;
  const bool dotted = curve.points.size() == 1 || (sparse && !chart.steps);
  std::vector<Spot> path;
  Markup dots;
  for (const Curve::Point& point : curve.points) {
    extend(path, rulers.spot(point.x, point.y.value), chart.steps);
    if (dotted) {
      dots += dot("point", path.back());
    }
  }
  return polyline("curve", path) + dots;
}

/// The height of each curve's name beside its end, where it is easier to match than in a legend.
/// Empty if a name would be too long, or too far from its curve.
std::vector<double> heights_of_names(const LineChart& chart, const Rulers& rulers) {
  if (chart.curves.size() < 2) {
    return {};
  }
  std::multimap<double, std::size_t> ends;
  for (const Curve& curve : chart.curves) {
    const Spot end = rulers.spot(curve.points.back().x, curve.points.back().y.value);
    if (end.x < near_right_edge || count_characters(curve.name) > longest_end_label) {
      return {};
    }
    ends.emplace(end.y, ends.size());
  }
  constexpr double spacing = label_height / plot_height;
  // Two curves that end together are told apart better by their dashes.
  const double farthest = ends.size() == 2 ? spacing / 4 : spacing * 1.25;
  std::vector<double> heights(ends.size());
  double lowest_free = 0;
  double highest_free = 1 - spacing * static_cast<double>(ends.size() - 1);
  for (const auto& [end, curve] : ends) {
    heights[curve] = std::max(std::min(end, highest_free), lowest_free);
    if (highest_free < 0 || std::abs(heights[curve] - end) > farthest) {
      return {};
    }
    lowest_free = heights[curve] + spacing;
    highest_free += spacing;
  }
  return heights;
}

/// Its label goes to the side where the first curve is farther away.
Markup level_mark(const LineChart& chart, const Rulers& rulers) {
  const std::optional<Mark> mark = placed(chart.y_mark, rulers.y);
  if (!mark) {
    return {};
  }
  const std::vector<Curve::Point>& points = chart.curves.front().points;
  const bool on_left = std::abs(points.front().y.value - chart.y_mark->at) >
                       std::abs(points.back().y.value - chart.y_mark->at);
  const bool room_above = (1 - mark->at) * plot_height >= label_height;
  const std::string classes =
      fmt::format("level {} {}", on_left ? "first" : "last", room_above ? "over" : "under");
  return line("mark", {0, mark->at}, {1, mark->at}) +
         label(classes, {on_left ? 0.0 : 1.0, mark->at}, abridged(mark->label, longest_mark_label));
}

/// A strip for each x, with the values of all the curves there.
Markup hover_strips(const LineChart& chart, const Ruler& ruler) {
  std::map<double, std::string> values;
  for (const Curve& curve : chart.curves) {
    const std::string& name = curve.name.empty() ? chart.y.title : curve.name;
    for (const Curve::Point& point : curve.points) {
      values[point.x] += "\n" + named(name, written(point.y, chart.y.scale));
    }
  }
  Markup strips;
  double left = 0;
  for (auto at = values.begin(); at != values.end(); ++at) {
    const auto next = std::next(at);
    const double right = next == values.end() ? 1 : ruler.position((at->first + next->first) / 2);
    const std::string heading = named(chart.x.title, written(at->first, chart.x.scale));
    strips += hover_strip(left, right, heading + at->second);
    left = right;
  }
  return strips;
}

Plot plot_of(const LineChart& chart, std::span<const Series> series) {
  const Rulers rulers = rulers_for(chart);
  const std::vector<double> name_heights = heights_of_names(chart, rulers);
  const bool names_ends = !name_heights.empty();
  Plot plot{.kind = "Line chart",
            .x = {chart.x.title, rulers.x.ticks()},
            .y = {chart.y.title, rulers.y.ticks()},
            .flag = placed(chart.x_mark, rulers.x)};
  Markup bands;
  Markup strokes;
  for (std::size_t index = 0; index < series.size(); ++index) {
    const Curve& curve = chart.curves[index];
    Markup stroke = stroke_of(curve, chart, rulers);
    if (names_ends) {
      stroke += label("after name", {1, name_heights[index]}, text(curve.name));
      plot.right_margin = std::max(plot.right_margin, label_width(curve.name) + label_gap);
    }
    bands += group(series[index].look, band_of(curve, rulers, chart.steps));
    strokes += group(series[index].look, stroke);
  }
  plot.shapes = bands + upright("mark", plot.flag) + level_mark(chart, rulers) +
                group(names_ends ? "solid" : "", strokes) + hover_strips(chart, rulers.x);
  Markup keys = names_ends ? Markup() : stroke_keys(series);
  if (!bands.empty()) {
    keys += key(group(shared_look(series), swatch("band")), "95% interval");
  }
  plot.legend = legend(keys);
  return plot;
}

}  // namespace

Markup render(const LineChart& chart, Palette& palette) {
  const LineChart drawable = drawable_part(chart);
  if (drawable.curves.empty()) {
    return nothing_to_show();
  }
  return framed(plot_of(drawable, palette.dress_each(drawable.curves)));
}

}  // namespace cataclysm::sim::html
