#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "report/html/markup.hpp"

// Shapes are placed in shares of their picture's width and height. A chart so fills any screen,
// while its text, dots and strokes keep their size.

namespace cataclysm::sim::html {

/// From 0 to 1, rightwards and upwards.
struct Spot {
  double x = 0;
  double y = 0;
};

/// Such as "12.5%", for CSS and SVG.
std::string percent(double share);

/// Such as "--left:12px;".
std::string pixel_variable(std::string_view name, double pixels);

/// A generous guess at a chart label's width in pixels. The reader's font is not known.
double label_width(std::string_view label);

/// A picture that fills its parent. Screen readers skip one without a description.
Markup picture(const Markup& shapes, std::string_view description = {});

Markup group(std::string_view classes, const Markup& shapes);
Markup tooltip(std::string_view plain);

/// A label's text in at most `limit` characters, with the whole in a tooltip if it is longer.
Markup abridged(std::string_view plain, std::size_t limit);

Markup line(std::string_view classes, Spot from, Spot to);
Markup box(std::string_view classes, Spot corner, Spot opposite, const Markup& content = {});
Markup dot(std::string_view classes, Spot centre);
Markup label(std::string_view classes, Spot anchor, const Markup& content);
Markup polyline(std::string_view classes, std::span<const Spot> spots);

/// Labels that show only while their chart is at least `pixels` wide.
Markup if_room(double pixels, const Markup& labels);

}  // namespace cataclysm::sim::html
