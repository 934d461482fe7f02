#include "batch/annals.hpp"

#include <cstddef>
#include <variant>

#include "cataclysm/overloaded.hpp"

namespace cataclysm::sim {
namespace {

constexpr Overloaded pick_of{
    [](CardKind) { return Pick::card; },
    [](RelicKind) { return Pick::relic; },
    [](BoonKind) { return Pick::boon; },
    [](EquipmentKind) { return Pick::equipment; },
    [](FamilyModifierKind) { return Pick::family_modifier; },
};

}  // namespace

void Annals::add(const Annals& other) {
  runs += other.runs;
  climbs.begun += other.climbs.begun;
  climbs.ladders += other.climbs.ladders;
  climbs.falls += other.climbs.falls;
  climbs.for_lore += other.climbs.for_lore;
  for (const Pick pick : all_of<Pick>()) {
    for (const auto& [id, more] : other.picks[pick]) {
      Uptake& uptake = picks[pick][id];
      uptake.offered += more.offered;
      uptake.taken += more.taken;
      uptake.played += more.played;
    }
  }
  for (const auto& [id, more] : other.bosses) {
    BossRecord& boss = bosses[id];
    boss.met += more.met;
    boss.banished += more.banished;
    boss.outlasted += more.outlasted;
    boss.attacks += more.attacks;
    boss.answered += more.answered;
  }
  for (const DamageSource source : all_of<DamageSource>()) {
    damage[source] += other.damage[source];
  }
}

std::optional<Uptake> Annals::uptake_of(std::string_view kind, std::string_view id) const {
  const std::optional<Pick> pick = from_key<Pick>(kind);
  if (!pick) {
    return std::nullopt;
  }
  const auto found = picks[*pick].find(id);
  return found == picks[*pick].end() ? Uptake{} : found->second;
}

template <class Kind>
Uptake& Annalist::uptake(Kind kind) {
  return annals_.picks[pick_of(kind)][rules_.of(kind).name];
}

Uptake& Annalist::uptake(CardKind card, Branch branch) {
  const CampaignRules::Card& kind = rules_.of(card);
  const std::string name = kind.sentry ? kind.sentry->of(branch).name : "";
  return annals_.picks[Pick::sentry_class][kind.name + "." + name];
}

Annalist::Annalist(const Game& game, const CampaignRules& rules) : game_(game), rules_(rules) {
  const auto list_all = [this]<class... Kinds>(Kinds... kinds) {
    const auto list = [this]<class Kind>(Kind first) {
      for (std::size_t index = 0; index < rules_.all(first).size(); ++index) {
        uptake(static_cast<Kind>(index));
      }
    };
    (list(kinds), ...);
  };
  list_all(CardKind{}, RelicKind{}, BoonKind{}, EquipmentKind{}, FamilyModifierKind{});
  for (std::size_t card = 0; card < rules.cards.size(); ++card) {
    if (rules.cards[card].sentry) {
      uptake(static_cast<CardKind>(card), Branch::first);
      uptake(static_cast<CardKind>(card), Branch::second);
    }
  }

  // A saved run may begin in the middle of any of these.
  const Campaign& campaign = game.state().campaign;
  note_offer(campaign.offer);
  if (game.state().phase == Phase::shop) {
    note_shop(campaign.shop);
  }
  annals_.climbs.begun = is_inside_tower(game.state().phase) ? 1 : 0;
  if (campaign.boss.fate == BossFate::fighting) {
    meet_boss(rules.of(campaign.map).boss, campaign.boss.id);
  }
}

void Annalist::on_event(const Event& event) {
  const Overloaded note{
      [this](const Offered& offered) { note_offer(offered.offer); },
      [this](const ShopOpened& opened) { note_shop(opened.shop); },
      [this](const CardGained& gained) { ++uptake(gained.kind).taken; },
      [this](const RelicGained& gained) { ++uptake(gained.kind).taken; },
      [this](const EquipmentGained& gained) { ++uptake(gained.kind).taken; },
      [this](const FamilyModifierGained& gained) { ++uptake(gained.kind).taken; },
      [this](const BoonChosen& chosen) { ++uptake(chosen.boon).taken; },
      [this](const ClassChosen& chosen) { ++uptake(chosen.kind, chosen.branch).taken; },
      [this](const CardPlayed& played) { ++uptake(played.kind).played; },
      [this](const BossEntered& entered) { meet_boss(entered.boss, entered.id); },
      [this](const BossAttacked& attack) {
        BossRecord& boss = annals_.bosses[boss_];
        ++boss.attacks;
        boss.answered += attack.answered ? 1 : 0;
      },
      [this](const RaiderBanished& raider) { note_exit(raider.id, &BossRecord::banished); },
      [this](const RaiderFled& raider) { note_exit(raider.id, &BossRecord::outlasted); },
      [this](const ClimbBegan&) { ++annals_.climbs.begun; },
      [this](const ClimbEnded& end) {
        ++(end.fell ? annals_.climbs.falls : annals_.climbs.ladders);
      },
      [this](const OfferDeclined& offer) { annals_.climbs.for_lore += offer.lore > 0 ? 1 : 0; },
      [](const auto&) {},
  };
  std::visit(note, event);
}

Annals Annalist::annals() const {
  Annals annals = annals_;
  for (const DamageSource source : all_of<DamageSource>()) {
    annals.damage[source] = game_.state().campaign.story.damage[source];
  }
  return annals;
}

void Annalist::note_offer(const Offer& offer) {
  const auto note = [this](const auto& kinds) {
    for (const auto kind : kinds) {
      ++uptake(kind).offered;
    }
  };
  note(offer.boons);
  note(offer.cards);
  note(offer.relics);
}

void Annalist::note_shop(const Shop& shop) {
  const auto note = [this](const auto& wares) {
    for (const auto& ware : wares) {
      uptake(ware.kind).offered += ware.sold ? 0 : 1;
    }
  };
  note(shop.cards);
  note(shop.equipment);
  note(shop.family_modifiers);
  for (const DeckCard& card : game_.state().campaign.deck) {
    if (card.used && !card.branch) {
      ++uptake(card.kind, Branch::first).offered;
      ++uptake(card.kind, Branch::second).offered;
    }
  }
}

void Annalist::meet_boss(BossKind boss, RaiderId id) {
  boss_ = rules_.of(boss).name;
  boss_id_ = id;
  ++annals_.bosses[boss_].met;
}

void Annalist::note_exit(RaiderId id, std::int64_t BossRecord::* fate) {
  if (id == boss_id_) {
    ++(annals_.bosses[boss_].*fate);
  }
}

}  // namespace cataclysm::sim
