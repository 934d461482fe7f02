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

/// How a row of options is set.
struct Spread {
  float line;
  glm::vec2 size;
  float gap;
};

Spread spread_for(const Offer& offer, const Page& page) {
  constexpr BySize<Spread> cards{{384, {250, 350}, 40}, {186, {176, 228}, 44}};
  constexpr BySize<Spread> relics{{390, {264, 360}, 28}, {198, {250, 252}, 14}};
  // A roomy page has the plan of the field above them.
  constexpr BySize<Spread> boons{{440, {264, 356}, 28}, relics.compact};
  if (!offer.cards.empty()) {
    return page.pick(cards);
  }
  return page.pick(offer.boons.empty() ? relics : boons);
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
  const Spread spread = spread_for(offer, sheet.page);
  add_row(widgets, std::move(options), sheet.page.from_top(spread.line), spread.size, spread.gap);
  Widgets footer{{.name = "View Deck", .request = ViewCards{}}};
  if (!sheet.game.refusal(Decline{})) {
    footer.push_back({.name = "Take None",
                      .request = Decline{},
                      .label = offer.lore > 0 ? fmt::format("Take {} Lore", offer.lore) : "",
                      .help = offer.lore > 0 ? "Lore strengthens every spell and ward" : "",
                      .touch = Touch::confirms});
  }
  footer.push_back({.name = "Menu", .request = Screen::paused});
  add_row(widgets, std::move(footer), sheet.page.line(footer_line), sheet.page.pick(footer_button),
          28);
  return widgets;
}

}  // namespace cataclysm::ui
