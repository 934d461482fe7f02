#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/charts.hpp"
#include "report/html/markup.hpp"
#include "report/html/ruler.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {

/// At most how many steps each axis is divided into.
inline constexpr int steps_across = 14;
inline constexpr int steps_up = 6;

/// The height in pixels of the area that data is drawn in, and of a label there.
inline constexpr double plot_height = 240;
inline constexpr double label_height = 15;
/// In pixels, between a label and its neighbour or its axis.
inline constexpr double label_gap = 10;

struct Rulers {
  Ruler x;
  Ruler y;

  Spot spot(double at, double value) const { return {x.position(at), y.position(value)}; }
};

/// Shapes in a frame of two titled axes.
struct Plot {
  struct Side {
    std::string title;
    std::vector<Tick> ticks;
  };

  /// Such as "Line chart", for screen readers.
  std::string_view kind;
  Side x;
  Side y;
  Markup legend;
  Markup shapes;
  /// A label above the frame. Its `at` is a position from 0 to 1.
  std::optional<Mark> flag;
  bool gridded = true;
  /// In pixels. The margin is for labels to the right of the frame.
  double height = plot_height;
  double right_margin = 0;
};

Markup framed(const Plot& plot);

/// `mark` with its value turned into a position, if it can be drawn.
std::optional<Mark> placed(const std::optional<Mark>& mark, const Ruler& ruler);

/// A line of the frame's height, at a mark that has been placed.
Markup upright(std::string_view classes, const std::optional<Mark>& mark);

/// Labels under the foot of a picture, which thin out as it narrows.
Markup labels_across(std::span<const Tick> ticks);
double widest_label(std::span<const Tick> ticks);

/// A strip of the frame's height that shows `plain` under the pointer.
Markup hover_strip(double left, double right, std::string_view plain);

/// Such as "Night: 3", or "3" if there is no name.
std::string named(std::string_view name, std::string_view value);

/// Stands in for a chart without data.
Markup nothing_to_show();

}  // namespace cataclysm::sim::html
