#include "ui/field/turn.hpp"

#include <algorithm>
#include <utility>

namespace cataclysm::ui {
namespace {

using input::Navigation;

void add(Widgets& widgets, const Spot& spot, std::string_view row,
         std::optional<Request> request = std::nullopt) {
  widgets.push_back({.name = spot.name,
                     .rect = spot.rect,
                     .look = Look::hud,
                     .request = std::move(request),
                     .section = std::string(row),
                     .focusable = !row.empty()});
}

void add_all(Widgets& widgets, const auto& spots, std::string_view row) {
  for (const Spot& spot : spots) {
    add(widgets, spot, row);
  }
}

// With no plays left the card is played all the same, so that the game says why it cannot be.
Request request_for(CardId card, const Context& context, const Game& game) {
  if (const PlayCard play{card}; game.refusal(play) == Refusal::no_plays) {
    return play;
  }
  return context.held == card ? Hold{} : Hold{card};
}

void add_turn(Widgets& widgets, const FieldPlan& plan, const Context& context, const Game& game) {
  const bool plays = !context.viewing;
  for (const CardSpot& spot : plan.cards) {
    add(widgets, spot, "hand",
        plays ? std::optional(request_for(spot.card, context, game)) : std::nullopt);
    widgets.back().touch = Touch::explains;
  }
  if (plays) {
    add(widgets, plan.call, "hand", Proceed{});
    // A finger cannot hover to be warned of plays unspent.
    widgets.back().touch = can_play_a_card(game) ? Touch::confirms : Touch::presses;
  }
  // A compact badge reaches over the foot of a plinth, which a held card needs.
  if (!plan.compact || !context.held) {
    add_all(widgets, plan.terrain, "terrain");
  }
  for (const PlinthSpot& spot : plan.plinths) {
    add(widgets, spot, plinths_row);
    if (context.held) {
      widgets.back().request = PlayCard{*context.held, spot.plinth};
      widgets.back().touch = Touch::confirms;
    }
  }
  if (!plan.compact) {
    add_all(widgets, plan.auras, "auras");
  }
  add_all(widgets, plan.groups, "forecast");
  if (!plan.next_wave.name.empty()) {
    Lobby turned = context.lobby;
    ++turned.page;
    add(widgets, plan.next_wave, "forecast", turned);
  }
}

// In a raid, a cast that strays onto the tray must not open a screen.
void add_tray(Widgets& widgets, const FieldPlan& plan, const State& state) {
  const bool opens = state.phase != Phase::raid;
  const auto opening = [opens](Request request) {
    return opens ? std::optional(std::move(request)) : std::nullopt;
  };
  add(widgets, plan.shards, "");
  add(widgets, plan.deck, opens ? "tray" : "", opening(ViewCards{}));
  add(widgets, plan.gear, opens ? "tray" : "", opening(Screen::belongings));
  for (const BelongingSpot& spot : plan.belongings) {
    add(widgets, spot, is_turn(state) ? "tray" : "", opening(Screen::belongings));
  }
}

const PlayCard* recorded_play(const Context& context) {
  return context.viewing && context.viewing->next_command
             ? std::get_if<PlayCard>(&*context.viewing->next_command)
             : nullptr;
}

template <class Item>
const Item& beside(const std::vector<Item>& ring, const Item& from, bool onward) {
  const auto at =
      static_cast<std::size_t>(std::find(ring.begin(), ring.end(), from) - ring.begin());
  return ring[(at + (onward ? 1 : ring.size() - 1)) % ring.size()];
}

}  // namespace

Widgets field_widgets(const Context& context, const Layout& layout, const Game& game) {
  const FieldPlan plan(context, layout, game);
  const State& state = game.state();
  Widgets widgets;
  if (is_turn(state)) {
    add_turn(widgets, plan, context, game);
  } else if (state.phase != Phase::raid) {
    for (const PlinthSpot& spot : plan.plinths) {
      if (!plan.compact || plan.window.contains(spot.rect)) {
        add(widgets, spot, "");
      }
    }
  }
  if (plan.tray.width > 0) {
    add_tray(widgets, plan, state);
  }
  if (is_turn(state)) {
    add(widgets, plan.plays, "");
  }
  if (is_turn(state) && !plan.compact) {
    for (const Pile pile : all_of<Pile>()) {
      add(widgets, plan.piles[pile], "piles", ViewCards{pile});
    }
  }
  for (Widget& widget : widgets) {
    const bool is_barred = context.viewing || (context.held && widget.section != plinths_row);
    widget.focusable = widget.focusable && !is_barred;
  }
  return widgets;
}

std::optional<CardId> held_card(const Context& context) {
  const PlayCard* const play = recorded_play(context);
  return play == nullptr ? context.held : play->card;
}

std::string attended(const Context& context, const Game& game, const std::string& hovered) {
  if (const PlayCard* const play = recorded_play(context)) {
    return name_of(play->plinth);
  }
  const bool focus_leads = is_turn(game.state()) ? !context.focused.empty() : hovered.empty();
  return focus_leads ? context.focused : hovered;
}

bool is_playable(const Game& game, CardId card) {
  for (std::size_t plinth = 0; plinth < game.state().campaign.plinths.size(); ++plinth) {
    if (!game.refusal(PlayCard{card, static_cast<PlinthId>(plinth)})) {
      return true;
    }
  }
  return false;
}

bool can_play_a_card(const Game& game) {
  for (std::size_t card = 0; card < game.state().campaign.deck.size(); ++card) {
    if (is_playable(game, static_cast<CardId>(card))) {
      return true;
    }
  }
  return false;
}

std::string step_on_field(const Widgets& widgets, const std::string& from, Navigation step) {
  const Widget* const start = find_widget(widgets, from);
  std::vector<const Widget*> row;
  std::vector<const Widget*> heads;
  for (const Widget& widget : widgets) {
    if (!widget.focusable) {
      continue;
    }
    if (heads.empty() || heads.back()->section != widget.section) {
      heads.push_back(&widget);
    }
    if (widget.section == (start == nullptr ? heads.front() : start)->section) {
      row.push_back(&widget);
    }
  }
  if (heads.empty()) {
    return "";
  }
  if (row.empty()) {
    return heads.front()->name;
  }
  if (start == nullptr) {
    return (step == Navigation::left ? row.back() : row.front())->name;
  }
  if (step == Navigation::left || step == Navigation::right) {
    return beside(row, start, step == Navigation::right)->name;
  }
  return heads.size() == 1 ? from : beside(heads, row.front(), step == Navigation::up)->name;
}

std::string next_in_turn(const Context& context, const Game& game) {
  const FieldPlan plan(context, Layout(context), game);
  if (!context.held) {
    const auto playable = std::find_if(plan.cards.begin(), plan.cards.end(), [&](const auto& spot) {
      return is_playable(game, spot.card);
    });
    return playable == plan.cards.end() ? plan.call.name : playable->name;
  }
  const CardId card = *context.held;
  const auto rank = [&](const PlinthSpot& spot) {
    return std::pair(game.refusal(PlayCard{card, spot.plinth}).has_value(),
                     abs(game.state().campaign.of(spot.plinth).x));
  };
  const auto nearest_legal =
      std::min_element(plan.plinths.begin(), plan.plinths.end(),
                       [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  return nearest_legal == plan.plinths.end() ? "" : nearest_legal->name;
}

}  // namespace cataclysm::ui
