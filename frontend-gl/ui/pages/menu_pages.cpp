#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using profile::Mode;

constexpr glm::vec2 main_size{300, 52};
constexpr glm::vec2 minor_size{200, 38};

Widget main_button(std::string name, Request request) {
  return {.name = std::move(name),
          .look = Look::main,
          .request = std::move(request),
          .preferred = true};
}

/// One button for each saved run, whichever mode is chosen, so that none can be overlooked.
Widgets saved_runs(const Context& context) {
  const Lobby& lobby = context.lobby;
  const bool wants_new_run = lobby.mode == Mode::practice || !lobby.seed.empty();
  Widgets buttons;
  for (const Mode mode : modes_in_order) {
    if (const std::optional<Progress> save = context.saves[mode]) {
      const std::string title = title_case(key_of(mode));
      const bool preferred = mode == lobby.mode && !wants_new_run;
      buttons.push_back({.name = mode == Mode::classic ? "Continue" : "Continue " + title,
                         .request = Resume{mode},
                         .label = preferred ? "Continue" : "Continue " + title,
                         .help = fmt::format("Your {} run, saved on {} {}", title,
                                             save->is_floor ? "floor" : "day", save->number),
                         .preferred = preferred});
    }
  }
  return buttons;
}

/// Four do not fit in one row.
void add_saved_runs(Widgets& widgets, const Widgets& runs, const glm::vec2& centre) {
  constexpr std::array widths{main_size.x, 224.F, 176.F};
  if (runs.size() > widths.size()) {
    constexpr glm::vec2 size{224, 30};
    add_row(widgets, {runs.begin(), runs.begin() + 2}, centre - glm::vec2(0, 27), size);
    add_row(widgets, {runs.begin() + 2, runs.end()}, centre + glm::vec2(0, 7), size);
  } else if (!runs.empty()) {
    add_row(widgets, runs, centre, {widths.at(runs.size() - 1), minor_size.y},
            runs.size() > 2 ? 8 : 16);
  }
}

void add_mode_tabs(Widgets& widgets, const Lobby& lobby, const glm::vec2& left) {
  constexpr EnumArray<Mode, float> widths{{78, 84, 98, 76}};
  constexpr EnumArray<Mode, const char*> helps{
      {"Prepare by day, and survive the raids for as long as you can",
       "For changed rules and taken-over replays, with its own save and scores",
       "Choose a hero, build a deck of sentries, and seal the rift",
       "Climb the inside of the tower, floor by floor, for as long as you can"}};
  float x = left.x;
  for (const Mode mode : modes_in_order) {
    widgets.push_back(tab(title_case(key_of(mode)), lobby, &Lobby::mode, mode));
    widgets.back().rect = Rect::around({x + widths[mode] / 2, left.y}, {widths[mode], 34});
    widgets.back().help = helps[mode];
    x += widths[mode] + 4;
  }
}

Widget seed_chip(const Lobby& lobby) {
  return {.name = "Seed",
          .look = Look::chip,
          .request = Screen::seed,
          .value = lobby.seed.empty() ? "Random" : lobby.seed,
          .help = "Type a seed, or play today's"};
}

}  // namespace

void add_row(Widgets& widgets, Widgets row, const glm::vec2& centre, const glm::vec2& size,
             float gap) {
  const glm::vec2 pitch(size.x + gap, 0);
  glm::vec2 place = centre - pitch * (static_cast<float>(row.size() - 1) / 2);
  for (Widget& widget : row) {
    widget.rect = Rect::around(place, size);
    widgets.push_back(std::move(widget));
    place += pitch;
  }
}

void add_footer(Widgets& widgets, Widgets row, const Rect& page) {
  add_row(widgets, std::move(row), page.from_top(672), minor_size, 28);
}

Widgets start_page(const Context& context, const Rect& page) {
  const auto at = [&page](float y) { return glm::vec2(page.left + start_column, page.top + y); };
  Widgets widgets;
  Widgets first = saved_runs(context);
  Widgets second{main_button("Begin Day One", AppRequest::new_run)};
  if (context.lobby.mode == Mode::campaign) {
    second.front().label = "New Campaign";
  } else if (context.lobby.mode == Mode::ascent) {
    second.front().label = "Begin the Climb";
  }
  // The gold button is the one that Enter presses.
  const auto chosen =
      std::find_if(first.begin(), first.end(), [](const Widget& run) { return run.preferred; });
  if (chosen != first.end()) {
    std::swap(*chosen, second.front());
    chosen->look = Look::minor;
    chosen->preferred = false;
    second.front().look = Look::main;
  }
  const float y = first.empty() ? 346 : 376;
  add_saved_runs(widgets, first, at(y - 56));
  add_row(widgets, second, at(y), main_size);
  add_mode_tabs(widgets, context.lobby, at(y + 62) - glm::vec2(274, 0));
  add_row(widgets, {seed_chip(context.lobby)}, at(y + 62) + glm::vec2(177, 0), {194, 34});
  add_row(widgets,
          {{.name = "Replays", .request = Screen::records, .help = "Your best and latest runs"},
           {.name = "Settings", .request = Screen::settings},
           {.name = "Quit", .request = AppRequest::quit}},
          at(y + 111), {144, 36});
  return widgets;
}

Widgets pause_page(const Context& context, const Rect& page, const Game& game) {
  Widgets column{{.name = "Settings", .request = Screen::settings}};
  if (!context.viewing) {
    column.push_back({.name = "New Run", .request = AppRequest::new_run});
  } else if (game.awaits() != Awaits::nothing) {
    column.push_back({.name = "Take over", .request = AppRequest::take_over});
  }
  column.push_back({.name = "Main Menu", .request = AppRequest::main_menu});
  column.push_back({.name = "Quit",
                    .request = AppRequest::quit,
                    .label = context.viewing ? "" : "Save and Quit"});

  Widgets widgets;
  add_row(widgets, {main_button("Resume", AppRequest::back)}, page.from_top(282), main_size);
  float y = 344;
  for (Widget& widget : column) {
    add_row(widgets, {std::move(widget)}, page.from_top(y), minor_size);
    y += minor_size.y + 10;
  }
  if (game.campaign()) {
    add_row(widgets,
            {{.name = "View Deck", .request = ViewCards{}},
             {.name = "Belongings", .request = Screen::belongings}},
            page.from_top(344), minor_size, minor_size.x + 32);
  }
  return widgets;
}

Widgets defeat_page(const Rect& page) {
  Widgets widgets;
  add_row(widgets, {main_button("New Run", AppRequest::new_run)}, page.from_top(628), main_size);
  add_row(widgets,
          {{.name = "Same Seed", .request = AppRequest::same_seed},
           {.name = "Watch Replay", .request = AppRequest::watch_again},
           {.name = "Main Menu", .request = AppRequest::main_menu}},
          page.from_top(686), minor_size, 28);
  return widgets;
}

Widgets abandon_page(const Rect& page) {
  Widgets widgets;
  add_row(
      widgets,
      {{.name = "Keep It", .request = AppRequest::back, .preferred = true},
       {.name = "Begin Anew", .look = Look::perilous, .request = AppRequest::abandon_saved_run}},
      page.from_top(448), {220, 42}, 40);
  return widgets;
}

Widgets trouble_page(const Rect& page) {
  Widgets widgets;
  add_row(widgets, {{.name = "Close", .request = AppRequest::back, .preferred = true}},
          page.from_top(508), minor_size);
  return widgets;
}

}  // namespace cataclysm::ui
