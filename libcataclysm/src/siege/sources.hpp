#pragma once

#include <cstddef>
#include <cstdint>

#include "model/world.hpp"
#include "siege/plinths.hpp"

namespace cataclysm::siege {

/// The kinds of thing that hold powers. Percentages from one kind add, and kinds multiply.
enum class Source : std::uint8_t {
  card,
  sentry_class,
  upgrade,
  boon,
  mutation,
  aura,
  relic,
  equipment,
  family_modifier,
  hero,
  training,
  map
};

inline constexpr std::size_t source_count = index_of(Source::map) + 1;

/// The latest of each slot are worn.
template <class Visit>
void for_each_worn(const Rules& rules, const Campaign& campaign, Visit visit_piece) {
  EnumArray<Slot, std::size_t> worn;
  for (std::size_t place = campaign.equipment.size(); place > 0; --place) {
    const EquipmentKind piece = campaign.equipment[place - 1];
    const Slot slot = rules.of(piece).slot;
    if (worn[slot]++ < places_for(slot)) {
      visit_piece(piece);
    }
  }
}

// Each of the walks below calls `visit(source, power)`.

/// What the wizard is and owns, and where the run has got to.
template <class Visit>
void for_each_run_power(const Rules& rules, const Campaign& campaign, Visit visit) {
  const CampaignRules::Hero& hero = rules.of(rules.campaign->hero);
  visit(Source::hero, hero.power);
  visit(Source::hero, hero.passive.power);
  visit(Source::map, rules.of(campaign.map).power);
  for (const RelicKind relic : campaign.relics) {
    visit(Source::relic, rules.of(relic).power);
  }
  for_each_worn(rules, campaign,
                [&](EquipmentKind piece) { visit(Source::equipment, rules.of(piece).power); });
  for (const FamilyModifierKind modifier : campaign.family_modifiers) {
    visit(Source::family_modifier, rules.of(modifier).power);
  }
}

/// What a sentry card carries with it.
template <class Visit>
void for_each_card_power(const Rules& rules, const DeckCard& card, Visit visit) {
  const CampaignRules::Card& kind = rules.of(card.kind);
  visit(Source::card, kind.power);
  if (card.branch) {
    visit(Source::sentry_class, kind.sentry->of(*card.branch).power);
  }
  for (std::int32_t rank = 0; rank < card.rank; ++rank) {
    visit(Source::upgrade, rules.campaign->shop.upgrade);
  }
  for (const CardKind mutation : card.mutations) {
    visit(Source::mutation, rules.of(mutation).power);
  }
}

/// A standing sentry's card and boons.
template <class Visit>
void for_each_own_power(const Rules& rules, const Campaign& campaign, const Sentry& sentry,
                        Visit visit) {
  for_each_card_power(rules, campaign.of(sentry.card), visit);
  for (const BoonKind boon : sentry.boons) {
    visit(Source::boon, rules.of(boon).power);
  }
}

/// Those of the sentry on `plinth`, and of the auras over it, that suit its family.
template <class Visit>
void for_each_local_power(const Rules& rules, const Campaign& campaign, const Plinth& plinth,
                          Visit visit) {
  const Family family = sentry_rules(rules, campaign, *plinth.sentry).family;
  const auto if_suited = [&](Source source, const Power& power) {
    if (power.suits(family)) {
      visit(source, power);
    }
  };
  for_each_own_power(rules, campaign, *plinth.sentry, if_suited);
  for (const ActiveAura& aura : campaign.auras) {
    if (span_of(rules, campaign, aura.kind, aura.plinth).holds(plinth.x)) {
      if_suited(Source::aura, rules.of(aura.kind).power);
    }
  }
}

/// The run's powers that suit a family.
template <class Visit>
void for_each_family_power(const Rules& rules, const Campaign& campaign, Family family,
                           Visit visit) {
  for_each_run_power(rules, campaign, [&](Source source, const Power& power) {
    if (power.suits(family)) {
      visit(source, power);
    }
  });
}

}  // namespace cataclysm::siege
