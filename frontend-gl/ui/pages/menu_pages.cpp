#include <utility>

#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

Widget download_button(const Page& page) {
  return {.name = "Download Replay",
          .request = AppRequest::download_replay,
          .label = page.compact ? "Download" : ""};
}

Widgets pause_buttons(const Context& context, const Game& game) {
  Widgets buttons{{.name = "Settings", .request = Screen::settings}};
  if (!context.viewing) {
    buttons.push_back({.name = "New Run", .request = AppRequest::new_run});
  } else if (game.awaits() != Awaits::nothing) {
    buttons.push_back({.name = "Take over", .request = AppRequest::take_over});
  }
  buttons.push_back({.name = "Main Menu", .request = AppRequest::main_menu});
  if (context.surroundings.in_browser) {
    buttons.push_back({.name = "Download Replay", .request = AppRequest::download_replay});
  } else {
    buttons.push_back({.name = "Quit",
                       .request = AppRequest::quit,
                       .label = context.viewing ? "" : "Save and Quit"});
  }
  return buttons;
}

}  // namespace

Widgets pause_page(const Context& context, const Page& page, const Game& game) {
  const glm::vec2 size = page.pick(minor_size);
  Widgets widgets;
  add_row(widgets, {main_button("Resume", AppRequest::back)}, page.line(282, 120), main_size);
  if (page.compact) {
    add_row(widgets, pause_buttons(context, game), page.from_top(182), size, compact_gap);
  } else {
    float y = 344;
    for (Widget& button : pause_buttons(context, game)) {
      add_row(widgets, {std::move(button)}, page.from_top(y), size);
      y += size.y + 10;
    }
  }
  if (game.campaign()) {
    add_row(widgets,
            {{.name = "View Deck", .request = ViewCards{}},
             {.name = "Belongings", .request = Screen::belongings}},
            page.line(344, 238), size, page.pick(size.x + 32, compact_gap));
  }
  return widgets;
}

Widgets defeat_page(const Context& context, const Page& page) {
  const Widget main = main_button("New Run", AppRequest::new_run);
  Widgets row{{.name = "Same Seed", .request = AppRequest::same_seed},
              {.name = "Watch Replay", .request = AppRequest::watch_again},
              {.name = "Main Menu", .request = AppRequest::main_menu}};
  if (context.surroundings.in_browser) {
    row.insert(row.end() - 1, download_button(page));
  }
  // Fingers have no Esc to return to the timeline by.
  if (context.viewing && context.by_touch()) {
    row.at(1) = {.name = "Timeline", .request = AppRequest::back};
  }
  Widgets widgets;
  if (page.compact) {
    row.insert(row.begin(), main);
    add_compact_row(widgets, std::move(row), page.line(footer_line), page.width - 2 * compact_gap);
  } else {
    add_row(widgets, {main}, page.from_top(628), main_size);
    add_row(widgets, std::move(row), page.from_top(686), minor_size.roomy, 28);
  }
  return widgets;
}

Widgets abandon_page(const Page& page) {
  Widgets widgets;
  add_row(
      widgets,
      {{.name = "Keep It", .request = AppRequest::back, .preferred = true},
       {.name = "Begin Anew", .look = Look::perilous, .request = AppRequest::abandon_saved_run}},
      page.centre() + glm::vec2(0, 88), {220, page.pick(42, fingertip)}, 40);
  return widgets;
}

Widgets trouble_page(const Page& page) {
  Widgets widgets;
  add_row(widgets, {{.name = "Close", .request = AppRequest::back, .preferred = true}},
          page.centre() + glm::vec2(0, 148), page.pick(minor_size));
  return widgets;
}

}  // namespace cataclysm::ui
