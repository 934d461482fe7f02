#include "ui/draw/sentry_figures.hpp"

#include <algorithm>
#include <cmath>

#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

/// In no more than three digits.
std::string rounded_text(double value) {
  const double steps = value < 1 ? 100 : 10;
  return figure_text(value < 20 ? std::round(value * steps) / steps : std::round(value));
}

SentryFigure yield_figure(Yield yield, double amount) {
  switch (yield) {
    case Yield::ward:
      return {art::Icon::ward, "Ward", "Ward", amount, rounded_text(amount)};
    case Yield::mana:
      return {art::Icon::mana, "Mana", "Mana", amount, rounded_text(amount)};
    case Yield::damage:
      break;
  }
  return {"damage", "Damage", "Damage", amount, rounded_text(amount)};
}

}  // namespace

std::array<SentryFigure, 4> listed(const SentryFigures& figures, Yield yield) {
  const double rate = 1 / to_double(std::max(figures.interval, one_tick));
  const double range = to_double(figures.range);
  const double critical = to_double(figures.critical) * 100;
  const std::string_view rate_name = yield == Yield::damage ? "Shots a second" : "Pulses a second";
  return {{yield_figure(yield, to_double(figures.damage)),
           {"fire_rate", rate_name, "Fire rate", rate, rounded_text(rate)},
           {"range", "Range", "Range", range, rounded_text(range)},
           {"critical", "Critical chance", "Critical", critical,
            figure_text(std::round(critical)) + "%"}}};
}

void draw_symbol(const Easel& easel, const SentryFigure& figure, const glm::vec2& centre,
                 float side, float saturation) {
  if (const auto* icon = std::get_if<art::Icon>(&figure.symbol)) {
    draw_icon(easel, *icon, centre, side, saturation);
  } else {
    draw_emblem(easel, art::Subject::symbol, std::get<std::string_view>(figure.symbol), centre,
                side, saturation);
  }
}

}  // namespace cataclysm::ui
