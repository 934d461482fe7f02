#pragma once

#include <cstddef>

#include "report/html/markup.hpp"

namespace cataclysm::sim::html {

/// Whether row `index` of `count` is hidden at first. Its element then needs the class "tail".
bool is_in_tail(std::size_t index, std::size_t count);

/// `rows`, followed by a switch that shows their tail if they have one.
Markup folded(const Markup& rows, std::size_t count);

}  // namespace cataclysm::sim::html
