#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using profile::Mode;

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
    add_row(widgets, runs, centre, {widths.at(runs.size() - 1), minor_size.roomy.y},
            runs.size() > 2 ? 8 : 16);
  }
}

Widget mode_tab(const Lobby& lobby, Mode mode) {
  constexpr EnumArray<Mode, const char*> helps{
      {"Prepare by day, and survive the raids for as long as you can",
       "For changed rules and taken-over replays, with its own save and scores",
       "Choose a hero, build a deck of sentries, and seal the rift",
       "Climb the inside of the tower, floor by floor, for as long as you can"}};
  Widget widget = tab(title_case(key_of(mode)), lobby, &Lobby::mode, mode);
  widget.help = helps[mode];
  return widget;
}

void add_mode_tabs(Widgets& widgets, const Lobby& lobby, const glm::vec2& left) {
  constexpr EnumArray<Mode, float> widths{{78, 84, 98, 76}};
  float x = left.x;
  for (const Mode mode : modes_in_order) {
    widgets.push_back(mode_tab(lobby, mode));
    widgets.back().rect = Rect::around({x + widths[mode] / 2, left.y}, {widths[mode], 34});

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

Widget new_run_button(Mode mode) {
  Widget button = main_button("Begin Day One", AppRequest::new_run);
  if (mode == Mode::campaign) {
    button.label = "New Campaign";
  } else if (mode == Mode::ascent) {
    button.label = "Begin the Climb";
  }
  return button;
}

Widgets other_pages(const Context& context) {
  Widgets row{{.name = "Replays", .request = Screen::records, .help = "Your best and latest runs"},
              {.name = "Settings", .request = Screen::settings}};
  if (!context.surroundings.in_browser) {
    row.push_back({.name = "Quit", .request = AppRequest::quit});
  }
  return row;
}

/// Makes the saved run that Enter should take up the gold button, in place of `main`.
void promote_saved_run(Widgets& runs, Widget& main) {
  const auto chosen =
      std::find_if(runs.begin(), runs.end(), [](const Widget& run) { return run.preferred; });
  if (chosen != runs.end()) {
    std::swap(*chosen, main);
    chosen->look = Look::minor;
    chosen->preferred = false;
    main.look = Look::main;
  }
}

// It has room to continue only the chosen mode, so the tabs tell of the others' saves.
Widgets compact_start_page(const Context& context, const Page& page) {
  constexpr float width = 476;
  const glm::vec2 column(page.left + start_column.compact, page.top);
  Widgets runs = saved_runs(context);
  std::erase_if(runs, [&context](const Widget& run) {
    return std::get<Resume>(*run.request).mode != context.lobby.mode;
  });
  Widget main = new_run_button(context.lobby.mode);
  promote_saved_run(runs, main);
  runs.insert(runs.begin(), main);
  Widgets tabs;
  for (const Mode mode : modes_in_order) {
    tabs.push_back(mode_tab(context.lobby, mode));
    if (const std::optional<Progress> save = context.saves[mode]) {
      tabs.back().value = fmt::format("{} {}", save->is_floor ? "Floor" : "Day", save->number);
    }
  }
  Widgets widgets;
  const float first_width = runs.size() == 1 ? main_size.x : width;
  add_compact_row(widgets, std::move(runs), column + glm::vec2(0, 256), first_width);
  add_compact_row(widgets, std::move(tabs), column + glm::vec2(0, 314), width);
  constexpr float seed_width = 176;
  const float rest = width - seed_width - compact_gap;
  add_compact_row(widgets, {seed_chip(context.lobby)},
                  column + glm::vec2((seed_width - width) / 2, 370), seed_width);
  add_compact_row(widgets, other_pages(context), column + glm::vec2((width - rest) / 2, 370), rest);
  return widgets;
}

}  // namespace

Widgets start_page(const Context& context, const Page& page) {
  if (page.compact) {
    return compact_start_page(context, page);
  }
  const auto at = [&page](float y) {
    return glm::vec2(page.left + start_column.roomy, page.top + y);
  };
  Widgets widgets;
  Widgets runs = saved_runs(context);
  Widget main = new_run_button(context.lobby.mode);
  promote_saved_run(runs, main);
  const float y = runs.empty() ? 346 : 376;
  add_saved_runs(widgets, runs, at(y - 56));
  add_row(widgets, {main}, at(y), main_size);
  add_mode_tabs(widgets, context.lobby, at(y + 62) - glm::vec2(274, 0));
  add_row(widgets, {seed_chip(context.lobby)}, at(y + 62) + glm::vec2(177, 0), {194, 34});
  add_row(widgets, other_pages(context), at(y + 111), {144, 36});
  return widgets;
}

}  // namespace cataclysm::ui
