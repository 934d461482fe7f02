#include "siege/plays.hpp"

#include <algorithm>

#include "model/refuse.hpp"
#include "siege/figures.hpp"
#include "siege/plinths.hpp"

namespace cataclysm::siege {
namespace {

/// A conjured plinth keeps this far from any other.
constexpr Length elbow_room = Length::whole(1);

Length middle_of(Span span) {
  return Length::from_raw((span.from + span.to).raw() / 2);
}

std::optional<Refusal> mutation_refusal(const Rules& rules, const Campaign& campaign,
                                        const Power& power, const Plinth& plinth) {
  if (!plinth.sentry) {
    return Refusal::no_sentry;
  }
  if (!is_of_use(power, sentry_rules(rules, campaign, *plinth.sentry))) {
    return Refusal::of_no_use;
  }
  return model::refuse_if(campaign.of(plinth.sentry->card).mutations.full(),
                          Refusal::fully_mutated);
}

bool has_room_for_plinth(const Rules& rules, const Campaign& campaign, Length x) {
  const auto is_near = [x](const Plinth& plinth) { return abs(plinth.x - x) < elbow_room; };
  return !campaign.plinths.full() && abs(x) > rules.field.tower_radius &&
         std::none_of(campaign.plinths.begin(), campaign.plinths.end(), is_near);
}

bool has_room_for_aura(const Rules& rules, const Campaign& campaign, CardKind kind,
                       PlinthId plinth) {
  if (campaign.auras.full() || campaign.of(plinth).nights_left > 0) {
    return false;
  }
  return !rules.of(kind).aura->conjures ||
         has_room_for_plinth(rules, campaign, middle_of(span_of(rules, campaign, kind, plinth)));
}

void raise_sentry(Campaign& campaign, PlayCard play) {
  campaign.of(play.plinth).sentry = Sentry{.card = play.card};
  campaign.of(play.card).pile = Pile::exhaust;
  campaign.of(play.card).used = true;
}

void mutate(const Rules& rules, Campaign& campaign, PlayCard play) {
  DeckCard& card = campaign.of(play.card);
  campaign.of(campaign.of(play.plinth).sentry->card).mutations.push_back(card.kind);
  card.pile = rules.of(card.kind).mutation->lasts > Lasts::night ? Pile::exhaust : Pile::discard;
}

void spread_aura(const Rules& rules, Campaign& campaign, PlayCard play) {
  DeckCard& card = campaign.of(play.card);
  const CampaignRules::Aura& aura = *rules.of(card.kind).aura;
  campaign.auras.push_back({card.kind, play.plinth, aura.nights});
  if (aura.conjures) {
    const Length x = middle_of(span_of(rules, campaign, card.kind, play.plinth));
    campaign.plinths.push_back({.x = x, .nights_left = aura.nights});
  }
  card.pile = Pile::discard;
}

}  // namespace

std::optional<Refusal> turn_refusal(const State& state) {
  if (!state.campaign.offer.empty()) {
    return Refusal::choice_pending;
  }
  return model::refuse_if(state.phase != Phase::dusk && state.phase != Phase::lull,
                          Refusal::not_now);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, PlayCard play) {
  const Campaign& campaign = state.campaign;
  if (const std::optional<Refusal> refusal = turn_refusal(state)) {
    return refusal;
  }
  if (index_of(play.card) >= campaign.deck.size() ||
      index_of(play.plinth) >= campaign.plinths.size()) {
    return Refusal::no_such_thing;
  }
  const DeckCard& card = campaign.of(play.card);
  if (card.pile != Pile::hand) {
    return Refusal::not_in_hand;
  }
  if (campaign.plays == 0) {
    return Refusal::no_plays;
  }
  const CampaignRules::Card& kind = rules.of(card.kind);
  const Plinth& plinth = campaign.of(play.plinth);
  if (kind.sentry) {
    return model::refuse_if(plinth.sentry.has_value(), Refusal::plinth_taken);
  }
  if (kind.mutation) {
    return mutation_refusal(rules, campaign, kind.power, plinth);
  }
  return model::refuse_if(!has_room_for_aura(rules, campaign, card.kind, play.plinth),
                          Refusal::no_room);
}

void carry_out(const model::World& world, PlayCard play) {
  Campaign& campaign = world.state.campaign;
  const CardKind kind = campaign.of(play.card).kind;
  --campaign.plays;
  switch (world.rules.of(kind).type()) {
    case CardType::sentry:
      raise_sentry(campaign, play);
      break;
    case CardType::mutation:
      mutate(world.rules, campaign, play);
      break;
    case CardType::aura:
      spread_aura(world.rules, campaign, play);
      break;
  }
  refresh(world);
  world.emit([&] { return CardPlayed{kind, play.plinth}; });
}

}  // namespace cataclysm::siege
