#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ui/exhibit.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

/// A widget that gives `order`, with the price and the refusal that the game names for it.
Widget for_sale(const Sheet& sheet, std::string name, Exhibit exhibit, const Command& order,
                std::string help) {
  const std::optional<Refusal> refusal = sheet.game.refusal(order);
  exhibit.gone = refusal && refusal != Refusal::short_of_shards;
  if (!exhibit.gone) {
    exhibit.price = sheet.campaign.price(order);
  } else if (exhibit.note.empty()) {
    exhibit.note = refusal == Refusal::sold_out ? "Sold" : explain(refusal.value());
  }
  Widget widget = showing(std::move(name), std::move(exhibit));
  if (refusal) {
    widget.help = explain(*refusal);
  } else {
    widget.request = order;
    widget.help = std::move(help);
  }
  return widget;
}

/// Stacks a shelf's wares in `room`. Too many to show their rules leave those to the help line.
template <class Wares>
void add_shelf(Widgets& widgets, const Sheet& sheet, Shelf shelf, const Wares& wares, Rect room) {
  constexpr std::size_t roomy = 3;
  constexpr float gap = 5;
  const bool is_equipment = shelf == Shelf::equipment;
  const std::string_view heading = is_equipment ? "EQUIPMENT" : "FAMILY MODIFIERS";
  room.height = (room.height + gap) / static_cast<float>(std::max(wares.size(), roomy)) - gap;
  for (std::size_t index = 0; index < wares.size(); ++index) {
    const Described piece = describe(sheet.campaign.rules(), wares[index].kind);
    const std::string_view use = is_equipment ? "You put it on at once, and keep what it replaces"
                                              : "It lasts for the rest of the run";
    widgets.push_back(
        for_sale(sheet, fmt::format("{} {}", is_equipment ? "Equipment" : "Modifier", index + 1),
                 {.form = Exhibit::Row{piece}, .heading = std::string(index == 0 ? heading : "")},
                 Buy{shelf, static_cast<std::uint8_t>(index)}, std::string(use)));
    widgets.back().rect = room;
    if (wares.size() > roomy) {
      widgets.back().help = summary_of(piece);
    }
    room.top += room.height + gap;
  }
}

Widgets wares(const Sheet& sheet) {
  const Shop& shop = sheet.campaign.state().shop;
  Widgets cards;
  for (std::size_t index = 0; index < shop.cards.size(); ++index) {
    const CardKind kind = shop.cards[index].kind;
    cards.push_back(for_sale(sheet, fmt::format("Ware {}", index + 1),
                             {Exhibit::CardFace{{.card = {.kind = kind}}}},
                             Buy{Shelf::cards, static_cast<std::uint8_t>(index)},
                             copies_text(sheet.campaign.state(), kind)));
  }
  Widgets widgets;
  const bool crowded = cards.size() == Shop::shelf_size;
  const float gap = cards.size() > 4 ? 14 : 44;
  add_row(widgets, std::move(cards), sheet.page.from_top(body_top + 112),
          crowded ? glm::vec2(141, 198) : glm::vec2(160, 224), gap);

  Rect column = sheet.band(body_top + 288, body_bottom);
  column.width = 452;
  add_shelf(widgets, sheet, Shelf::equipment, shop.equipment, column);
  add_shelf(widgets, sheet, Shelf::family_modifiers, shop.family_modifiers, column.moved({468, 0}));
  return widgets;
}

Widget upgrade_panel(const Sheet& sheet, CardId id) {
  const DeckCard& card = sheet.campaign.state().of(id);
  const CampaignRules::Shop& shop = sheet.campaign.rules().shop;
  DeckCard upgraded = card;
  upgraded.rank = std::min(card.rank + 1, shop.max_rank);
  const Described upgrade{Subject::symbol, "upgrade", "Upgrade",
                          fmt::format("Rank {} of {}", upgraded.rank, shop.max_rank),
                          rules_text(shop.upgrade, Holder::sentry)};
  return for_sale(
      sheet, "Upgrade",
      {Exhibit::Panel{upgrade, sheet.campaign.figures(card), sheet.campaign.figures(upgraded),
                      yield_of(sheet.campaign.card(id))}},
      UpgradeCard{id}, "The card keeps its rank for the rest of the run");
}

Widget class_panel(const Sheet& sheet, CardId id, Branch branch) {
  DeckCard plain = sheet.campaign.state().of(id);
  const std::optional<Branch> taken = std::exchange(plain.branch, std::nullopt);
  DeckCard branched = plain;
  branched.branch = branch;
  const CampaignRules::Class& chosen = sheet.campaign.card(id).sentry.value().of(branch);
  Exhibit exhibit{Exhibit::Panel{
      {Subject::sentry_class, chosen.name, title_of(chosen), "Class", rules_text(chosen)},
      sheet.campaign.figures(plain),
      sheet.campaign.figures(branched),
      yield_of(sheet.campaign.card(id))}};
  if (taken) {
    exhibit.note = taken == branch ? "Chosen" : "The road not taken";
  }
  Widget panel = for_sale(sheet, fmt::format("Class {}", index_of(branch) + 1), std::move(exhibit),
                          ChooseClass{id, branch}, "A card takes one class, once and for good");
  panel.lit = taken == branch;
  return panel;
}

