#include <utility>

#include "ui/pages/pages.hpp"

namespace cataclysm::ui {

Widget main_button(std::string name, Request request) {
  return {.name = std::move(name),
          .look = Look::main,
          .request = std::move(request),
          .preferred = true};
}

void add_row(Widgets& widgets, Widgets row, const glm::vec2& centre, const glm::vec2& size,
             float gap) {
  const glm::vec2 pitch(size.x + gap, 0);
  glm::vec2 place = centre - pitch * (static_cast<float>(row.size() - 1) / 2);
  for (Widget& widget : row) {
    widget.rect = Rect::around(place, size);
    widgets.push_back(std::move(widget));
    place += pitch;
  }
}

void add_footer(Widgets& widgets, Widgets row, const Page& page) {
  add_row(widgets, std::move(row), page.line(672, footer_line.compact), page.pick(minor_size),
          page.pick(28, 10));
}

void add_compact_row(Widgets& widgets, Widgets row, const glm::vec2& centre, float width) {
  const float each = (width + compact_gap) / static_cast<float>(row.size()) - compact_gap;
  add_row(widgets, std::move(row), centre, {each, fingertip}, compact_gap);
}

}  // namespace cataclysm::ui
