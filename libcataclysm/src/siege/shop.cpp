#include "siege/shop.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>

#include "cataclysm/overloaded.hpp"

#include "core/arithmetic.hpp"
#include "model/limits.hpp"
#include "model/refuse.hpp"
#include "siege/figures.hpp"
#include "siege/lottery.hpp"
#include "siege/piles.hpp"
#include "siege/sources.hpp"

namespace cataclysm::siege {
namespace {

/// Returns `use(wares)` for the wares on one shelf.
template <class AnyShop, class Use>
auto with_shelf(AnyShop& shop, Shelf shelf, Use use) {
  if (shelf == Shelf::cards) {
    return use(shop.cards);
  }
  return shelf == Shelf::equipment ? use(shop.equipment) : use(shop.family_modifiers);
}

bool owns(const Campaign& campaign, CardId card) {
  return index_of(card) < campaign.deck.size();
}

std::int32_t list_price(const Rules& rules, const Campaign& campaign, const Command& command) {
  const CampaignRules::Shop& shop = rules.campaign->shop;
  const Overloaded price{
      [&](Buy order) {
        return with_shelf(campaign.shop, order.shelf, [&](const auto& wares) {
          return order.ware < wares.size() ? rules.of(wares[order.ware].kind).price : 0;
        });
      },
      [&](UpgradeCard order) {
        return owns(campaign, order.card) ? grown(shop.upgrade_price, shop.upgrade_price_step,
                                                  campaign.of(order.card).rank)
                                          : 0;
      },
      [&](ChooseClass /*order*/) { return shop.class_price; },
      [&](RemoveCard /*order*/) {
        return grown(shop.removal_price, shop.removal_price_step, campaign.removals);
      },
      [](const auto& /*free*/) { return 0; },
  };
  return std::visit(price, command);
}

std::optional<Refusal> price_refusal(const Rules& rules, const State& state, const Command& order) {
  return model::refuse_if(state.campaign.shards < price_of(rules, state, order),
                          Refusal::short_of_shards);
}

/// Why the shop will do nothing to a card.
std::optional<Refusal> card_refusal(const State& state, CardId card) {
  if (state.phase != Phase::shop) {
    return Refusal::not_now;
  }
  return model::refuse_if(!owns(state.campaign, card), Refusal::no_such_thing);
}

/// Why it will not improve one.
std::optional<Refusal> improvement_refusal(const State& state, CardId card) {
  if (const std::optional<Refusal> refusal = card_refusal(state, card)) {
    return refusal;
  }
  return model::refuse_if(!state.campaign.of(card).used, Refusal::not_used);
}

std::optional<Refusal> room_refusal(const Campaign& campaign, Shelf shelf) {
  if (shelf == Shelf::cards) {
    return model::refuse_if(campaign.deck.full(), Refusal::deck_full);
  }
  const bool full =
      shelf == Shelf::equipment ? campaign.equipment.full() : campaign.family_modifiers.full();
  return model::refuse_if(full, Refusal::no_room);
}

void pay_for(const model::World& world, const Command& order) {
  const std::int32_t price = price_of(world.rules, world.state, order);
  world.state.campaign.shards -= price;
  world.emit([price] { return ShardsSpent{price}; });
}

void gain(const model::World& world, CardKind card) {
  gain_card(world, card);
}

void gain(const model::World& world, EquipmentKind piece) {
  world.state.campaign.equipment.push_back(piece);
  world.emit([piece] { return EquipmentGained{piece}; });
}

void gain(const model::World& world, FamilyModifierKind modifier) {
  world.state.campaign.family_modifiers.push_back(modifier);
  world.emit([modifier] { return FamilyModifierGained{modifier}; });
}

}  // namespace

void stock_shop(const model::World& world) {
  const State& state = world.state;
  const CampaignRules::Shop& rules = world.rules.campaign->shop;
  const auto is_owned = [&state](EquipmentKind piece) {
    return state.campaign.equipment.contains(piece);
  };
  const auto fill = [&state](Shelf shelf, auto lottery, auto& wares, std::int32_t count) {
    RandomStream random(state.seed, Purpose::shop, state.day, static_cast<std::int32_t>(shelf));
    lottery.deal(wares, count, random);
  };
  Shop shop;
  fill(Shelf::cards, supply_of<CardKind>(world), shop.cards, rules.cards);
  fill(Shelf::equipment, supply_of<EquipmentKind>(world, is_owned), shop.equipment,
       rules.equipment);
  fill(Shelf::family_modifiers, supply_of<FamilyModifierKind>(world), shop.family_modifiers,
       rules.family_modifiers);
  world.state.campaign.shop = shop;
  world.emit([&] { return ShopOpened{shop}; });
}

std::int32_t price_of(const Rules& rules, const State& state, const Command& command) {
  const std::int32_t price = std::min(list_price(rules, state.campaign, command), model::max_count);
  return rounded(with_percent(Amount::whole(price), state.bonuses.run[Stat::prices]));
}

bool is_worn(const Rules& rules, const Campaign& campaign, EquipmentKind piece) {
  bool worn = false;
  for_each_worn(rules, campaign, [&](EquipmentKind other) { worn = worn || other == piece; });
  return worn;
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Buy order) {
  if (state.phase != Phase::shop) {
    return Refusal::not_now;
  }
  const auto ware_refusal = [order](const auto& wares) -> std::optional<Refusal> {
    if (order.ware >= wares.size()) {
      return Refusal::no_such_thing;
    }
    return model::refuse_if(wares[order.ware].sold, Refusal::sold_out);
  };
  if (const std::optional<Refusal> refusal =
          with_shelf(state.campaign.shop, order.shelf, ware_refusal)) {
    return refusal;
  }
  if (order.shelf == Shelf::equipment &&
      state.campaign.equipment.contains(state.campaign.shop.equipment[order.ware].kind)) {
    return Refusal::sold_out;
  }
  if (const std::optional<Refusal> refusal = room_refusal(state.campaign, order.shelf)) {
    return refusal;
  }
  return price_refusal(rules, state, order);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, UpgradeCard order) {
  if (const std::optional<Refusal> refusal = improvement_refusal(state, order.card)) {
    return refusal;
  }
  if (state.campaign.of(order.card).rank >= rules.campaign->shop.max_rank) {
    return Refusal::highest_rank;
  }
  return price_refusal(rules, state, order);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, ChooseClass order) {
  if (const std::optional<Refusal> refusal = improvement_refusal(state, order.card)) {
    return refusal;
  }
  if (state.campaign.of(order.card).branch) {
    return Refusal::has_class;
  }
  return price_refusal(rules, state, order);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, RemoveCard order) {
  if (const std::optional<Refusal> refusal = card_refusal(state, order.card)) {
    return refusal;
  }
  if (std::cmp_less_equal(state.campaign.deck.size(), rules.campaign->shop.smallest_deck)) {
    return Refusal::deck_too_small;
  }
  return price_refusal(rules, state, order);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Wear order) {
  if (state.phase != Phase::day && state.phase != Phase::shop) {
    return Refusal::not_now;
  }
  if (!state.campaign.equipment.contains(order.piece)) {
    return Refusal::no_such_thing;
  }
  return model::refuse_if(is_worn(rules, state.campaign, order.piece), Refusal::already_worn);
}

void carry_out(const model::World& world, Buy order) {
  pay_for(world, order);
  with_shelf(world.state.campaign.shop, order.shelf, [&](auto& wares) {
    wares[order.ware].sold = true;
    gain(world, wares[order.ware].kind);
  });
  refresh(world);
}

void carry_out(const model::World& world, UpgradeCard order) {
  pay_for(world, order);
  DeckCard& card = world.state.campaign.of(order.card);
  ++card.rank;
  world.emit([&] { return CardUpgraded{card.kind, card.rank}; });
}

void carry_out(const model::World& world, ChooseClass order) {
  pay_for(world, order);
  DeckCard& card = world.state.campaign.of(order.card);
  card.branch = order.branch;
  world.emit([&] { return ClassChosen{card.kind, order.branch}; });
}

// No sentry stands while the shop is open, so none is left with another card's id.
void carry_out(const model::World& world, RemoveCard order) {
  pay_for(world, order);
  Campaign& campaign = world.state.campaign;
  world.emit([&] { return CardRemoved{campaign.of(order.card).kind}; });
  campaign.deck.erase(index_of(order.card));
  campaign.removals = saturating_sum(campaign.removals, 1);
}

void carry_out(const model::World& world, Wear order) {
  auto& owned = world.state.campaign.equipment;
  EquipmentKind* const piece = std::find(owned.begin(), owned.end(), order.piece);
  std::rotate(piece, piece + 1, owned.end());
  refresh(world);
  world.emit([order] { return EquipmentWorn{order.piece}; });
}

}  // namespace cataclysm::siege
