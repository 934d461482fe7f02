#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "report/html/blocks.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

using Gauge = Gauges::Row;

/// What a gauge shows beyond its figures on each side, as a share of their range.
constexpr double margin_share = 0.25;
/// The least range of a one-sided gauge as a share of its bound, so that a near miss looks near.
constexpr double least_range_share = 0.4;
/// From where to where the rail reaches up its picture. The bounds are written under it.
constexpr double rail_bottom = 0.45;
constexpr double rail_top = 0.85;

Ruler ruler_for(const Gauge& row) {
  Extent extent;
  extent.include(row.measured);
  for (const std::optional<double>& bound : {row.lowest, row.highest}) {
    if (bound) {
      const double reach = row.lowest && row.highest ? 0 : std::abs(*bound) * least_range_share / 2;
      extent.include(Extent{*bound - reach, *bound + reach});
    }
  }
  const double margin = extent.length() * margin_share;
  if (!extent.empty()) {
    extent = {extent.low - margin, extent.high + margin};
  }
  return {extent, row.scale, 1};
}

std::string goal_of(const Gauge& row) {
  const std::string lowest = written(row.lowest.value_or(0), row.scale);
  const std::string highest = written(row.highest.value_or(0), row.scale);
  if (row.lowest && row.highest) {
    return fmt::format("{} to {}", lowest, highest);
  }
  return row.lowest ? "at least " + lowest : "at most " + highest;
}

Markup bound_at(double position, std::string_view classes, const std::string& figure) {
  return line("bound", {position, rail_bottom}, {position, rail_top}) +
         label(classes, {position, rail_bottom}, text(figure));
}

Markup gauge_of(const Gauge& row) {
  const Ruler ruler = ruler_for(row);
  const double from = row.lowest ? ruler.position(*row.lowest) : 0;
  const double to = row.highest ? ruler.position(*row.highest) : 1;
  Markup shapes = box("rail", {0, rail_bottom}, {1, rail_top}) +
                  box("goal", {from, rail_bottom}, {to, rail_top});
  // The labels face away from each other, so that they never collide.
  if (row.lowest) {
    shapes += bound_at(from, row.highest ? "below last" : "below", written(*row.lowest, row.scale));
  }
  if (row.highest) {
    shapes += bound_at(to, row.lowest ? "below first" : "below", written(*row.highest, row.scale));
  }

  const double middle = (rail_bottom + rail_top) / 2;
  if (const std::optional<Interval>& interval = row.measured.interval) {
    shapes += line("whisker", {ruler.position(interval->low), middle},
                   {ruler.position(interval->high), middle});
  }
  if (is_drawable(row.measured.value)) {
    shapes += dot("needle", {ruler.position(row.measured.value), middle});
  }
  const std::string values =
      fmt::format("Measured: {}\nGoal: {}", written(row.measured, row.scale), goal_of(row));
  return picture(shapes + hover_strip(0, 1, values), values);
}

/// Its classes and its words.
std::pair<std::string_view, std::string_view> verdict_on(const Gauge& row) {
  if (!row.holds) {
    return {"fails", "✕ Fails"};
  }
  if (row.narrowly) {
    return {"narrowly", "✓ Narrowly"};
  }
  return {"holds", "✓ Holds"};
}

Markup row_of(const Gauge& row) {
  const Markup figure = element("b", text(written(row.measured.value, row.scale))) +
                        element("small", text("goal: " + goal_of(row)));
  const auto [classes, verdict] = verdict_on(row);
  return part("li", classes,
              part("span", "verdict", text(verdict)) +
                  part("p", "name", text(row.name + " ") + part("small", "", text(row.remark))) +
                  part("div", "track", gauge_of(row)) + part("p", "measured", figure));
}

}  // namespace

Markup render(const Gauges& gauges) {
  if (gauges.rows.empty()) {
    return nothing_to_show();
  }
  Markup rows;
  for (const Gauge& row : gauges.rows) {
    rows += row_of(row);
  }
  const Markup needle = line("whisker", {0, 0.5}, {1, 0.5}) + dot("needle", {0.5, 0.5});
  return legend(key(swatch("goal"), "Goal") + key(needle, "Measured, with 95% interval")) +
         part("ul", "gauges", rows);
}

}  // namespace cataclysm::sim::html
