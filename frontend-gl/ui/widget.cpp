#include "ui/widget.hpp"

#include <algorithm>
#include <stdexcept>

#include "ui/ascent/pages.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::ui {

std::optional<Request> Widget::request_at(float x) const {
  if (slide) {
    return slide(std::clamp((x - control.left) / control.width, 0.F, 1.F));
  }
  const bool on_left_arrow = x >= control.left && x < control.left + control.width / 3;
  return look == Look::choice && on_left_arrow ? less : request;
}

Widgets widgets_of(const Context& context, const Game& game) {
  const Layout layout(context);
  switch (context.screen) {
    case Screen::start:
      return start_page(context, layout.page);
    case Screen::playing:
      return play_page(context, layout, game);
    case Screen::paused:
      return pause_page(context, layout.page, game);
    case Screen::defeat:
      return defeat_page(context, layout.page);
    case Screen::seed:
      return seed_page(context, layout.page);
    case Screen::records:
      return records_page(context, layout.page);
    case Screen::settings:
      return settings_page(context, layout.page);
    case Screen::controls:
      return controls_page(context, layout.page);
    case Screen::abandon:
      return abandon_page(layout.page);
    case Screen::trouble:
      return trouble_page(layout.page);
    case Screen::level_up:
      return level_up_page(context, layout.page, game);
    case Screen::pack:
      return pack_page(layout.page, game);
    default:
      return campaign_page(context, layout.page, game);
  }
}

const Widget* find_widget(const Widgets& widgets, std::string_view name) {
  const auto found = std::find_if(widgets.begin(), widgets.end(),
                                  [name](const Widget& widget) { return widget.name == name; });
  return found == widgets.end() ? nullptr : &*found;
}

const Widget* widget_under_pointer(const Widgets& widgets, const Context& context) {
  if (!context.pointer) {
    return nullptr;
  }
  constexpr float near_miss = 8;
  const glm::vec2 point = *context.pointer / Layout(context).scale;
  for (const float slack : {0.F, near_miss / 2, near_miss}) {
    for (const Widget& widget : widgets) {
      const bool on_price = widget.exhibit && widget.control.contains(point);
      if (on_price || widget.rect.grown(context.by_touch() ? slack : 0).contains(point)) {
        return &widget;
      }
    }
  }
  return nullptr;
}

glm::vec2 centre_of(std::string_view name, const Context& context, const Game& game) {
  const Widgets widgets = widgets_of(context, game);
  const Widget* const widget = find_widget(widgets, name);
  if (widget == nullptr) {
    throw std::out_of_range("this screen has no " + std::string(name));
  }
  return widget->rect.centre() * Layout(context).scale;
}

}  // namespace cataclysm::ui
