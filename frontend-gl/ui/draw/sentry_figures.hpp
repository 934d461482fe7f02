#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>

#include "ui/draw/easel.hpp"
#include "ui/exhibit.hpp"

// The four figures of a sentry, as cards, panels and tooltips list them.

namespace cataclysm::ui {

struct SentryFigure {
  /// An id in the gallery, or the icon of a resource.
  std::variant<std::string_view, art::Icon> symbol;
  std::string_view name;
  /// For a narrow column.
  std::string_view short_name;
  double value = 0;
  std::string text;
};

/// The yield, fire rate, range and critical chance.
std::array<SentryFigure, 4> listed(const SentryFigures& figures, Yield yield);

void draw_symbol(const Easel& easel, const SentryFigure& figure, const glm::vec2& centre,
                 float side, float saturation = 1);

}  // namespace cataclysm::ui
