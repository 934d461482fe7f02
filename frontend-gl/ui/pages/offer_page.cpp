#include <utility>

#include <fmt/core.h>

#include "ui/exhibit.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

std::optional<SentryFigures> figures_on(PlinthId plinth, const Game& game) {
  const std::optional<Sentry>& sentry = game.state().campaign.of(plinth).sentry;
  return sentry ? std::optional(sentry->figures) : std::nullopt;
}

Exhibit exhibit_for(const Sheet& sheet, Choose choice) {
  const CampaignRules& rules = sheet.campaign.rules();
  const Offer& offer = sheet.campaign.state().offer;
  if (!offer.cards.empty()) {
    const CardKind kind = offer.cards[choice.option];
    return {.form = Exhibit::CardFace{{.card = {.kind = kind}}},
            .note = copies_text(sheet.campaign.state(), kind),
            .gone = sheet.game.refusal(choice).has_value()};
  }
  if (!offer.relics.empty()) {
    return {Exhibit::Panel{describe(rules, offer.relics[choice.option])}};
  }
  const Sentry sentry = sheet.campaign.state().of(offer.plinth).sentry.value_or(Sentry{});
  return {Exhibit::Panel{describe(rules, offer.boons[choice.option]),
                         figures_on(offer.plinth, sheet.game),
                         figures_on(offer.plinth, after(sheet.game, choice)),
                         yield_of(sheet.campaign.card(sentry.card))}};
}

void add_options(Widgets& widgets, Widgets options, const Sheet& sheet) {
  const Offer& offer = sheet.campaign.state().offer;
  if (sheet.page.compact) {
    const bool of_cards = !offer.cards.empty();
    add_row(widgets, std::move(options), sheet.page.from_top(of_cards ? 186 : 198),
            of_cards ? glm::vec2(176, 228) : glm::vec2(250, 252), of_cards ? 44 : 14);
  } else if (!offer.boons.empty()) {
    add_row(widgets, std::move(options), sheet.page.from_top(440), {264, 356}, 28);
  } else if (!offer.cards.empty()) {
    add_row(widgets, std::move(options), sheet.page.from_top(384), {250, 350}, 40);
  } else {
    add_row(widgets, std::move(options), sheet.page.from_top(390), {264, 360}, 28);
  }
}

}  // namespace

// No option is preferred, so that a press that was meant for the fight takes none.
Widgets offer_page(const Sheet& sheet) {
  const Offer& offer = sheet.campaign.state().offer;
  Widgets options;
  for (std::size_t index = 0; index < offer.size(); ++index) {
    const Choose choice{static_cast<std::uint8_t>(index)};
    Widget option = showing(fmt::format("Option {}", index + 1), exhibit_for(sheet, choice));
    if (const std::optional<Refusal> refusal = sheet.game.refusal(choice)) {
      option.help = explain(*refusal);
    } else {
      option.request = choice;
      option.touch = Touch::confirms;
    }
    options.push_back(std::move(option));
  }

  Widgets widgets;
  add_options(widgets, std::move(options), sheet);
  Widgets footer{{.name = "View Deck", .request = ViewCards{}}};
  if (!sheet.game.refusal(Decline{})) {
    footer.push_back({.name = "Take None",
                      .request = Decline{},
                      .label = offer.lore > 0 ? fmt::format("Take {} Lore", offer.lore) : "",
                      .help = offer.lore > 0 ? "Lore strengthens every spell and ward" : ""});
  }
  footer.push_back({.name = "Menu", .request = Screen::paused});
  add_row(widgets, std::move(footer), sheet.page.line(footer_line), sheet.page.pick(footer_button),
          28);
  return widgets;
}

}  // namespace cataclysm::ui
