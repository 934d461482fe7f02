#include "ui/ascent/pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "ui/ascent/plan.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr BySize<float> body_width{900, 788};
constexpr BySize<float> choice_gap{12, 4};
constexpr BySize<glm::vec2> largest_pane{{188, 284}, {170, 202}};
constexpr BySize<float> panes_middle{322, 217};
constexpr BySize<glm::vec2> largest_find{{230, 44}, {190, fingertip}};
constexpr std::size_t digits = 10;

/// Of each of `count` things that share `room`.
glm::vec2 size_in_row(std::size_t count, glm::vec2 largest, float room, float gap) {
  const auto shares = static_cast<float>(std::max<std::size_t>(count, 1));
  return {std::min((room + gap) / shares - gap, largest.x), largest.y};
}

/// Dimmed, with the game's reason for its help, if the game would refuse it.
Widget button_for(const Command& command, const Game& game, Widget button) {
  if (const std::optional<Refusal> refusal = game.refusal(command)) {
    button.help = explain(*refusal);
    button.refused = true;
  }
  button.request = command;
  return button;
}

void add_place(Widgets& widgets, std::size_t place, const Rect& pane, const Page& page,
               const Game& game) {
  const ItemKind item = game.state().ascent.climber.pack[place].kind;
  const bool fights = game.state().phase == Phase::fight;
  const float button_height = page.pick(34, fingertip);
  const float inset = std::min(pane.width / 10, page.pick(16, 6));
  const Rect drop{pane.left + inset, pane.bottom() - page.pick(14, 6) - button_height,
                  pane.width - 2 * inset, button_height};
  Widget use = button_for(UseItem{item}, game,
                          {.name = fmt::format("Use {}", place + 1),
                           .rect = drop.moved({0, -button_height - page.pick(8, 4)}),
                           .look = Look::tab,
                           .label = "Use",
                           .help = fights ? "It takes your turn" : ""});
  use.preferred = !use.refused;
  use.shortcut = place < digits ? std::optional(input::card_key(place)) : std::nullopt;
  widgets.push_back(std::move(use));
  widgets.push_back(button_for(DropItem{item}, game,
                               {.name = fmt::format("Drop {}", place + 1),
                                .rect = drop,
                                .look = Look::tab,
                                .label = "Drop",
                                .help = "It stays on this floor"}));
}

Widgets finds_of(const Game& game) {
  Widgets finds;
  for (const ItemKind item : underfoot(game.ascent().value())) {
    const std::string title = title_case(game.rules().ascent->of(item).name);
    finds.push_back(button_for(TakeItem{item}, game,
                               {.name = "Take " + title, .look = Look::hud, .value = title}));
  }
  return finds;
}

}  // namespace

std::string name_of(Talent talent) {
  return talent == Talent::body ? "BODY" : "MIND";
}

std::vector<Rect> pack_panes(const Page& page, const AscentView& view) {
  const auto places = static_cast<std::size_t>(places_of(view.rules(), view.climber()));
  Widgets panes;
  const float gap = page.pick(choice_gap);
  add_row(panes, Widgets(places), page.line(panes_middle),
          size_in_row(places, page.pick(largest_pane), page.pick(body_width), gap), gap);
  std::vector<Rect> rects;
  rects.reserve(places);
  for (const Widget& pane : panes) {
    rects.push_back(pane.rect);
  }
  return rects;
}

std::vector<ItemKind> underfoot(const AscentView& view) {
  std::vector<ItemKind> kinds;
  for (const Loot& loot : view.finds()) {
    // The finds of one tile come sorted by kind.
    if (loot.tile == view.climber().walker.tile() && (kinds.empty() || kinds.back() != loot.kind)) {
      kinds.push_back(loot.kind);
    }
  }
  return kinds;
}

Widgets climb_widgets(const Context& context, const Layout& layout, const Game& game) {
  const ClimbPlan plan(context, layout, game);
  Widgets widgets;
  for (std::size_t index = 0; context.bout && index < tactics.size(); ++index) {
    widgets.push_back({.name = std::string(name_of(tactics.at(index))),
                       .rect = plan.choices.at(index),
                       .look = Look::hud,
                       .request = request_for(tactics.at(index)),
                       .preferred = index == 0});
  }
  if (plan.pack.width == 0) {
    return widgets;
  }
  if (context.by_touch()) {
    widgets.push_back(stick_widget(plan.stick));
  }
  widgets.push_back({.name = std::string(pack_button),
                     .rect = plan.pack,
                     .look = Look::hud,
                     .request = Screen::pack,
                     .focusable = false});
  return widgets;
}

// Neither is preferred, so that a press that was meant for the fight takes none.
Widgets level_up_page(const Context& context, const Page& page, const Game& game) {
  Widgets widgets;
  if (game.ascent()) {
    Widgets options;
    for (const Talent talent : all_of<Talent>()) {
      options.push_back({.name = name_of(talent),
                         .look = Look::hud,
                         .request = Train{talent},
                         .shortcut = input::card_key(index_of(talent)),
                         .touch = Touch::confirms});
    }
    // Campaign's have a row more, for what the point does outside.
    const glm::vec2 size = page.pick({320, game.campaign() ? 400 : 368}, {320, 268});
    add_row(widgets, std::move(options), page.from_top(page.pick(200, 70) + size.y / 2), size,
            page.pick(48, 28));
  }
  if (!context.viewing) {
    add_row(widgets, {{.name = "Menu", .request = Screen::paused}}, page.line(footer_line),
            page.pick(footer_button));
  }
  return widgets;
}

Widgets pack_page(const Page& page, const Game& game) {
  // A compact page has the finds in its footer, to the left of Close.
  const float close_room = page.pick(0, footer_button.compact.x + 12);
  Widgets widgets;
  if (const std::optional<AscentView> view = game.ascent()) {
    const std::vector<Rect> panes = pack_panes(page, *view);
    for (std::size_t place = 0; place < view->climber().pack.size(); ++place) {
      add_place(widgets, place, panes.at(place), page, game);
    }
    Widgets finds = finds_of(game);
    const float gap = page.pick(choice_gap);
    const glm::vec2 size =
        size_in_row(finds.size(), page.pick(largest_find), page.pick(body_width) - close_room, gap);
    add_row(widgets, std::move(finds),
            page.line(underfoot_line + 44, footer_line.compact) - glm::vec2(close_room / 2, 0),
            size, gap);
  }
  add_row(widgets, {{.name = "Close", .request = AppRequest::back, .preferred = true}},
          page.line(footer_line) + glm::vec2(page.pick(0, 301), 0), page.pick(footer_button));
  return widgets;
}

}  // namespace cataclysm::ui
