#include "ui/layout.hpp"

#include <algorithm>

namespace cataclysm::ui {
namespace {

/// In CSS pixels. A lower window would make the roomy layout's text too small to read.
constexpr float lowest_roomy_window = 480;
/// CSS pixels to a compact unit. A tablet's fingers are no larger than a phone's.
constexpr float largest_compact_unit = 1.3F;

// The table of keys has no compact form, and fingers have no use for it.
bool is_compact(const Context& context) {
  const float height = static_cast<float>(context.size().y) / context.surroundings.density;
  const bool is_low = height > 0 && height < lowest_roomy_window;
  return context.screen != Screen::controls && (context.by_touch() || is_low);
}

/// A full screen fills the height as it is, so the player's scale can only make it smaller.
float scale_for(const glm::vec2& pixels, const Page& page, const Context& context) {
  const glm::vec2 fits = pixels / page.pick(Page::sizes);
  const float fitting = std::min(fits.x, fits.y);
  if (page.compact) {
    return std::min(fitting, largest_compact_unit * context.surroundings.density);
  }
  const float wish = static_cast<float>(context.settings.ui_scale) / 100;
  const float zoom = context.screen == Screen::playing ? wish : std::min(wish, 1.F);
  return std::min(fitting * zoom, fits.x);
}

}  // namespace

Layout::Layout(const Context& context) {
  // A minimised window has no size.
  const glm::vec2 pixels(std::max(context.size().x, 1), std::max(context.size().y, 1));
  page.compact = is_compact(context);
  // A recording's choice makes room at its foot for the viewer's panel.
  const bool makes_room = context.viewing && is_choice(context.screen);
  scale = scale_for(pixels, page, context) * (makes_room ? page.pick(0.9F, 0.96F) : 1);
  window = {0, 0, pixels.x / scale, pixels.y / scale};
  page = {Rect::around(window.centre(), page.pick(Page::sizes)), page.compact};
  page.top = makes_room ? 0 : page.top;
  if (page.compact) {
    place_compact_hud(*this, context);
  } else {
    place_roomy_hud(*this, context);
  }
}

void Layout::place_stock_cells(float inset) {
  constexpr std::size_t columns = 3;
  const Rect inside = stock.grown(-inset);
  const Rect first{inside.left, inside.top, inside.width / columns, inside.height / 2};
  for (std::size_t cell = 0; cell < stock_cells.size(); ++cell) {
    const glm::vec2 position(cell % columns, cell / columns);
    stock_cells.at(cell) = first.moved(position * first.size());
  }
}

}  // namespace cataclysm::ui
