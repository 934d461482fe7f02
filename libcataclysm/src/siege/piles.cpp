#include "siege/piles.hpp"

#include <algorithm>
#include <cstdint>

#include "cataclysm/random.hpp"

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"

namespace cataclysm::siege {
namespace {

/// Takes one of the draw pile's cards that `is_wanted`, at random. Returns whether there was one.
template <class IsWanted>
bool draw_one(const model::World& world, IsWanted is_wanted) {
  State& state = world.state;
  Campaign& campaign = state.campaign;
  BoundedVector<CardId, Campaign::max_cards> candidates;
  for (std::size_t index = 0; index < campaign.deck.size(); ++index) {
    if (campaign.deck[index].pile == Pile::draw && is_wanted(campaign.deck[index])) {
      candidates.push_back(static_cast<CardId>(index));
    }
  }
  if (candidates.empty() || count_in(campaign, Pile::hand) >= Campaign::max_hand) {
    return false;
  }
  campaign.draws = saturating_sum(campaign.draws, 1);
  RandomStream random(state.seed, Purpose::draws, state.day, campaign.draws);
  const CardId card = candidates[random.pick(candidates.size())];
  campaign.of(card).pile = Pile::hand;
  world.emit([&] { return CardDrawn{card, campaign.of(card).kind}; });
  return true;
}

bool draw_any(const model::World& world) {
  Campaign& campaign = world.state.campaign;
  if (count_in(campaign, Pile::draw) == 0 && count_in(campaign, Pile::discard) > 0) {
    move_pile(campaign, Pile::discard, Pile::draw);
    world.emit([] { return Reshuffled{}; });
  }
  return draw_one(world, [](const DeckCard& /*card*/) { return true; });
}

/// The first `sentries` of the draws are sentry cards, as far as there are any.
void deal(const model::World& world, CampaignRules::Turn turn, std::int32_t sentries) {
  const auto is_sentry = [&](const DeckCard& card) {
    return world.rules.of(card.kind).sentry.has_value();
  };
  const std::int32_t draws = model::count_with(world.state.bonuses, Stat::draws, turn.draws);
  std::int32_t drawn = 0;
  while (drawn < sentries && draw_one(world, is_sentry)) {
    ++drawn;
  }
  while (drawn < draws && draw_any(world)) {
    ++drawn;
  }
  world.state.campaign.plays = model::count_with(world.state.bonuses, Stat::plays, turn.plays);
}

}  // namespace

std::size_t count_in(const Campaign& campaign, Pile pile) {
  const auto is_there = [pile](const DeckCard& card) { return card.pile == pile; };
  return static_cast<std::size_t>(
      std::count_if(campaign.deck.begin(), campaign.deck.end(), is_there));
}

void move_pile(Campaign& campaign, Pile from, Pile to) {
  for (DeckCard& card : campaign.deck) {
    if (card.pile == from) {
      card.pile = to;
    }
  }
}

void deal_dusk(const model::World& world) {
  const CampaignRules::Turns& turns = world.rules.campaign->turns;
  if (world.state.campaign.settled) {
    deal(world, turns.dusk, 0);
    return;
  }
  world.state.campaign.settled = true;
  deal(world, {turns.dusk.draws, turns.first_dusk_plays}, turns.first_dusk_sentries);
}

void deal_lull(const model::World& world) {
  deal(world, world.rules.campaign->turns.lull, 0);
}

void gain_card(const model::World& world, CardKind kind) {
  world.state.campaign.deck.push_back({.kind = kind});
  world.emit([kind] { return CardGained{kind}; });
}

}  // namespace cataclysm::siege
