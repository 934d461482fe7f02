#include "siege/offers.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "model/refuse.hpp"
#include "siege/figures.hpp"
#include "siege/lottery.hpp"
#include "siege/piles.hpp"
#include "siege/plinths.hpp"

namespace cataclysm::siege {
namespace {

constexpr auto full_offer = static_cast<std::int32_t>(Offer::max_options);

bool present(const model::World& world, const Offer& offer) {
  if (offer.empty()) {
    return false;
  }
  world.state.campaign.offer = offer;
  world.emit([&] { return Offered{offer}; });
  return true;
}

Offer boons_for(const model::World& world, PlinthId plinth, const Sentry& sentry) {
  const State& state = world.state;
  const CampaignRules::Sentry& kind = sentry_rules(world.rules, state.campaign, sentry);
  Lottery<BoonKind> boons(world.rules, [&kind](BoonKind /*kind*/, const CampaignRules::Boon& boon) {
    return is_of_use(boon.power, kind) ? boon.weight : Weight{};
  });
  const std::size_t stream = index_of(plinth) * Sentry::max_boons + sentry.boons.size();
  RandomStream random(state.seed, Purpose::boons, state.day, static_cast<std::int32_t>(stream));
  Offer offer{.plinth = plinth};
  boons.deal(offer.boons, full_offer, random);
  return offer;
}

/// A day's offers of cards, each with a random stream of its own.
enum class OfferedAt : std::uint8_t { dawn, ladder };

Offer cards_on_offer(const model::World& world, OfferedAt occasion) {
  RandomStream random(world.state.seed, Purpose::card_offers, world.state.day,
                      static_cast<std::int32_t>(occasion));
  Offer offer;
  supply_of<CardKind>(world).deal(offer.cards, full_offer, random);
  return offer;
}

Offer relics_on_offer(const model::World& world, std::int32_t count) {
  RandomStream random(world.state.seed, Purpose::relic_offers, world.state.day);
  const auto is_owned = [&world](RelicKind relic) {
    return world.state.campaign.relics.contains(relic);
  };
  Offer offer;
  supply_of<RelicKind>(world, is_owned).deal(offer.relics, count, random);
  return offer;
}

}  // namespace

bool offer_boons(const model::World& world) {
  bool offered = false;
  for_each_sentry(world.state.campaign, [&](PlinthId plinth, const Sentry& sentry) {
    if (!offered && sentry.boons_owed() > 0) {
      offered = present(world, boons_for(world, plinth, sentry));
    }
  });
  return offered;
}

bool offer_spoils(const model::World& world) {
  Spoils& spoils = world.state.campaign.spoils;
  if (std::exchange(spoils.card, false) && present(world, cards_on_offer(world, OfferedAt::dawn))) {
    return true;
  }
  return spoils.relics > 0 &&
         present(world, relics_on_offer(world, std::exchange(spoils.relics, 0)));
}

bool offer_ladder_cards(const model::World& world, std::int32_t lore) {
  Offer offer = cards_on_offer(world, OfferedAt::ladder);
  offer.lore = lore;
  return present(world, offer);
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, Choose choice) {
  const Offer& offer = state.campaign.offer;
  if (offer.empty()) {
    return Refusal::not_now;
  }
  if (choice.option >= offer.size()) {
    return Refusal::no_such_thing;
  }
  return model::refuse_if(!offer.cards.empty() && state.campaign.deck.full(), Refusal::deck_full);
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, Decline /*none*/) {
  const Offer& offer = state.campaign.offer;
  if (offer.empty()) {
    return Refusal::not_now;
  }
  return model::refuse_if(!offer.boons.empty(), Refusal::must_choose);
}

void carry_out(const model::World& world, Choose choice) {
  Campaign& campaign = world.state.campaign;
  const Offer offer = std::exchange(campaign.offer, {});
  if (!offer.cards.empty()) {
    gain_card(world, offer.cards[choice.option]);
    return;
  }
  if (!offer.boons.empty()) {
    const BoonKind boon = offer.boons[choice.option];
    campaign.of(offer.plinth).sentry->boons.push_back(boon);
    world.emit([&] { return BoonChosen{offer.plinth, boon}; });
  } else {
    const RelicKind relic = offer.relics[choice.option];
    campaign.relics.push_back(relic);
    world.emit([relic] { return RelicGained{relic}; });
  }
  refresh(world);
}

void carry_out(const model::World& world, Decline /*none*/) {
  const Offer offer = std::exchange(world.state.campaign.offer, {});
  world.emit([&] { return OfferDeclined{offer.lore}; });
}

}  // namespace cataclysm::siege
