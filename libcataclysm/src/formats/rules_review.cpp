#include "formats/rules_review.hpp"

#include <map>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/campaign_view.hpp"
#include "cataclysm/decimal.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm::formats {
namespace {

void note_capped_starts(const Rules& rules, std::vector<Diagnostic>& notes) {
  const auto check = [&notes](std::string_view bar, auto start, auto max) {
    if (start > max) {
      notes.push_back({fmt::format("start.{}", bar),
                       fmt::format("{} is more than max.{}, so a run starts with {}",
                                   to_string(start), bar, to_string(max))});
    }
  };
  check("life", rules.start.life, rules.max.life);
  check("mana", rules.start.mana, rules.max.mana);
  check("tower", rules.start.tower, rules.max.tower);
  check("sanity", rules.start.sanity, rules.max.sanity);
}

bool is_of_use_to_any_sentry(const Power& power, const CampaignView& campaign) {
  const std::vector<CampaignRules::Card>& cards = campaign.rules().cards;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (cards[index].sentry && campaign.is_of_use(power, static_cast<CardKind>(index))) {
      return true;
    }
  }
  return false;
}

void note_idle_pieces(const Rules& rules, std::vector<Diagnostic>& notes) {
  const State blank;
  const CampaignView campaign(rules, blank);
  const auto check = [&](std::string_view list, const CampaignRules::Entry& piece) {
    if (!is_of_use_to_any_sentry(piece.power, campaign)) {
      notes.push_back(
          {fmt::format("campaign.{}.{}", list, piece.name), "does nothing for any sentry"});
    }
  };
  for (const CampaignRules::Card& card : campaign.rules().cards) {
    if (card.mutation || (card.aura && !card.aura->conjures)) {
      check("cards", card);
    }
  }
  for (const CampaignRules::Entry& boon : campaign.rules().boons) {
    check("boons", boon);
  }
}

}  // namespace

void check_piece_ids(const Rules& rules) {
  std::map<std::string, std::string> kinds;
  std::vector<Diagnostic> faults;
  for (const Piece& piece : pieces_of(rules)) {
    if (const auto [earlier, is_new] = kinds.emplace(piece.id, piece.kind); !is_new) {
      faults.push_back({piece.id, fmt::format("is both a {} and a {}; give each an id of its own",
                                              earlier->second, piece.kind)});
    }
  }
  if (!faults.empty()) {
    throw InputError(std::move(faults));
  }
}

void note_oddities(const Rules& rules, std::vector<Diagnostic>& notes) {
  note_capped_starts(rules, notes);
  if (rules.campaign) {
    note_idle_pieces(rules, notes);
  }
}

}  // namespace cataclysm::formats
