#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ui/exhibit.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

constexpr std::size_t card_columns = 5;
constexpr BySize<std::size_t> cards_on_page{2 * card_columns, card_columns};
constexpr BySize<std::size_t> things_on_page{10, 6};

/// The stretch of a list that the lobby's page shows.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
  std::optional<Widget> page_chip;
};

Stretch stretch_of(std::size_t count, std::size_t items_on_page, Lobby lobby) {
  const std::size_t pages = std::max<std::size_t>((count + items_on_page - 1) / items_on_page, 1);
  const std::size_t page = std::min(lobby.page, pages - 1);
  Stretch stretch{page * items_on_page, std::min((page + 1) * items_on_page, count)};
  if (pages > 1) {
    lobby.page = (page + 1) % pages;
    stretch.page_chip = Widget{.name = "Page",
                               .look = Look::chip,
                               .request = std::move(lobby),
                               .value = fmt::format("{} of {}", page + 1, pages)};
  }
  return stretch;
}

Widgets closed_by_footer(Widgets widgets, Leaf leaf, const Page& page) {
  widgets.insert(widgets.end(), leaf.widgets.begin(), leaf.widgets.end());
  Widgets footer{{.name = "Back", .request = AppRequest::back, .preferred = true}};
  if (leaf.page_chip) {
    footer.push_back(std::move(*leaf.page_chip));
  }
  add_row(widgets, std::move(footer), page.line(footer_line), page.pick(footer_button), 28);
  return widgets;
}

Widget pile_tab(const Sheet& sheet, std::optional<Pile> pile) {
  constexpr EnumArray<Pile, const char*> names{{"Draw Pile", "Hand", "Discards", "Exhausted"}};
  Widget widget = tab(pile ? names[*pile] : "Deck", sheet.context.lobby, &Lobby::pile, pile);
  widget.value =
      std::to_string(pile ? sheet.campaign.count(*pile) : sheet.campaign.state().deck.size());
  widget.preferred = widget.lit;
  return widget;
}

Widgets worn_slots(const CampaignView& campaign) {
  Widgets slots;
  for (const Slot slot : all_of<Slot>()) {
    std::vector<Described> worn;
    for (const EquipmentKind piece : campaign.state().equipment) {
      if (campaign.is_worn(piece) && campaign.rules().of(piece).slot == slot) {
        worn.push_back(describe(campaign.rules(), piece));
      }
    }
    const std::size_t filled = worn.size();
    worn.resize(places_for(slot), {.subject = Subject::symbol,
                                   .id = fmt::format("{}_slot", key_of(slot)),
                                   .title = "No " + title_case(key_of(slot)),
                                   .text = {"The pedlar sells them."}});
    for (std::size_t place = 0; place < worn.size(); ++place) {
      slots.push_back(
          showing(fmt::format("Slot {}", slots.size() + 1), {.form = Exhibit::Row{worn[place]},
                                                             .heading = slots.empty() ? "WORN" : "",
                                                             .gone = place >= filled}));
    }
  }
  return slots;
}

/// What wearing a spare piece would take off, or why it cannot be put on.
std::string help_for(const Sheet& sheet, Wear order) {
  if (sheet.game.refusal(order)) {
    return "Equipment is changed by day, or at the shop";
  }
  const Game changed = after(sheet.game, order);
  for (const EquipmentKind piece : sheet.campaign.state().equipment) {
    if (sheet.campaign.is_worn(piece) && !changed.campaign().value().is_worn(piece)) {
      return "Wear it in place of " + title_of(sheet.campaign.rules().of(piece));
    }
  }
  return "Wear it";
}

/// A thing that is owned.
struct Kept {
  Described piece;
  std::optional<Wear> order;
  bool is_worn = false;
};

/// A compact page has no slots, and so lists what is worn first.
std::vector<Kept> kept_things(const CampaignView& campaign, bool with_worn) {
  const CampaignRules& rules = campaign.rules();
  std::vector<Kept> things;
  for (const EquipmentKind piece : campaign.state().equipment) {
    if (!campaign.is_worn(piece)) {
      things.push_back({describe(rules, piece), Wear{piece}});
    } else if (with_worn) {
      things.insert(things.begin(), {.piece = describe(rules, piece), .is_worn = true});
    }
  }
  const CampaignRules::Entry& passive = campaign.hero().passive;
  things.push_back({{Subject::symbol, "level", title_of(passive), "Passive",
                     rules_text(passive.power, Holder::run)}});
  for (const RelicKind relic : campaign.state().relics) {
    things.push_back({describe(rules, relic)});
  }
  for (const FamilyModifierKind modifier : campaign.state().family_modifiers) {
    things.push_back({describe(rules, modifier)});
  }
  return things;
}

}  // namespace

