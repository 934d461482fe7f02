#include "ui/exhibit.hpp"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

bool alike(const DeckCard& a, const DeckCard& b) {
  return a.kind == b.kind && a.rank == b.rank && a.branch == b.branch &&
         std::equal(a.mutations.begin(), a.mutations.end(), b.mutations.begin(), b.mutations.end());
}

Described described(Subject subject, const CampaignRules::Entry& entry, std::string kind,
                    Holder holder) {
  return {subject, entry.name, title_of(entry), std::move(kind), rules_text(entry.power, holder)};
}

}  // namespace

Widget showing(std::string name, Exhibit exhibit) {
  return {.name = std::move(name),
          .look = Look::exhibit,
          .exhibit = std::make_shared<const Exhibit>(std::move(exhibit))};
}

std::vector<Stack> stacks_of(const CampaignView& campaign, std::optional<Pile> pile) {
  std::vector<Stack> stacks;
  const auto& deck = campaign.state().deck;
  for (std::size_t index = 0; index < deck.size(); ++index) {
    const DeckCard& card = deck[index];
    if (pile && card.pile != *pile) {
      continue;
    }
    const auto same = std::find_if(stacks.begin(), stacks.end(),
                                   [&card](const Stack& stack) { return alike(stack.card, card); });
    if (same == stacks.end()) {
      stacks.push_back({card, static_cast<CardId>(index)});
    } else {
      ++same->copies;
    }
  }
  const auto order = [&campaign](const Stack& stack) {
    return std::tuple(campaign.card(stack.first).type(), stack.card.kind, stack.first);
  };
  std::sort(stacks.begin(), stacks.end(),
            [&order](const Stack& a, const Stack& b) { return order(a) < order(b); });
  return stacks;
}

Described describe(const CampaignRules& rules, BoonKind boon) {
  return described(Subject::boon, rules.of(boon), "Boon", Holder::sentry);
}

Described describe(const CampaignRules& rules, RelicKind relic) {
  return described(Subject::relic, rules.of(relic), "Relic", Holder::run);
}

Described describe(const CampaignRules& rules, EquipmentKind piece) {
  return described(Subject::equipment, rules.of(piece), title_case(key_of(rules.of(piece).slot)),
                   Holder::run);
}

Described describe(const CampaignRules& rules, FamilyModifierKind modifier) {
  return described(Subject::family_modifier, rules.of(modifier), "Modifier", Holder::run);
}

std::string summary_of(const Described& piece) {
  std::string summary = piece.title + ":";
  for (const std::string& sentence : piece.text) {
    summary += " " + sentence;
  }
  return summary;
}

std::string copies_text(const Campaign& campaign, CardKind kind) {
  const auto copies = std::count_if(campaign.deck.begin(), campaign.deck.end(),
                                    [kind](const DeckCard& card) { return card.kind == kind; });
  return copies == 0 ? "None in your deck" : fmt::format("{} in your deck", copies);
}

Game after(Game game, const Command& command) {
  game.apply(command);
  return game;
}

Yield yield_of(const CampaignRules::Card& card) {
  const std::vector<Effect>& effects = card.power.effects[Trigger::fire];
  if (!card.sentry || !card.sentry->pulses || effects.size() != 1) {
    return Yield::damage;
  }
  switch (effects.front().kind) {
    case EffectKind::ward:
      return Yield::ward;
    case EffectKind::mana:
      return Yield::mana;
    default:
      return Yield::damage;
  }
}

}  // namespace cataclysm::ui
