#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "report/html/blocks.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
};

/// From night to ember. Lightness rises all the way, so it reads without colour too.
constexpr std::array<Colour, 5> ramp = {
    {{48, 28, 104}, {112, 48, 146}, {186, 76, 124}, {240, 142, 78}, {252, 224, 140}}};
/// From here on the ramp, dark text is easier to read than white.
constexpr double light_from = 0.58;

/// In pixels.
constexpr double tallest_row = 48;
constexpr double tallest_map = 520;
constexpr double widest_map = 1000;

constexpr int key_steps = 6;
constexpr int key_shades = 48;
constexpr int cell_digits = 3;

std::string colour_at(double heat) {
  const double along = heat * (ramp.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
  const auto mixed = [&](double Colour::* channel) {
    const double from = ramp[stop].*channel;
    const double to = ramp[stop + 1].*channel;
    return std::lround(from + (to - from) * (along - static_cast<double>(stop)));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", mixed(&Colour::red), mixed(&Colour::green),
                     mixed(&Colour::blue));
}

Markup shaded(double heat, const Markup& shapes) {
  return element("g", {{"fill", colour_at(heat)}}, shapes);
}

/// The share of an axis of `count` cells that `cells` of them cover.
double covered(double cells, std::size_t count) {
  return cells / static_cast<double>(count);
}

std::vector<Tick> ticks_for(std::span<const std::string> names) {
  std::vector<Tick> ticks;
  ticks.reserve(names.size());
  for (const std::string& name : names) {
    const auto index = static_cast<std::int64_t>(ticks.size());
    ticks.push_back({.position = covered(static_cast<double>(index) + 0.5, names.size()),
                     .label = name,
                     .rank = rank_of(index)});
  }
  return ticks;
}

/// A spot in a cell, whose corners are {0, 0} and {1, 1}. The first row is the lowest.
Spot spot_in(const HeatMap& map, std::size_t cell, Spot within) {
  const std::size_t row = cell / map.columns.size();
  const std::size_t column = cell % map.columns.size();
  return {covered(static_cast<double>(column) + within.x, map.columns.size()),
          covered(static_cast<double>(row) + within.y, map.rows.size())};
}

Markup cell_box(std::string_view classes, const HeatMap& map, std::size_t cell,
                const Markup& content = {}) {
  return box(classes, spot_in(map, cell, {0, 0}), spot_in(map, cell, {1, 1}), content);
}

std::span<const Estimate> cells_of(const HeatMap& map) {
  return std::span(map.cells).first(
      std::min(map.cells.size(), map.columns.size() * map.rows.size()));
}

Markup tiles_of(const HeatMap& map, const Ruler& heat) {
  Markup tiles;
  const std::span<const Estimate> cells = cells_of(map);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (is_drawable(cells[cell].value)) {
      const std::string values =
          fmt::format("{}\n{}\n{}", named(map.x.title, map.columns[cell % map.columns.size()]),
                      named(map.y.title, map.rows[cell / map.columns.size()]),
                      named(map.heat.title, written(cells[cell], map.heat.scale)));
      tiles += shaded(heat.position(cells[cell].value), cell_box("", map, cell, tooltip(values)));
    }
  }
  return tiles;
}

/// The values written in their cells, or nothing if they fit on no screen.
Markup figures_of(const HeatMap& map, const Ruler& heat, int decimals) {
  Markup figures;
  double widest = 0;
  const std::span<const Estimate> cells = cells_of(map);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const std::string figure = written(cells[cell].value, map.heat.scale, decimals);
    const bool on_light = heat.position(cells[cell].value) >= light_from;
    figures +=
        label(on_light ? "on-light" : "on-dark", spot_in(map, cell, {0.5, 0.5}), text(figure));
    widest = std::max(widest, label_width(figure));
  }
  const double needed = (widest + label_gap / 2) * static_cast<double>(map.columns.size());
  return needed <= widest_map ? if_room(needed, figures) : Markup();
}

Markup colour_key(const HeatMap& map, const Ruler& heat) {
  Markup shades;
  for (int shade = 0; shade < key_shades; ++shade) {
    shades += shaded(covered(shade + 0.5, key_shades),
                     box("", {covered(shade, key_shades), 0}, {covered(shade + 1, key_shades), 1}));
  }
  const Markup strip = picture(group("tiles", shades) + labels_across(heat.ticks()));
  return part("li", "ramp", text(map.heat.title) + element("div", strip));
}

}  // namespace

Markup render(const HeatMap& map) {
  Extent extent;
  for (const Estimate& cell : cells_of(map)) {
    extent.include(cell.value);
  }
  if (extent.empty()) {
    return nothing_to_show();
  }
  const Ruler heat(extent, map.heat.scale, key_steps);
  const double row_height = std::min(tallest_row, covered(tallest_map, map.rows.size()));
  const bool roomy = row_height >= label_height;

  Markup shapes = group(roomy ? "tiles parted" : "tiles", tiles_of(map, heat));
  if (roomy) {
    const double largest = std::max(-extent.low, extent.high);
    shapes += figures_of(map, heat, decimals_for(largest, map.heat.scale, cell_digits));
  }
  Markup keys;
  if (map.present && *map.present < cells_of(map).size()) {
    shapes += cell_box("present halo", map, *map.present) + cell_box("present", map, *map.present);
    keys += key(swatch("present"), "As it stands");
  }
  return framed({.kind = "Heat map",
                 .x = {map.x.title, ticks_for(map.columns)},
                 .y = {map.y.title, ticks_for(map.rows)},
                 .legend = legend(keys + colour_key(map, heat)),
                 .shapes = shapes,
                 .gridded = false,
                 .height = row_height * static_cast<double>(map.rows.size())});
}

}  // namespace cataclysm::sim::html
