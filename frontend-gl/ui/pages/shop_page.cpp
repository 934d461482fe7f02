#include <algorithm>
#include <cmath>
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
    widget.touch = Touch::confirms;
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

/// Two shelves side by side in `room`.
void add_gear(Widgets& widgets, const Sheet& sheet, Rect room) {
  const Shop& shop = sheet.campaign.state().shop;
  const float gap = sheet.page.pick(16, 6);
  room.width = (room.width - gap) / 2;
  add_shelf(widgets, sheet, Shelf::equipment, shop.equipment, room);
  add_shelf(widgets, sheet, Shelf::family_modifiers, shop.family_modifiers,
            room.moved({room.width + gap, 0}));
}

void add_cards_for_sale(Widgets& widgets, const Sheet& sheet) {
  const Shop& shop = sheet.campaign.state().shop;
  Widgets cards;
  for (std::size_t index = 0; index < shop.cards.size(); ++index) {
    const CardKind kind = shop.cards[index].kind;
    cards.push_back(for_sale(sheet, fmt::format("Ware {}", index + 1),
                             {Exhibit::CardFace{{.card = {.kind = kind}}}},
                             Buy{Shelf::cards, static_cast<std::uint8_t>(index)},
                             copies_text(sheet.campaign.state(), kind)));
  }
  const Rect body = sheet.body();
  const float gap = cards.size() > 4 ? 14 : sheet.page.pick(44, 30);
  const auto count = static_cast<float>(std::max<std::size_t>(cards.size(), 1));
  const float width = std::min(std::floor((body.width + gap) / count - gap), 160.F);
  add_row(widgets, std::move(cards), body.from_top(sheet.page.pick(112, 114)),
          {width, width * 1.4F}, gap);
  constexpr float price_height = 34;
  for (Widget& card : widgets) {
    card.control = {card.rect.left, card.rect.bottom(), card.rect.width, price_height};
  }
}

Widgets wares(const Sheet& sheet) {
  const Page& page = sheet.page;
  const bool wants_gear = sheet.context.lobby.counter == Counter::gear;
  Widgets widgets;
  if (!page.compact || !wants_gear) {
    add_cards_for_sale(widgets, sheet);
  }
  if (!page.compact || wants_gear) {
    add_gear(widgets, sheet, sheet.band(page.pick(440, 80), page.pick(body_bottom)));
  }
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
  const Page& page = sheet.page;
  const float gap = page.pick(10, 4);
  const Rect body = sheet.band(page.pick(228, 118), page.pick(body_bottom));
  const float width =
      std::min((body.width + gap) / static_cast<float>(used.size()) - gap, page.pick(87, 72));
  Widgets widgets;
  add_row(widgets, std::move(strip), page.line(181, 83),
          {width, page.pick(width / 1.5F, fingertip)}, gap);

  if (!page.compact) {
    widgets.push_back(showing("Chosen Sentry", {Exhibit::CardFace{{campaign.of(chosen), chosen}}}));
    widgets.back().rect = Rect::around(body.from_left(100), {200, 280});
    widgets.back().focusable = false;
  }
  add_row(widgets,
          {upgrade_panel(sheet, chosen), class_panel(sheet, chosen, Branch::first),
           class_panel(sheet, chosen, Branch::second)},
          body.from_right(page.pick(351, body.width / 2)), {page.pick(226, 258), body.height},
          page.pick(12, 7));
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
  add_row(leaf.widgets, {std::move(button)},
          sheet.page.line(footer_line) + glm::vec2(sheet.page.pick(30, 34), 0),
          sheet.page.pick({240, 42}, {200, fingertip}));
  return leaf;
}

Leaf leaf_of(const Sheet& sheet) {
  switch (sheet.context.lobby.counter) {
    case Counter::wares:
    case Counter::gear:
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

Widgets counter_tabs(Lobby lobby, bool compact) {
  lobby.card.reset();
  if (!compact && lobby.counter == Counter::gear) {
    lobby.counter = Counter::wares;
  }
  Widgets tabs{tab("Wares", lobby, &Lobby::counter, Counter::wares),
               tab("Train Sentries", lobby, &Lobby::counter, Counter::sentries),
               tab("Remove a Card", lobby, &Lobby::counter, Counter::removal),
               tab("Belongings", lobby, &Lobby::counter, Counter::belongings)};
  tabs[1].help = "Upgrades and classes, for the sentries that stood on this map";
  tabs.front().preferred = true;
  if (compact) {
    tabs[0].label = "Cards";
    tabs[1].label = "Train";
    tabs[2].label = "Remove";
    tabs.insert(tabs.begin() + 1, tab("Gear", lobby, &Lobby::counter, Counter::gear));
  }
  return tabs;
}

}  // namespace

Widgets shop_page(const Sheet& sheet) {
  const Page& page = sheet.page;
  const Rect footer = sheet.band(page.pick(footer_line), page.pick(footer_line));
  const float shift = page.pick(shop_sign_right - page_margin.roomy, -compact_purse_width - 6) / 2;
  Widgets widgets;
  add_row(widgets, counter_tabs(sheet.context.lobby, page.compact),
          page.line(tabs_line) + glm::vec2(shift, 0), page.pick({149.5F, 36}, {126, fingertip}), 6);
  Leaf leaf = leaf_of(sheet);
  widgets.insert(widgets.end(), leaf.widgets.begin(), leaf.widgets.end());
  add_row(widgets, {{.name = "Menu", .request = Screen::paused}},
          footer.from_left(page.pick(70, 60)), page.pick({140, 38}, {120, fingertip}));
  if (leaf.page_chip) {
    add_row(widgets, {std::move(*leaf.page_chip)}, footer.from_left(page.pick(250, 222)),
            page.pick(footer_button));
  }
  if (sheet.context.lobby.counter != Counter::removal) {
    add_row(widgets, {{.name = "View Deck", .request = ViewCards{}}},
            footer.centre() + glm::vec2(page.pick(0, 34), 0), page.pick(footer_button));
  }
  add_row(widgets,
          {{.name = "Journey On",
            .look = Look::main,
            .request = Proceed{},
            .help = "Leave for the next map. You keep your shards",
            .touch = Touch::confirms}},
          footer.from_right(page.pick(140, 110)), page.pick({240, 46}, {220, fingertip}));
  return widgets;
}

}  // namespace cataclysm::ui
