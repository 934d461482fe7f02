#include "siege/calendar.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "siege/earnings.hpp"
#include "siege/effects.hpp"
#include "siege/figures.hpp"
#include "siege/lottery.hpp"
#include "siege/piles.hpp"
#include "siege/plinths.hpp"

namespace cataclysm::siege {
namespace {

template <class Kind, class Give>
void for_each_granted(const Rules& rules, Give give) {
  const auto& pieces = rules.all(Kind{});
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (pieces[index].supply.granted && !pieces[index].supply.banned) {
      give(static_cast<Kind>(index));
    }
  }
}

void gather_deck(const Rules& rules, Campaign& campaign) {
  const auto add = [&campaign](CardKind kind) { campaign.deck.push_back({.kind = kind}); };
  const std::vector<std::int32_t>& copies = rules.of(rules.campaign->hero).deck;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const auto kind = static_cast<CardKind>(index);
    for (std::int32_t copy = 0; copy < copies[index] && !rules.of(kind).supply.banned; ++copy) {
      add(kind);
    }
  }
  for_each_granted<CardKind>(rules, add);
}

void shed_mutations(const Rules& rules, DeckCard& card, Lasts longest) {
  for (std::size_t place = card.mutations.size(); place > 0; --place) {
    if (rules.of(card.mutations[place - 1]).mutation->lasts <= longest) {
      card.mutations.erase(place - 1);
    }
  }
}

void shed_mutations(const model::World& world, Lasts longest) {
  for (DeckCard& card : world.state.campaign.deck) {
    shed_mutations(world.rules, card, longest);
  }
}

void age_auras(Campaign& campaign) {
  for (std::size_t place = campaign.auras.size(); place > 0; --place) {
    if (--campaign.auras[place - 1].nights_left == 0) {
      campaign.auras.erase(place - 1);
    }
  }
}

/// A sentry whose plinth fades goes to the discards, to be raised again.
void age_plinths(const model::World& world) {
  Campaign& campaign = world.state.campaign;
  for (std::size_t place = campaign.plinths.size(); place > 0; --place) {
    Plinth& plinth = campaign.plinths[place - 1];
    const bool fades = plinth.nights_left == 1;
    plinth.nights_left = std::max(plinth.nights_left - 1, 0);
    if (!fades) {
      continue;
    }
    if (plinth.sentry) {
      DeckCard& card = campaign.of(plinth.sentry->card);
      card.pile = Pile::discard;
      shed_mutations(world.rules, card, Lasts::map);
    }
    world.emit([&] { return PlinthFaded{plinth.x}; });
    campaign.plinths.erase(place - 1);
  }
}

/// The sentries rest, and their ward fades with the rest of the tower's.
void rest_sentries(const model::World& world) {
  State& state = world.state;
  const Amount kept =
      std::clamp(world.rules.campaign->dawn.ward_kept + state.bonuses.run[Stat::ward_kept], {},
                 hundred_percent);
  state.tower.ward = share_of(state.tower.ward, kept);
  for_each_sentry(state.campaign, [kept](PlinthId /*plinth*/, Sentry& sentry) {
    sentry = {.card = sentry.card,
              .level = sentry.level,
              .experience = sentry.experience,
              .boons = sentry.boons,
              .ward = share_of(sentry.ward, kept),
              .figures = sentry.figures};
  });
}

}  // namespace

void begin_campaign(const model::World& world) {
  const Rules& rules = world.rules;
  Campaign& campaign = world.state.campaign;
  campaign.shards = rules.campaign->shards.start;
  gather_deck(rules, campaign);
  for_each_granted<RelicKind>(rules, [&](RelicKind kind) { campaign.relics.push_back(kind); });
  for_each_granted<EquipmentKind>(rules,
                                  [&](EquipmentKind kind) { campaign.equipment.push_back(kind); });
  for_each_granted<FamilyModifierKind>(
      rules, [&](FamilyModifierKind kind) { campaign.family_modifiers.push_back(kind); });
  enter_map(world);
}

void enter_map(const model::World& world) {
  Campaign& campaign = world.state.campaign;
  const std::int32_t act = world.rules.campaign->act_of(world.state.day);
  Lottery<MapKind> maps(world.rules, [act](MapKind /*kind*/, const CampaignRules::Map& map) {
    return Weight::whole(map.act == act ? 1 : 0);
  });
  RandomStream random(world.state.seed, Purpose::maps, act);
  // The rules give each act a map.
  campaign.map = maps.draw(random).value_or(campaign.map);
  campaign.settled = false;
  campaign.shop = {};
  campaign.story.shaken = false;
  campaign.plinths.clear();
  for (const Length x : world.rules.of(campaign.map).plinths) {
    campaign.plinths.push_back({.x = x});
  }
  for (ActiveAura& aura : campaign.auras) {
    aura.plinth =
        static_cast<PlinthId>(std::min(index_of(aura.plinth), campaign.plinths.size() - 1));
  }
  for (DeckCard& card : campaign.deck) {
    card.used = false;
  }
  refresh(world);
  world.emit([&] { return MapEntered{campaign.map}; });
}

void close_wave(const model::World& world) {
  world.state.campaign.shots.clear();
  for_each_sentry(world.state.campaign,
                  [](PlinthId /*plinth*/, Sentry& sentry) { sentry.stunned = {}; });
  shed_mutations(world, Lasts::wave);
  refresh(world);
}

void close_night(const model::World& world) {
  Campaign& campaign = world.state.campaign;
  rest_sentries(world);
  set_off_all(world, Trigger::dawn);
  earn_shards(world.state, Amount::whole(world.rules.campaign->shards.per_dawn));
  shed_mutations(world, Lasts::night);
  move_pile(campaign, Pile::hand, Pile::discard);
  age_auras(campaign);
  age_plinths(world);
  campaign.plays = 0;
  campaign.draws = 0;
  campaign.rolls = 0;
  campaign.wave = {};
  campaign.boss = {};
  world.state.omen = {};
  refresh(world);
}

void close_map(const model::World& world) {
  Campaign& campaign = world.state.campaign;
  shed_mutations(world, Lasts::map);
  for (DeckCard& card : campaign.deck) {
    card.pile = Pile::draw;
  }
  campaign.plinths.resize(world.rules.of(campaign.map).plinths.size());
  for (Plinth& plinth : campaign.plinths) {
    plinth.sentry.reset();
  }
  for (std::size_t place = campaign.auras.size(); place > 0; --place) {
    if (!world.rules.of(campaign.auras[place - 1].kind).aura->crosses_maps) {
      campaign.auras.erase(place - 1);
    }
  }
  refresh(world);
}

void drive_off_raiders(const model::World& world) {
  Raiders& raiders = world.state.raiders;
  world.emit([&] { return SunRose{static_cast<std::int32_t>(raiders.size())}; });
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    world.emit([&] {
      return RaiderFled{raiders.id[row], raiders.kind[row], model::centre_of(world, row)};
    });
  }
  raiders.resize(0);
  BossFight& boss = world.state.campaign.boss;
  if (boss.fate == BossFate::fighting) {
    boss = {.fate = BossFate::outlasted};
  }
}

void record_night(State& state) {
  state.campaign.story.nights.push_back(
      {state.tower.integrity, state.tower.ward, state.wizard.life});
}

}  // namespace cataclysm::siege
