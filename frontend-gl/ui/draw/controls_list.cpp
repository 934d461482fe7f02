#include "ui/draw/controls_list.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "input/navigation.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/field/plan.hpp"

namespace cataclysm::ui {
namespace {

constexpr std::size_t list_rows = 4;
constexpr float heading_height = 40;
constexpr float row_height = 28;
constexpr float keys_column = 128;
constexpr BySize<float> column_width{284, 256};

struct Control {
  std::string_view action;
  std::vector<std::string> keys;
};

/// The first keys of each action, then the second ones: "A D ← →".
std::vector<std::string> keys_for(const Context& context,
                                  std::initializer_list<input::Action> actions) {
  std::vector<std::string> labels;
  for (std::size_t rank = 0; rank < input::Slot::for_keyboard; ++rank) {
    for (const input::Action action : actions) {
      const std::vector<input::Key> keys =
          context.settings.bindings.keys_for(action, context.device);
      if (rank < keys.size()) {
        labels.push_back(context.label_of(keys[rank]));
      }
    }
  }
  return labels;
}

std::vector<std::string> pause_keys(const Context& context) {
  std::vector<std::string> keys = keys_for(context, {input::Action::pause});
  if (context.device == input::Device::keyboard) {
    keys.insert(keys.begin(), "Esc");
  }
  return keys;
}

std::vector<Control> fight_controls(const Context& context) {
  using enum input::Action;
  const bool pad = context.device == input::Device::gamepad;
  return {
      {"Run", keys_for(context, {left, right})},
      {"Jump", keys_for(context, {jump})},
      {"Aim", {pad ? "Right stick" : "Mouse"}},
      {"Cast, in a raid", keys_for(context, {cast})},

      {"Choose a spell", keys_for(context, {ember_bolt, moon_ward, void_lance})},
      {"Next spell", keys_for(context, {cycle_spell})},
      {"Drink a potion", keys_for(context, {drink})},
      {"Pause", pause_keys(context)},
  };
}

std::vector<Control> work_controls(const Context& context) {
  using Keys = std::vector<std::string>;
  const bool pad = context.device == input::Device::gamepad;
  return {
      {"Show or hide work", keys_for(context, {input::Action::work_panel})},
      {"Choose a work", pad ? Keys{"D-pad ↑", "D-pad ↓"} : Keys{"Tab", "Shift+Tab"}},
      {"Do it", {pad ? "A" : "Enter"}},
      {"Go back in a menu", {pad ? "B" : "Esc"}},
  };
}

std::vector<Control> card_controls(const Context& context) {
  using Keys = std::vector<std::string>;
  const bool pad = context.device == input::Device::gamepad;
  return {
      {"Choose a card", pad ? Keys{"D-pad ←", "D-pad →"} : Keys{"Mouse", "←", "→"}},
      {"Pick up, then play", pad ? Keys{"A"} : Keys{"Click", "Enter"}},
      {"Put it back", {pad ? "B" : "Esc"}},
      {"Look around", pad ? Keys{"D-pad ↑", "D-pad ↓"} : Keys{"Mouse", "↑", "↓"}},
  };
}

std::vector<Control> climb_controls(const Context& context) {
  using enum input::Action;
  using Keys = std::vector<std::string>;
  const bool pad = context.device == input::Device::gamepad;
  return {
      {pad ? "Step" : "Walk to a tile", {pad ? "D-pad" : "Left click"}},
      {"Step north, south", keys_for(context, {north, south})},
      {"Step west, east", keys_for(context, {west, east})},
      {"Open the pack", keys_for(context, {pack})},

      {"Punch", keys_for(context, {punch})},
      {"Cast a spell", keys_for(context, {spell})},
      {"Use an item", keys_for(context, {use_item})},
      {"Flee", keys_for(context, {flee})},

      {"Choose a button", pad ? Keys{"D-pad ←", "D-pad →"} : Keys{"Mouse", "←", "→"}},
      {"Press it", pad ? Keys{"A"} : Keys{"Click", "Enter"}},
      {"Go back in a menu", {pad ? "B" : "Esc"}},
      {"Pause", pause_keys(context)},
  };
}

std::vector<Control> touch_controls(const Easel& easel) {
  if (easel.context.viewing) {
    return {{"Seek", {"Drag the timeline"}}, {"Play on from here", {"Take over"}}};
  }
  if (is_inside(easel.context, easel.game)) {
    return {{"Walk to a tile", {"Tap it"}},
            {"Step", {"Stick"}},
            {"Open the pack", {"Tap it"}},
            {"Fight", {"Tap a choice"}}};
  }
  std::vector<Control> controls{{"Run", {"Stick"}},
                                {"Jump", {"Stick ↑"}},
                                {"Cast at the nearest", {"Hold CAST"}},
                                {"Aim and cast", {"Touch the field"}},
                                {"Choose a spell", {"SPELL", "Dock"}},
                                {"Drink a potion", {"Tap the flask"}},
                                {"Explain a work", {"Hold it"}},
                                {"Take a press back", {"Slide off"}}};
  if (easel.game.campaign()) {
    controls.insert(controls.end(), {{"Pick up a card", {"Tap the card"}},
                                     {"See its reach", {"Tap a plinth"}},
                                     {"Play the card", {"Tap again", "Drag"}},
                                     {"Put it back", {"Tap the sky"}}});
  }
  return controls;
}

/// Column by column. Cards take the place of work in the night's part of Campaign.
std::vector<Control> player_controls(const Easel& easel) {
  if (easel.context.screen == Screen::start ? easel.context.lobby.mode == profile::Mode::ascent
                                            : is_inside(easel.context, easel.game)) {
    return climb_controls(easel.context);
  }
  const State& state = easel.state();
  const bool at_night = is_turn(state) || state.phase == Phase::raid;
  const bool plays_cards =
      easel.context.screen == Screen::paused && easel.game.campaign() && at_night;
  std::vector<Control> controls = fight_controls(easel.context);
  const std::vector<Control> last_column =
      plays_cards ? card_controls(easel.context) : work_controls(easel.context);
  controls.insert(controls.end(), last_column.begin(), last_column.end());
  return controls;
}

std::vector<Control> viewer_controls(const Context& context, bool climbs) {
  using enum input::ViewerKey;
  const auto key = [&context](input::ViewerKey meaning) {
    return context.label_of(key_for(meaning, context.device));
  };
  return {
      {"Play or pause", {key(play)}},
      {"Slower", {key(slower)}},
      {"Faster", {key(faster)}},
      {"Take over", {key(take_over)}},
      {"Back 5 seconds", {key(back)}},
      {"Forward 5 seconds", {key(forward)}},
      {climbs ? "Previous floor" : "Previous phase", {key(previous_phase)}},
      {climbs ? "Next floor" : "Next phase", {key(next_phase)}},
      {"Menu",
       {context.device == input::Device::gamepad ? context.key_for(input::Action::pause) : "Esc"}},
  };
}

/// Keys that would run into the next column are left out.
void draw_control(Canvas& canvas, const Control& control, glm::vec2 left, float width) {
  const float end = left.x + width - 8;
  canvas.text(control.action, left, type::note.sized(13).within(keys_column - 6));
  left.x += keys_column;
  if (control.keys.empty()) {
    canvas.text("No key is bound", left, type::note.sized(13).in(ink::rose));
  }
  for (const std::string& key : control.keys) {
    if (left.x + width_of_key(canvas, key) > end) {
      return;
    }
    left.x += draw_key(canvas, key, left) + 4;
  }
}

void draw_list_heading(const Easel& easel, const Rect& panel, float padding) {
  const Rect heading{panel.left, panel.top + 4, panel.width, 30};
  easel.canvas.text("CONTROLS", heading.from_left(padding), type::title.sized(15));
  easel.canvas.text(easel.context.viewing ? "In a replay"
                                          : "A gamepad works too. Keys can be changed in Settings",
                    heading.from_right(padding), type::note.flush_right());
  easel.canvas.box({panel.left + padding, heading.bottom(), panel.width - 2 * padding, 1},
                   ink::gold.faded(0.2F));
}

std::vector<Control> controls_of(const Easel& easel) {
  if (easel.context.by_touch()) {
    return touch_controls(easel);
  }
  return easel.context.viewing ? viewer_controls(easel.context, easel.game.rules().is_ascent())
                               : player_controls(easel);
}

}  // namespace

void draw_controls_list(const Easel& easel) {
  const Page& page = easel.page();
  const std::vector<Control> controls = controls_of(easel);
  const glm::vec2 pitch(page.pick(column_width), row_height);
  const float padding = page.pick(30, 10);
  Rect panel = easel.layout.controls;
  if (page.compact) {
    const std::size_t columns = (controls.size() + list_rows - 1) / list_rows;
    const glm::vec2 cells(columns, std::min(controls.size(), list_rows));
    panel = Rect::around(panel.centre(), cells * pitch + glm::vec2(2 * padding, 8));
  }
  draw_glass(easel.canvas, panel);
  if (!page.compact) {
    draw_list_heading(easel, panel, padding);
  }
  const glm::vec2 first(panel.left + padding,
                        panel.top + page.pick(heading_height, 4) + row_height / 2);
  for (std::size_t index = 0; index < controls.size(); ++index) {
    draw_control(easel.canvas, controls[index],
                 first + glm::vec2(index / list_rows, index % list_rows) * pitch, pitch.x);
  }
}

}  // namespace cataclysm::ui
