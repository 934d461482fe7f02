#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/buttons.hpp"
#include "ui/field/turn.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

using input::ViewerKey;

// In percent. Each speed between is twice the one before.
constexpr int slowest = 25;
constexpr int fastest = 1600;
constexpr std::int64_t skip = std::int64_t{5} * ticks_per_second;
/// Just after a phase has begun, "previous" means the one before it.
constexpr std::int64_t grace = ticks_per_second;

Widget hud_widget(const Layout& layout, Button button, std::optional<Request> request,
                  bool focusable) {
  return {.name = std::string(name_of(button)),
          .rect = layout.of(button),
          .look = Look::hud,
          .request = std::move(request),
          .focusable = focusable};
}

void add_thumb_controls(Widgets& widgets, const Layout& layout, Phase phase) {
  widgets.push_back(stick_widget(layout.of(Button::stick)));
  if (phase == Phase::raid) {
    widgets.push_back(hud_widget(layout, Button::cast, std::nullopt, false));
    widgets.back().touch = Touch::casts;
    widgets.push_back(hud_widget(layout, Button::next_spell, CycleSpell{}, false));
  }
}

Widgets player_widgets(const Context& context, const Layout& layout, const State& state) {
  Widgets widgets;
  const WorkCorner corner = work_corner(context, state.phase);
  if (corner == WorkCorner::panel) {
    for (const Work work : all_of<Work>()) {
      widgets.push_back(hud_widget(layout, button_of(work), DoWork{work}, true));
      widgets.back().touch = Touch::spends;
    }
    if (context.offers_climb) {
      widgets.push_back(hud_widget(layout, Button::climb, Climb{}, true));
      widgets.back().touch = Touch::confirms;
    }
    widgets.push_back(hud_widget(layout, Button::end_day, EndDay{}, true));
    widgets.back().touch = state.actions > 0 ? Touch::confirms : Touch::spends;
  }
  if (corner == WorkCorner::reminder || (corner == WorkCorner::panel && layout.page.compact)) {
    widgets.push_back(hud_widget(layout, Button::show_work, AppRequest::toggle_work_panel, true));
  }
  if (shows_dock(context, state)) {
    for (const Spell spell : all_of<Spell>()) {
      widgets.push_back(hud_widget(layout, button_of(spell), ChooseSpell{spell}, false));
      widgets.back().touch = Touch::explains;
    }
    if (context.by_touch()) {
      add_thumb_controls(widgets, layout, state.phase);
    }
  }
  widgets.push_back(hud_widget(layout, Button::potion, AppRequest::drink, false));
  widgets.back().touch = state.phase == Phase::raid ? Touch::presses : Touch::spends;
  return widgets;
}

Widget timeline(const Viewing& viewing, const Layout& layout) {
  Widget widget = hud_widget(layout, Button::timeline, Seek{viewing.tick}, false);
  widget.control = widget.rect.grown(-8);
  widget.slide = [first = viewing.chapters.front().tick, last = viewing.last_tick](float share) {
    return Seek{first + std::llround(static_cast<double>(last - first) * share)};
  };
  return widget;
}

Widgets viewer_widgets(const Viewing& viewing, const Layout& layout, const Game& game) {
  const auto keyed = [&](Button button, ViewerKey key) {
    return hud_widget(layout, button, viewer_request(key, viewing), true);
  };
  Widgets widgets{
      timeline(viewing, layout), keyed(Button::previous_phase, ViewerKey::previous_phase),
      keyed(Button::play, ViewerKey::play), keyed(Button::next_phase, ViewerKey::next_phase)};
  widgets.push_back(keyed(Button::speed, ViewerKey::faster));
  if (viewing.pace.percent == fastest) {
    widgets.back().request = Pace{viewing.pace.playing, slowest};
  }
  widgets.push_back(keyed(Button::take_over, ViewerKey::take_over));
  if (game.awaits() == Awaits::nothing) {
    widgets.back().request.reset();
  }
  return widgets;
}

Seek start_of(std::size_t chapter, const Viewing& viewing) {
  return chapter < viewing.chapters.size() ? Seek{viewing.chapters[chapter].tick, chapter}
                                           : Seek{viewing.last_tick};
}

Seek previous_phase(const Viewing& viewing) {
  const bool just_begun = viewing.tick - viewing.chapters[viewing.chapter].tick < grace;
  return start_of(viewing.chapter - (just_begun && viewing.chapter > 0 ? 1 : 0), viewing);
}

}  // namespace

// A thumb may land well outside the ring that is drawn.
Widget stick_widget(const Rect& area) {
  constexpr float reach = 48;
  return {.name = std::string(name_of(Button::stick)),
          .rect = area,
          .look = Look::hud,
          .focusable = false,
          .touch = Touch::steers,
          .control = Rect::square(area.centre() + glm::vec2(0, 10), 2 * reach)};
}

Request viewer_request(ViewerKey key, const Viewing& viewing) {
  const Pace pace = viewing.pace;
  switch (key) {
    case ViewerKey::play:
      return Pace{!pace.playing, pace.percent};
    case ViewerKey::back:
      return Seek{viewing.tick - skip};
    case ViewerKey::forward:
      return Seek{viewing.tick + skip};
    case ViewerKey::slower:
      return Pace{pace.playing, std::max(pace.percent / 2, slowest)};
    case ViewerKey::faster:
      return Pace{pace.playing, std::min(pace.percent * 2, fastest)};
    case ViewerKey::previous_phase:
      return previous_phase(viewing);
    case ViewerKey::next_phase:
      return start_of(viewing.chapter + 1, viewing);
    case ViewerKey::take_over:
      break;
  }
  return AppRequest::take_over;
}

Widgets play_page(const Context& context, const Layout& layout, const Game& game) {
  const bool inside = is_inside(context, game);
  Widgets widgets;
  if (context.viewing) {
    widgets = viewer_widgets(*context.viewing, layout, game);
  } else {
    widgets = inside ? climb_widgets(context, layout, game)
                     : player_widgets(context, layout, game.state());
  }
  widgets.push_back(
      hud_widget(layout, Button::pause, AppRequest::pause, context.viewing.has_value()));
  if (game.campaign() && !inside && !shows_choice_in_play(context, game)) {
    const Widgets field = field_widgets(context, layout, game);
    widgets.insert(widgets.end(), field.begin(), field.end());
  }
  return widgets;
}

}  // namespace cataclysm::ui
