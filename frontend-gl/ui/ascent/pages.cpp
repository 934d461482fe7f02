#include "ui/ascent/pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

#include "ui/ascent/plan.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float body_width = 900;
constexpr float choice_gap = 12;
constexpr glm::vec2 largest_pane{188, 284};
constexpr float panes_middle = 322;
constexpr float button_height = 34;
constexpr glm::vec2 largest_find{230, 44};
constexpr std::size_t digits = 10;

float width_in_row(std::size_t count, float largest) {
  return std::min(
      (body_width + choice_gap) / static_cast<float>(std::max<std::size_t>(count, 1)) - choice_gap,
      largest);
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

void add_place(Widgets& widgets, std::size_t place, const Rect& pane, const Game& game) {
  const ItemKind item = game.state().ascent.climber.pack[place].kind;
  const bool fights = game.state().phase == Phase::fight;
  const float inset = std::min(pane.width / 10, 16.F);
  const Rect drop{pane.left + inset, pane.bottom() - 14 - button_height, pane.width - 2 * inset,
                  button_height};
  Widget use = button_for(UseItem{item}, game,
                          {.name = fmt::format("Use {}", place + 1),
                           .rect = drop.moved({0, -button_height - 8}),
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

std::vector<Rect> pack_panes(const Rect& page, const AscentView& view) {
  const auto places = static_cast<std::size_t>(places_of(view.rules(), view.climber()));
  Widgets panes;
  add_row(panes, Widgets(places), page.from_top(panes_middle),
          {width_in_row(places, largest_pane.x), largest_pane.y}, choice_gap);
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
  widgets.push_back({.name = std::string(pack_button),
                     .rect = plan.pack,
                     .look = Look::hud,
                     .request = Screen::pack,
                     .focusable = false});
  return widgets;
}

// Neither is preferred, so that a press that was meant for the fight takes none.
Widgets level_up_page(const Context& context, const Rect& page, const Game& game) {
  Widgets widgets;
  if (game.ascent()) {
    Widgets options;
    for (const Talent talent : all_of<Talent>()) {
      options.push_back({.name = name_of(talent),
                         .look = Look::hud,
                         .request = Train{talent},
                         .shortcut = input::card_key(index_of(talent))});
    }
    // Campaign's have a row more, for what the point does outside.
    const glm::vec2 size(320, game.campaign() ? 400 : 368);
    add_row(widgets, std::move(options), page.from_top(200 + size.y / 2), size, 48);
  }
  if (!context.viewing) {
    add_row(widgets, {{.name = "Menu", .request = Screen::paused}}, page.from_top(footer_line),
            footer_button);
  }
  return widgets;
}

Widgets pack_page(const Rect& page, const Game& game) {
  Widgets widgets;
  if (const std::optional<AscentView> view = game.ascent()) {
    const std::vector<Rect> panes = pack_panes(page, *view);
    for (std::size_t place = 0; place < view->climber().pack.size(); ++place) {
      add_place(widgets, place, panes.at(place), game);
    }
    Widgets finds = finds_of(game);
    const glm::vec2 size(width_in_row(finds.size(), largest_find.x), largest_find.y);
    add_row(widgets, std::move(finds), page.from_top(underfoot_line + 44), size, choice_gap);
  }
  add_row(widgets, {{.name = "Close", .request = AppRequest::back, .preferred = true}},
          page.from_top(footer_line), footer_button);
  return widgets;
}

}  // namespace cataclysm::ui