Lobby picking(const Sheet& sheet, CardId card) {
  Lobby lobby = sheet.context.lobby;
  lobby.card = card;
  return lobby;
}

Widgets sentries(const Sheet& sheet) {
  const Campaign& campaign = sheet.campaign.state();
  std::vector<CardId> used;
  for (std::size_t index = 0; index < campaign.deck.size(); ++index) {
    if (campaign.deck[index].used) {
      used.push_back(static_cast<CardId>(index));
    }
  }
  if (used.empty()) {
    return {};
  }
  const auto picked = std::find(used.begin(), used.end(), sheet.context.lobby.card);
  const CardId chosen = picked == used.end() ? used.front() : *picked;

  Widgets strip;
  for (const CardId card : used) {
    strip.push_back(showing(fmt::format("Sentry {}", strip.size() + 1),
                            {Exhibit::Thumbnail{{campaign.of(card), card}, false, false}}));
    strip.back().request = picking(sheet, card);
    strip.back().help = title_of(sheet.campaign.card(card));
    strip.back().lit = card == chosen;
  }
  constexpr float gap = 10;
  const Rect body = sheet.band(body_top + 76, body_bottom);
  const float width = std::min((body.width + gap) / static_cast<float>(used.size()) - gap, 87.F);
  Widgets widgets;
  add_row(widgets, std::move(strip), sheet.page.from_top(body_top + 29), {width, width / 1.5F},
          gap);

  widgets.push_back(showing("Chosen Sentry", {Exhibit::CardFace{{campaign.of(chosen), chosen}}}));
  widgets.back().rect = Rect::around(body.from_left(100), {200, 280});
  widgets.back().focusable = false;
  add_row(widgets,
          {upgrade_panel(sheet, chosen), class_panel(sheet, chosen, Branch::first),
           class_panel(sheet, chosen, Branch::second)},
          body.from_right(351), {226, body.height}, 12);
  return widgets;
}

/// Removing takes two presses, as it cannot be undone.
Leaf removal(const Sheet& sheet) {
  const std::vector<Stack> stacks = stacks_of(sheet.campaign);
  const std::optional<CardId> picked = sheet.context.lobby.card;
  Leaf leaf = leaf_of_cards(sheet, stacks, [&](Widget& card, const Stack& stack) {
    card.lit = picked == stack.first;
    card.request = picking(sheet, stack.first);
    card.help = card.lit ? "" : "Pick out the card to remove";
  });

  const RemoveCard order{picked.value_or(CardId{})};
  const std::optional<Refusal> refusal = sheet.game.refusal(order);
  Widget button{.name = "Remove",
                .look = picked ? Look::perilous : Look::minor,
                .label = fmt::format("Remove for {}", sheet.campaign.price(order)),
                .help = "Pick out a card first"};
  if (refusal) {
    button.help = explain(*refusal);
  } else if (picked) {
    button.request = order;
    button.help = title_of(sheet.campaign.card(*picked)) + " leaves your deck for good";
  }
  add_row(leaf.widgets, {std::move(button)}, sheet.page.from_top(footer_line) + glm::vec2(30, 0),
          {240, 42});
  return leaf;
}

Leaf leaf_of(const Sheet& sheet) {
  switch (sheet.context.lobby.counter) {
    case Counter::wares:
      return {wares(sheet)};
    case Counter::sentries:
      return {sentries(sheet)};
    case Counter::removal:
      return removal(sheet);
    case Counter::belongings:
      break;
  }
  return leaf_of_belongings(sheet);
}

Widgets counter_tabs(Lobby lobby) {
  lobby.card.reset();
  Widgets tabs{tab("Wares", lobby, &Lobby::counter, Counter::wares),
               tab("Train Sentries", lobby, &Lobby::counter, Counter::sentries),
               tab("Remove a Card", lobby, &Lobby::counter, Counter::removal),
               tab("Belongings", lobby, &Lobby::counter, Counter::belongings)};
  tabs[1].help = "Upgrades and classes, for the sentries that stood on this map";
  tabs.front().preferred = true;
  return tabs;
}

}  // namespace

Widgets shop_page(const Sheet& sheet) {
  const Rect footer = sheet.band(footer_line, footer_line);
  Widgets widgets;
  add_row(widgets, counter_tabs(sheet.context.lobby),
          {(sheet.page.left + shop_sign_right + footer.right()) / 2, sheet.page.top + tabs_line},
          {149.5F, 36}, 6);
  Leaf leaf = leaf_of(sheet);
  widgets.insert(widgets.end(), leaf.widgets.begin(), leaf.widgets.end());
  add_row(widgets, {{.name = "Menu", .request = Screen::paused}}, footer.from_left(70), {140, 38});
  if (leaf.page_chip) {
    add_row(widgets, {std::move(*leaf.page_chip)}, footer.from_left(250), footer_button);
  }
  if (sheet.context.lobby.counter != Counter::removal) {
    add_row(widgets, {{.name = "View Deck", .request = ViewCards{}}}, footer.centre(),
            footer_button);
  }
  add_row(widgets,
          {{.name = "Journey On",
            .look = Look::main,
            .request = Proceed{},
            .help = "Leave for the next map. You keep your shards"}},
          footer.from_right(140), {240, 46});
  return widgets;
}

}  // namespace cataclysm::ui
