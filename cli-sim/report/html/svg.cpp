#include "report/html/svg.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace cataclysm::sim::html {
namespace {

constexpr double pixels_per_character = 7.5;

/// In hundredths, rounded to well within a pixel. Adding zero turns -0 into 0.
double hundredths(double share) {
  return std::round(share * 10'000) / 100 + 0.0;
}

double from_top(Spot spot) {
  return 1 - spot.y;
}

}  // namespace

std::string percent(double share) {
  return fmt::format("{}%", hundredths(share));
}

std::string pixel_variable(std::string_view name, double pixels) {
  return fmt::format("--{}:{:.0f}px;", name, pixels);
}

double label_width(std::string_view label) {
  return static_cast<double>(count_characters(label)) * pixels_per_character;
}

Markup picture(const Markup& shapes, std::string_view description) {
  if (description.empty()) {
    return element("svg", {{"aria-hidden", "true"}}, shapes);
  }
  return element("svg", {{"role", "img"}, {"aria-label", description}}, shapes);
}

Markup group(std::string_view classes, const Markup& shapes) {
  return part("g", classes, shapes);
}

Markup tooltip(std::string_view plain) {
  return element("title", text(plain));
}

Markup abridged(std::string_view plain, std::size_t limit) {
  const std::string shown = shortened(plain, limit);
  return shown == plain ? text(plain) : text(shown) + tooltip(plain);
}

Markup line(std::string_view classes, Spot from, Spot to) {
  return element("line", {{"class", classes},
                          {"x1", percent(from.x)},
                          {"y1", percent(from_top(from))},
                          {"x2", percent(to.x)},
                          {"y2", percent(from_top(to))}});
}

Markup box(std::string_view classes, Spot corner, Spot opposite, const Markup& content) {
  // The edges are rounded and not the size, so that boxes which touch leave no seam.
  const double left = hundredths(std::min(corner.x, opposite.x)) / 100;
  const double right = hundredths(std::max(corner.x, opposite.x)) / 100;
  const double top = hundredths(std::min(from_top(corner), from_top(opposite))) / 100;
  const double bottom = hundredths(std::max(from_top(corner), from_top(opposite))) / 100;
  return element("rect",
                 {{"class", classes},
                  {"x", percent(left)},
                  {"y", percent(top)},
                  {"width", percent(right - left)},
                  {"height", percent(bottom - top)}},
                 content);
}

Markup dot(std::string_view classes, Spot centre) {
  return element("circle", {{"class", classes},
                            {"cx", percent(centre.x)},
                            {"cy", percent(from_top(centre))},
                            {"r", "3.5"}});
}

Markup label(std::string_view classes, Spot anchor, const Markup& content) {
  return element("text",
                 {{"class", classes}, {"x", percent(anchor.x)}, {"y", percent(from_top(anchor))}},
                 content);
}

Markup polyline(std::string_view classes, std::span<const Spot> spots) {
  std::string points;
  for (const Spot& spot : spots) {
    points += fmt::format("{},{} ", hundredths(spot.x), hundredths(from_top(spot)));
  }
  // Points cannot be percentages, so they get a frame of their own that stretches.
  return element("svg", {{"viewBox", "0 0 100 100"}, {"preserveAspectRatio", "none"}},
                 element("polyline", {{"class", classes}, {"points", points}}));
}

Markup if_room(double pixels, const Markup& labels) {
  return element("g", {{"class", "if-room"}, {"style", pixel_variable("needs", pixels)}}, labels);
}

}  // namespace cataclysm::sim::html