Leaf leaf_of_cards(const Sheet& sheet, std::span<const Stack> stacks,
                   const std::function<void(Widget&, const Stack&)>& adapt) {
  constexpr std::size_t columns = card_columns;
  const Page& page = sheet.page;
  const glm::vec2 size = page.pick({159, 223}, {150, 236});
  const float gap = page.pick(20, 2);
  const Stretch stretch = stretch_of(stacks.size(), page.pick(cards_on_page), sheet.context.lobby);
  const bool one_row = stacks.size() <= columns || page.compact;
  Leaf leaf{.page_chip = stretch.page_chip};
  float y = one_row ? sheet.body().centre().y : sheet.body().top + size.y / 2;
  for (std::size_t first = stretch.first; first < stretch.end; first += columns) {
    Widgets row;
    for (std::size_t index = first; index < std::min(first + columns, stretch.end); ++index) {
      row.push_back(showing(fmt::format("Card {}", index + 1), {Exhibit::CardFace{stacks[index]}}));
      adapt(row.back(), stacks[index]);
    }
    add_row(leaf.widgets, std::move(row), {page.centre().x, y}, size, gap + 6);
    y += size.y + gap;
  }
  return leaf;
}

Leaf leaf_of_belongings(const Sheet& sheet) {
  const Page& page = sheet.page;
  const glm::vec2 size = page.pick({452, 60}, {391, 82});
  const glm::vec2 pitch = page.pick({468, 66}, {397, 88});
  const std::vector<Kept> things = kept_things(sheet.campaign, page.compact);
  const Stretch stretch = stretch_of(things.size(), page.pick(things_on_page), sheet.context.lobby);
  Leaf leaf{.page_chip = stretch.page_chip};
  if (!page.compact) {
    add_row(leaf.widgets, worn_slots(sheet.campaign), sheet.body().from_top(62), {296, 84});
  }
  const Rect room = sheet.body().moved({0, page.pick(142, 0)});
  for (std::size_t index = stretch.first; index < stretch.end; ++index) {
    const Kept& thing = things[index];
    const std::size_t place = index - stretch.first;
    const bool wearable =
        thing.order && !sheet.context.viewing && !sheet.game.refusal(*thing.order);
    const std::string_view worn = thing.is_worn ? "Worn" : "";
    const std::string_view spare = wearable ? "Wear" : "Spare";
    Widget row = showing(fmt::format("Kept {}", index + 1),
                         {.form = Exhibit::Row{thing.piece},
                          .heading = place == 0 && !page.compact ? "IN YOUR KEEPING" : "",
                          .note = std::string(thing.order ? spare : worn)});
    row.rect =
        Rect{room.left, room.top, size.x, size.y}.moved(glm::vec2(place % 2, place / 2) * pitch);
    if (thing.order) {
      row.help = help_for(sheet, *thing.order);
      if (wearable) {
        row.request = *thing.order;
        row.touch = Touch::confirms;
      }
    }
    leaf.widgets.push_back(std::move(row));
  }
  return leaf;
}

Widgets cards_page(const Sheet& sheet) {
  Widgets tabs{pile_tab(sheet, std::nullopt)};
  for (const Pile pile : all_of<Pile>()) {
    tabs.push_back(pile_tab(sheet, pile));
  }
  Widgets widgets;
  add_row(widgets, std::move(tabs), sheet.page.line(tabs_line),
          sheet.page.pick({172, 36}, {152, fingertip}), 6);
  const std::vector<Stack> stacks = stacks_of(sheet.campaign, sheet.context.lobby.pile);
  return closed_by_footer(
      std::move(widgets),
      leaf_of_cards(sheet, stacks, [](Widget& /*card*/, const Stack& /*stack*/) {}), sheet.page);
}

Widgets belongings_page(const Sheet& sheet) {
  return closed_by_footer({}, leaf_of_belongings(sheet), sheet.page);
}

}  // namespace cataclysm::ui
