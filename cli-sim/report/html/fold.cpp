#include "report/html/fold.hpp"

#include <fmt/format.h>

namespace cataclysm::sim::html {
namespace {

/// These differ, so that a click never reveals a mere row or two.
constexpr std::size_t most_unfolded = 26;
constexpr std::size_t rows_before_tail = 20;

}  // namespace

bool is_in_tail(std::size_t index, std::size_t count) {
  return count > most_unfolded && index >= rows_before_tail;
}

Markup folded(const Markup& rows, std::size_t count) {
  if (count <= most_unfolded) {
    return rows;
  }
  // The tail stays outside <details>, so that it keeps its table's columns and is printed.
  const Markup summary = part("span", "more", text(fmt::format("Show all {} rows", count))) +
                         part("span", "fewer", text("Show fewer rows"));
  return part("div", "fold", rows + element("details", element("summary", summary)));
}

}  // namespace cataclysm::sim::html
