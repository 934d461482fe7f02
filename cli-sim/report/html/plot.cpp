#include "report/html/plot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "report/html/numbers.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

constexpr std::size_t longest_tick_label = 14;

/// The share of the axis between `tick` and the nearest one that shows whenever it does.
double room_for(const Tick& tick, std::span<const Tick> ticks) {
  if (ticks.size() < 2) {
    return 1;
  }
  return std::ldexp(ticks[1].position - ticks[0].position, tick.rank);
}

Markup labels_up(const Plot& plot) {
  Markup labels;
  for (const Tick& tick : plot.y.ticks) {
    if (room_for(tick, plot.y.ticks) * plot.height >= label_height) {
      labels += label("before", {0, tick.position}, abridged(tick.label, longest_tick_label));
    }
  }
  return labels;
}

Markup grid(const Plot& plot) {
  Markup lines;
  for (const Tick& tick : plot.y.ticks) {
    lines += line(tick.is_zero ? "axis" : "grid", {0, tick.position}, {1, tick.position});
  }
  for (const Tick& tick : plot.x.ticks) {
    lines += line("notch", {tick.position, 0}, {tick.position, label_gap / 2 / plot.height});
  }
  return lines;
}

Markup flag(const Mark& mark) {
  const std::string style =
      fmt::format("--at:{};{}", percent(mark.at), pixel_variable("width", label_width(mark.label)));
  return part("div", "flag",
              element("span", {{"style", style}, {"title", mark.label}}, text(mark.label)));
}

}  // namespace

Markup framed(const Plot& plot) {
  Markup shapes = plot.gridded ? grid(plot) : Markup();
  shapes += labels_up(plot) + labels_across(plot.x.ticks) + plot.shapes;
  Markup frame = plot.flag ? flag(*plot.flag) : Markup();
  const std::string description =
      fmt::format("{}: {} by {}", plot.kind, plot.y.title, plot.x.title);
  frame += part("div", "canvas", picture(shapes, description));
  frame += part("p", "axis-title across", text(plot.x.title));

  const double overhang = widest_label(plot.x.ticks) / 2;
  const std::string style =
      pixel_variable("left", std::max(widest_label(plot.y.ticks) + label_gap, overhang)) +
      pixel_variable("right", std::max(plot.right_margin, overhang)) +
      pixel_variable("height", plot.height);
  return part("div", "plot-head", part("p", "axis-title", text(plot.y.title)) + plot.legend) +
         element("div", {{"class", "plot"}, {"style", style}}, frame);
}

std::optional<Mark> placed(const std::optional<Mark>& mark, const Ruler& ruler) {
  if (!mark || !is_drawable(mark->at)) {
    return std::nullopt;
  }
  return Mark{mark->label, ruler.position(mark->at)};
}

Markup upright(std::string_view classes, const std::optional<Mark>& mark) {
  return mark ? line(classes, {mark->at, 0}, {mark->at, 1}) : Markup();
}

Markup labels_across(std::span<const Tick> ticks) {
  const double width = widest_label(ticks) + label_gap;
  Markup labels;
  for (const Tick& tick : ticks) {
    labels += if_room(width / room_for(tick, ticks),
                      label("below", {tick.position, 0}, abridged(tick.label, longest_tick_label)));
  }
  return labels;
}

double widest_label(std::span<const Tick> ticks) {
  double widest = 0;
  for (const Tick& tick : ticks) {
    widest = std::max(widest, label_width(shortened(tick.label, longest_tick_label)));
  }
  return widest;
}

Markup hover_strip(double left, double right, std::string_view plain) {
  return box("hover", {left, 0}, {right, 1}, tooltip(plain));
}

std::string named(std::string_view name, std::string_view value) {
  return name.empty() ? std::string(value) : fmt::format("{}: {}", name, value);
}

Markup nothing_to_show() {
  return part("p", "nothing", text("Nothing to show."));
}

}  // namespace cataclysm::sim::html
