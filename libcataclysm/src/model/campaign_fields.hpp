#pragma once

#include "cataclysm/campaign_state.hpp"

#include "model/field_visits.hpp"

namespace cataclysm {

template <class Visitor, Is<DeckCard> T>
void visit_fields(Visitor& visitor, T& card) {
  visitor.field("kind", card.kind);
  visitor.field("pile", card.pile);
  visitor.field("rank", card.rank);
  visit_field(visitor, "branch", card.branch);
  visitor.field("used", card.used);
  visit_list(visitor, "mutations", card.mutations);
}

template <class Visitor, Is<Sentry> T>
void visit_fields(Visitor& visitor, T& sentry) {
  visitor.field("card", sentry.card);
  visitor.field("level", sentry.level);
  visitor.field("experience", sentry.experience);
  visit_list(visitor, "boons", sentry.boons);
  visitor.field("reload", sentry.reload);
  visitor.field("held", sentry.held);
  visitor.field("stunned", sentry.stunned);
  visitor.field("haste", sentry.haste);
  visitor.field("hasted", sentry.hasted);
  visitor.field("growth", sentry.growth);
  visitor.field("ward", sentry.ward);
}

template <class Visitor, Is<Plinth> T>
void visit_fields(Visitor& visitor, T& plinth) {
  visitor.field("x", plinth.x);
  visitor.field("nights_left", plinth.nights_left);
  visitor.maybe("sentry", plinth.sentry, [&] { visit_group(visitor, "sentry", *plinth.sentry); });
}

template <class Visitor, Is<ActiveAura> T>
void visit_fields(Visitor& visitor, T& aura) {
  visitor.field("kind", aura.kind);
  visitor.field("plinth", aura.plinth);
  visitor.field("nights_left", aura.nights_left);
}

template <class Visitor, Is<Shot> T>
void visit_fields(Visitor& visitor, T& shot) {
  visitor.field("plinth", shot.plinth);
  visitor.field("target", shot.target);
  visit_group(visitor, "to", shot.to);
  visitor.field("flight", shot.flight);
  visitor.field("left", shot.left);
  visitor.field("damage", shot.damage);
  visitor.field("critical", shot.critical);
}

template <class Visitor, Is<WaveProgress> T>
void visit_fields(Visitor& visitor, T& wave) {
  visitor.field("index", wave.index);
  visitor.field("elapsed", wave.elapsed);
  visitor.field("time_left", wave.time_left);
}

template <class Visitor, Is<BossFight> T>
void visit_fields(Visitor& visitor, T& boss) {
  visitor.field("fate", boss.fate);
  visitor.field("id", boss.id);
  visitor.field("until_warning", boss.until_warning);
  visitor.field("warning", boss.warning);
  visitor.field("mark", boss.mark);
  visitor.field("hits", boss.hits);
}

template <class Visitor, Is<Offer> T>
void visit_fields(Visitor& visitor, T& offer) {
  visitor.field("plinth", offer.plinth);
  visit_list(visitor, "boons", offer.boons);
  visit_list(visitor, "cards", offer.cards);
  visit_list(visitor, "relics", offer.relics);
  visitor.field("lore", offer.lore);
}

template <class Visitor, Is<Spoils> T>
void visit_fields(Visitor& visitor, T& spoils) {
  visitor.field("card", spoils.card);
  visitor.field("relics", spoils.relics);
  visitor.field("shop", spoils.shop);
}

template <class Visitor, class T>
  requires Is<T, Ware<decltype(T::kind)>>
void visit_fields(Visitor& visitor, T& ware) {
  visitor.field("kind", ware.kind);
  visitor.field("sold", ware.sold);
}

template <class Visitor, Is<Shop> T>
void visit_fields(Visitor& visitor, T& shop) {
  visit_list(visitor, "cards", shop.cards);
  visit_list(visitor, "equipment", shop.equipment);
  visit_list(visitor, "family_modifiers", shop.family_modifiers);
}

template <class Visitor, Is<NightRecord> T>
void visit_fields(Visitor& visitor, T& night) {
  visitor.field("tower", night.tower);
  visitor.field("ward", night.ward);
  visitor.field("life", night.life);
}

template <class Visitor, Is<Story> T>
void visit_fields(Visitor& visitor, T& story) {
  visit_list(visitor, "nights", story.nights);
  visitor.field("absorbed", story.absorbed);
  visitor.field("bosses_banished", story.bosses_banished);
  visitor.field("falls", story.falls);
  visitor.field("shaken", story.shaken);
  visitor.group("damage", [&] {
    for (const DamageSource source : all_of<DamageSource>()) {
      visitor.field(key_of(source), story.damage[source]);
    }
  });
}

template <class Visitor, Is<Campaign> T>
void visit_fields(Visitor& visitor, T& campaign) {
  visitor.field("map", campaign.map);
  visitor.field("settled", campaign.settled);
  visitor.field("plays", campaign.plays);
  visitor.field("shards", campaign.shards);
  visitor.field("shard_part", campaign.shard_part);
  visitor.field("removals", campaign.removals);
  visitor.field("climbed_on", campaign.climbed_on);
  visitor.field("draws", campaign.draws);
  visitor.field("rolls", campaign.rolls);
  visit_list(visitor, "deck", campaign.deck);
  visit_list(visitor, "plinths", campaign.plinths);
  visit_list(visitor, "auras", campaign.auras);
  visit_list(visitor, "shots", campaign.shots);
  visit_list(visitor, "relics", campaign.relics);
  visit_list(visitor, "equipment", campaign.equipment);
  visit_list(visitor, "family_modifiers", campaign.family_modifiers);
  visit_group(visitor, "wave", campaign.wave);
  visit_group(visitor, "boss", campaign.boss);
  visit_group(visitor, "offer", campaign.offer);
  visit_group(visitor, "spoils", campaign.spoils);
  visit_group(visitor, "shop", campaign.shop);
  visit_group(visitor, "story", campaign.story);
}

}  // namespace cataclysm
