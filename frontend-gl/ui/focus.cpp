#include "ui/focus.hpp"

#include <algorithm>
#include <iterator>

#include "ui/buttons.hpp"

namespace cataclysm::ui {
namespace {

/// The button after `from`, or the first if `from` is the last or none.
template <class Iterator>
Button following(const Iterator& first, const Iterator& last, std::optional<Button> from) {
  const Iterator found = std::find(first, last, from);
  return found == last || std::next(found) == last ? *first : *std::next(found);
}

}  // namespace

void Focus::follow(const Context& context, Phase phase) {
  if (button_ && !is_live(*button_, context, phase)) {
    button_.reset();
  }
  if (!button_ && context.screen != Screen::playing) {
    button_ = menu_of(context.screen).front();
  }
}

std::optional<Request> Focus::navigate(const Context& context, Phase phase, Navigation step) {
  follow(context, phase);
  if (step == Navigation::activate) {
    return button_ ? std::optional(request_of(*button_)) : std::nullopt;
  }
  const std::span<const Button> menu = menu_of(context.screen);
  if (is_live(menu.front(), context, phase)) {
    button_ = step == Navigation::next ? following(menu.begin(), menu.end(), button_)
                                       : following(menu.rbegin(), menu.rend(), button_);
  }
  return std::nullopt;
}

}  // namespace cataclysm::ui
