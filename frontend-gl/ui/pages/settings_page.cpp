#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using profile::Range;
using profile::Settings;

constexpr BySize<glm::vec2> row_sizes{{408, 44}, {372, fingertip}};
constexpr float control_width = 190;
/// Keeps room for a slider's figure.
constexpr float figure_width = 58;
constexpr float section_gap = 70;

template <class T>
Settings with(Settings settings, T Settings::* field, T value) {
  settings.*field = value;
  return settings;
}

/// Adds rows down a column of the page.
class Column {
 public:
  /// `side` is -1 for the left one, and 1 for the right.
  Column(Widgets& widgets, const Settings& settings, const Page& page, float side)
      : widgets_(widgets),
        settings_(settings),
        page_(page),
        place_(page.line(204, 88) + glm::vec2(side * page.pick(228, 198), 0)) {}

  /// A compact column is all one section.
  void section(std::string heading) {
    if (page_.compact && !section_.empty()) {
      return;
    }
    place_.y += section_.empty() ? 0 : section_gap;
    section_ = std::move(heading);
  }

  void slider(std::string name, int Settings::* field, Range range, std::string help) {
    const int value = settings_.*field;
    Widget& row = add(std::move(name), Look::slider, std::move(help));
    row.control.width -= figure_width;
    row.value = fmt::format("{}%", value);
    row.share = static_cast<float>(value - range.low) / static_cast<float>(range.high - range.low);
    row.less = with(settings_, field, range.clamp(value - range.step));
    row.more = with(settings_, field, range.clamp(value + range.step));
    row.slide = [settings = settings_, field, range](float share) {
      const int steps = (range.high - range.low) / range.step;
      const auto step = static_cast<int>(std::lround(share * static_cast<float>(steps)));
      return with(settings, field, range.low + step * range.step);
    };
  }

  void toggle(std::string name, bool Settings::* field, std::string help) {
    Widget& row = add(std::move(name), Look::toggle, std::move(help));
    row.lit = settings_.*field;
    row.value = row.lit ? "On" : "Off";
    row.request = row.less = row.more = with(settings_, field, !row.lit);
  }

  /// `values` ascend. The file may hold one that lies between them.
  template <class T>
  void choice(std::string name, T Settings::* field, const std::vector<T>& values,
              std::string value, std::string help) {
    const auto below = std::lower_bound(values.begin(), values.end(), settings_.*field);
    const auto above = std::upper_bound(values.begin(), values.end(), settings_.*field);
    Widget& row = add(std::move(name), Look::choice, std::move(help));
    row.value = std::move(value);
    row.less = with(settings_, field, below == values.begin() ? values.back() : *std::prev(below));
    row.more = with(settings_, field, above == values.end() ? values.front() : *above);
    row.request = row.more;
  }

  template <KeyedEnum Enum>
  void choice(std::string name, Enum Settings::* field, std::string help) {
    const auto all = all_of<Enum>();
    choice(std::move(name), field, std::vector(all.begin(), all.end()),
           title_case(key_of(settings_.*field)), std::move(help));
  }

 private:
  Widget& add(std::string name, Look look, std::string help) {
    const Rect rect = Rect::around(place_, page_.pick(row_sizes));
    place_.y += rect.height;
    return widgets_.emplace_back(Widget{
        .name = std::move(name),
        .rect = rect,
        .look = look,
        .help = std::move(help),
        .section = section_,
        .control = {rect.right() - control_width - 12, rect.top, control_width, rect.height}});
  }

  Widgets& widgets_;
  const Settings& settings_;
  const Page& page_;
  glm::vec2 place_;
  std::string section_;
};

void add_sound(Column& column) {
  namespace ranges = profile::ranges;
  column.section("Sound");
  column.slider("Master volume", &Settings::master_volume, ranges::percent, "All that you hear");
  column.slider("Effects", &Settings::effects_volume, ranges::percent, "Spells, blows and buttons");
  column.slider("Ambience", &Settings::ambience_volume, ranges::percent,
                "The wind, and the drone that rises in a raid");
}

void add_play(Column& column) {
  namespace ranges = profile::ranges;
  column.section("Play");
  column.slider("Game speed", &Settings::game_speed, ranges::game_speed,
                "Slows or hastens time. The rules stay the same");
  column.slider("Screen shake", &Settings::screen_shake, ranges::percent,
                "How far blows and spells move the view");
  column.toggle("Reduced flashes", &Settings::reduced_flashes,
                "Tames hit flashes, beams and throbbing warnings");
  column.choice("Hints", &Settings::hints, "They teach the first day and night");
}

void add_full_screen(Column& column, const Context& context) {
  column.section("Window");
  column.toggle("Full screen", &Settings::full_screen,
                context.surroundings.in_browser
                    ? "Hides the browser's bars, where it allows that"
                    : "Fills the monitor at its own resolution. F11 does this at any time");
}

void add_quality(Column& column) {
  column.section("Picture");
  column.choice("Quality", &Settings::quality, "Automatic chooses by the graphics hardware");
}

void add_frame_cap(Column& column, int cap) {
  column.choice("Frame cap", &Settings::frame_cap, {0, 30, 60, 120, 144, 240},
                cap == 0 ? "None" : fmt::format("{} a second", cap),
                "Saves power. The game plays the same at any rate");
}

void add_monitor(Column& column, const Context& context) {
  const Settings& settings = context.settings;
  std::vector<int> monitors(static_cast<std::size_t>(std::max(context.surroundings.monitors, 1)));
  std::iota(monitors.begin(), monitors.end(), 1);
  const int monitor = settings.monitor <= monitors.back() ? settings.monitor : 1;

  column.choice("Monitor", &Settings::monitor, monitors,
                fmt::format("{} of {}", monitor, monitors.size()),
                "The one that full screen fills");
}

void add_display(Column& column, const Context& context) {
  const bool has_monitor = !context.surroundings.in_browser;
  add_full_screen(column, context);
  if (has_monitor) {
    add_monitor(column, context);
  }
  column.slider("Interface scale", &Settings::ui_scale, profile::ranges::ui_scale,
                "The size of the panels in play, as far as the window's width allows");
  add_quality(column);
  if (has_monitor) {
    column.toggle("Vertical sync", &Settings::vsync,
                  "Waits for the monitor, so that nothing tears");
  }
  add_frame_cap(column, context.settings.frame_cap);
}

/// The keys have a reset of their own, and the window keeps its size.
Settings defaults_from(const Settings& settings) {
  return {.window_width = settings.window_width,
          .window_height = settings.window_height,
          .bindings = settings.bindings};
}

}  // namespace

Widgets settings_page(const Context& context, const Page& page) {
  Widgets widgets;
  Column left(widgets, context.settings, page, -1);
  Column right(widgets, context.settings, page, 1);
  add_sound(left);
  if (page.compact) {
    add_full_screen(left, context);
    add_quality(left);
    add_play(right);
    add_frame_cap(right, context.settings.frame_cap);
  } else {
    add_play(left);
    add_display(right, context);
  }
  widgets.front().preferred = true;
  Widgets footer{{.name = "Defaults",
                  .request = defaults_from(context.settings),
                  .help = "Puts back all on this page",
                  .touch = Touch::confirms},
                 {.name = "Back", .request = AppRequest::back}};
  if (!context.by_touch()) {
    footer.insert(
        footer.begin(),
        {.name = "Controls", .request = Screen::controls, .help = "Choose your own keys"});
  }
  add_footer(widgets, std::move(footer), page);
  return widgets;
}

}  // namespace cataclysm::ui
