#pragma once

#include <string_view>

#include "report/document.hpp"
#include "report/html/markup.hpp"
#include "report/html/series.hpp"

// The markup for each kind of content that a block can hold.

namespace cataclysm::sim::html {

Markup render(const Paragraph& paragraph);
Markup render(const Headlines& headlines);
Markup render(const Watchlist& watchlist);
Markup render(const Table& table);
Markup render(const HeatMap& map);
Markup render(const Gauges& gauges);
Markup render(const LineChart& chart, Palette& palette);
Markup render(const ColumnChart& chart, Palette& palette);
Markup render(const BarChart& chart, Palette& palette);

/// A command line, with a button that copies it.
Markup command_line(std::string_view command);

/// The CSS class for a tone, which is empty for the plain one.
std::string_view class_of(Tone tone);

}  // namespace cataclysm::sim::html
