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
  const bool wants_new_run = context.lobby.mode != Mode::classic || !context.lobby.seed.empty();
  Widgets buttons;
  for (const Mode mode : all_of<Mode>()) {
    if (const std::optional<std::int32_t> day = context.saved_days[mode]) {
      const bool classic = mode == Mode::classic;
      buttons.push_back(
          {.name = classic ? "Continue" : "Continue Practice",
           .request = Resume{mode},
           .help = fmt::format("Your {} run, saved on day {}", title_case(key_of(mode)), *day),
           .preferred = classic && !wants_new_run});
    }
  }
  return buttons;
}

Widgets mode_and_seed(const Lobby& lobby) {
  Lobby switched = lobby;
  switched.mode = lobby.mode == Mode::classic ? Mode::practice : Mode::classic;
  return {{.name = "Mode",
           .look = Look::chip,
           .request = switched,
           .value = title_case(key_of(lobby.mode)),
           .help = lobby.mode == Mode::classic
                       ? "Prepare by day, and survive the raids by night"
                       : "For changed rules and taken-over replays, with its own save and scores"},
          {.name = "Seed",
           .look = Look::chip,
           .request = Screen::seed,
           .value = lobby.seed.empty() ? "Random" : lobby.seed,
           .help = "Type a seed, or play today's"}};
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
  // The gold button is the one that Enter presses.
  if (!first.empty() && first.front().preferred) {
    std::swap(first.front(), second.front());
    first.front().look = Look::minor;
    first.front().preferred = false;
    second.front().look = Look::main;
  }
  const float y = first.empty() ? 346 : 376;
  if (!first.empty()) {
    add_row(widgets, first, at(y - 56), {first.size() > 1 ? 224 : main_size.x, minor_size.y});
  }
  add_row(widgets, second, at(y), main_size);
  add_row(widgets, mode_and_seed(context.lobby), at(y + 62), {226, 34}, 12);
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
