#include "ui/focus.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include <glm/geometric.hpp>

#include "ui/field/turn.hpp"

namespace cataclysm::ui {
namespace {

using input::Navigation;
using Stops = std::vector<const Widget*>;

Stops stops_among(const Widgets& widgets) {
  Stops stops;
  for (const Widget& widget : widgets) {
    if (widget.focusable) {
      stops.push_back(&widget);
    }
  }
  return stops;
}

/// The stop after `from`, or the first if `from` is the last or none.
template <class Iterator>
const Widget* following(const Iterator& first, const Iterator& last, const Widget* from) {
  const Iterator found = std::find(first, last, from);
  return found == last || std::next(found) == last ? *first : *std::next(found);
}

/// The nearest in `direction`, favouring those in line. Up and down wrap around.
const Widget* neighbour(const Stops& stops, const Widget& from, const glm::vec2& direction) {
  constexpr float wrap = 10'000;
  constexpr float sidestep_cost = 0.05F;
  const glm::vec2 across(direction.y, direction.x);
  const Widget* best = &from;
  float least = std::numeric_limits<float>::infinity();
  for (const Widget* stop : stops) {
    const glm::vec2 offset = stop->rect.centre() - from.rect.centre();
    const float ahead = glm::dot(offset, direction);
    const float aside = std::abs(glm::dot(offset, across));
    const bool in_row = aside < std::max(from.rect.height, stop->rect.height) / 2;
    const bool in_reach = direction.x == 0 ? ahead != 0 : ahead > 0 && in_row;
    const float cost = (ahead > 0 ? ahead : wrap + ahead) + aside * sidestep_cost;
    if (in_reach && cost < least) {
      best = stop;
      least = cost;
    }
  }
  return best;
}

const Widget* destination(const Stops& stops, const Widget* from, Navigation step) {
  // Left and right change a setting, so up and down have to lead through both of its columns.
  const bool in_order = from == nullptr || from->adjustable();
  const bool onward = step == Navigation::down || step == Navigation::right;
  const bool enters = from == nullptr && step == Navigation::left;
  if (step == Navigation::next || (onward && in_order) || enters) {
    return following(stops.begin(), stops.end(), from);
  }
  if (step == Navigation::previous || in_order) {
    return following(stops.rbegin(), stops.rend(), from);
  }
  if (step == Navigation::up || step == Navigation::down) {
    return neighbour(stops, *from, {0, step == Navigation::down ? 1 : -1});
  }
  return neighbour(stops, *from, {step == Navigation::right ? 1 : -1, 0});
}

}  // namespace

void Focus::follow(const Context& context, const Widgets& widgets) {
  places_.resize(context.depth + 1);
  Place& place = places_.back();
  if (place.screen != context.screen || find_widget(widgets, place.name) == nullptr) {
    const auto preferred = std::find_if(widgets.begin(), widgets.end(),
                                        [](const Widget& widget) { return widget.preferred; });
    place = {context.screen, preferred == widgets.end() ? "" : preferred->name};
  }
}

std::optional<Request> Focus::navigate(const Widgets& widgets, Navigation step) {
  const Widget* const widget = find_widget(widgets, name());
  if (step == Navigation::back && places_.back().screen == Screen::playing) {
    move_to("");
    return std::nullopt;
  }
  if (step == Navigation::back) {
    return AppRequest::back;
  }
  if (step == Navigation::activate) {
    return widget == nullptr ? std::nullopt : widget->request;
  }
  if (widget != nullptr && widget->adjustable() &&
      (step == Navigation::left || step == Navigation::right)) {
    return step == Navigation::left ? widget->less : widget->more;
  }
  const bool is_arrow = step != Navigation::next && step != Navigation::previous;
  if (is_arrow && places_.back().screen == Screen::playing) {
    move_to(step_on_field(widgets, name(), step));
  } else if (const Stops stops = stops_among(widgets); !stops.empty()) {
    move_to(destination(stops, widget, step)->name);
  }
  return std::nullopt;
}

}  // namespace cataclysm::ui
