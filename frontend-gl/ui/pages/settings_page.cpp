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

constexpr glm::vec2 row_size{408, 44};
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
  Column(Widgets& widgets, const Settings& settings, const glm::vec2& top)
      : widgets_(widgets), settings_(settings), place_(top) {}

  void section(std::string heading) {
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
    const Rect rect = Rect::around(place_, row_size);
    place_.y += row_size.y;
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
  glm::vec2 place_;
  std::string section_;
};

void add_sound_and_play(Column column) {
  namespace ranges = profile::ranges;
  column.section("Sound");
  column.slider("Master volume", &Settings::master_volume, ranges::percent, "All that you hear");
  column.slider("Effects", &Settings::effects_volume, ranges::percent, "Spells, blows and buttons");
  column.slider("Ambience", &Settings::ambience_volume, ranges::percent,
                "The wind, and the drone that rises in a raid");
  column.section("Play");
  column.slider("Game speed", &Settings::game_speed, ranges::game_speed,
                "Slows or hastens time. The rules stay the same");
  column.slider("Screen shake", &Settings::screen_shake, ranges::percent,
                "How far blows and spells move the view");
  column.toggle("Reduced flashes", &Settings::reduced_flashes,
                "Tames hit flashes, beams and throbbing warnings");
  column.choice("Hints", &Settings::hints, "They teach the first day and night");
}

void add_display(Column column, const Context& context) {
  const Settings& settings = context.settings;
  std::vector<int> monitors(static_cast<std::size_t>(std::max(context.surroundings.monitors, 1)));
  std::iota(monitors.begin(), monitors.end(), 1);
  const int monitor = settings.monitor <= monitors.back() ? settings.monitor : 1;

  column.section("Window");
  column.toggle("Full screen", &Settings::full_screen,
                "Fills the monitor at its own resolution. F11 does this at any time");
  column.choice("Monitor", &Settings::monitor, monitors,
                fmt::format("{} of {}", monitor, monitors.size()),
                "The one that full screen fills");
  column.slider("Interface scale", &Settings::ui_scale, profile::ranges::ui_scale,
                "The size of the panels in play, as far as the window's width allows");
  column.section("Picture");
  column.choice("Quality", &Settings::quality,
                "Automatic is Low without a graphics card, and otherwise High");
  column.toggle("Vertical sync", &Settings::vsync, "Waits for the monitor, so that nothing tears");
  column.choice("Frame cap", &Settings::frame_cap, {0, 30, 60, 120, 144, 240},
                settings.frame_cap == 0 ? "None" : fmt::format("{} a second", settings.frame_cap),
                "Saves power. The game plays the same at any rate");
}

/// The keys have a reset of their own, and the window keeps its size.
Settings defaults_from(const Settings& settings) {
  return {.window_width = settings.window_width,
          .window_height = settings.window_height,
          .bindings = settings.bindings};
}

}  // namespace

Widgets settings_page(const Context& context, const Rect& page) {
  const glm::vec2 top = page.from_top(204);
  const glm::vec2 aside(row_size.x / 2 + 24, 0);
  Widgets widgets;
  add_sound_and_play({widgets, context.settings, top - aside});
  add_display({widgets, context.settings, top + aside}, context);
  widgets.front().preferred = true;
  add_footer(widgets,
             {{.name = "Controls", .request = Screen::controls, .help = "Choose your own keys"},
              {.name = "Defaults",
               .request = defaults_from(context.settings),
               .help = "Puts back all on this page"},
              {.name = "Back", .request = AppRequest::back}},
             page);
  return widgets;
}

}  // namespace cataclysm::ui
