#include "formats/piece_keys.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/campaign_view.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm::formats {
namespace {

using Pieces = CampaignRules;

void visit_title(RulesVisitor& v, std::string& title) {
  v.text("title", title, "Its name for the player. Without one, its id is spelled out");
}

void visit_entry(RulesVisitor& v, Pieces::Entry& entry, Holder holder) {
  visit_title(v, entry.title);
  visit_power(v, entry.power, holder);
}

void visit_weight(RulesVisitor& v, Weight& weight) {
  v.sparse_figure("weight", weight, range::weight,
                  "How often it is drawn, relative to the others of its kind. At 0, never",
                  Weight::whole(1));
}

void visit_first_act(RulesVisitor& v, std::int32_t& first_act) {
  v.sparse_figure("first_act", first_act, range::act, "The first act in which it is drawn", 1);
}

void visit_supply(RulesVisitor& v, Pieces::Supply& supply) {
  visit_weight(v, supply.weight);
  visit_first_act(v, supply.first_act);
  v.flag("banned", supply.banned, "Whether a run neither starts with it nor finds it");
  v.flag("granted", supply.granted, "Whether a run starts with one");
}

void visit_price(RulesVisitor& v, std::int32_t& price) {
  v.figure("price", price, range::count, "Shards that it costs in the shop");
}

void visit_sentry(RulesVisitor& v, Pieces::Sentry& sentry) {
  v.choice("family", sentry.family, "Its family");
  v.figure("damage", sentry.damage, range::points, "Damage of a shot, or the strength of a pulse");
  v.figure("fire_rate", sentry.fire_rate, range::fire_rate, "Shots a second");
  v.figure("range", sentry.range, range::length, "How far it reaches to each side");
  v.figure("critical", sentry.critical, range::percent,
           "The percentage of its shots that do double");
  v.sparse_figure("blind_range", sentry.blind_range, range::length,
                  "It cannot aim at a raider that is nearer than this");
  v.sparse_figure("shot_speed", sentry.shot_speed, range::bolt_speed,
                  "The speed of its shots. At 0, they hit at once");
  v.flag("spares_fliers", sentry.spares_fliers, "Whether its shots and splashes miss fliers");
  v.flag(
      "pulses", sentry.pulses,
      "Whether it hits nobody, and only sets off its on_fire effects while a raider is in range");
  v.entries("classes", sentry.classes, "The two classes that it can branch into, by name",
            [&](Pieces::Class& branch) {
              v.choice("aim", branch.aim,
                       "Which raider in range it shoots at. Strength is hit points left",
                       Presence::sparse);
              visit_entry(v, branch, Holder::sentry);
            });
  v.check(sentry.classes.size() == count_of<Branch>, "a sentry must have two classes");
}

void visit_aura(RulesVisitor& v, Pieces::Aura& aura) {
  v.figure("span", aura.span, range::counts<1, Campaign::max_plinths>,
           "How many neighbouring plinths it covers");
  v.figure("nights", aura.nights, range::positive_count, "How many nights it lasts");
  v.flag("conjures", aura.conjures, "Whether it raises a plinth in the middle of its span");
  v.flag("crosses_maps", aura.crosses_maps, "Whether it lasts into later maps");
  v.check(!aura.conjures || aura.span % 2 == 0,
          "an aura that conjures must have an even span, so that its middle is free");
}

void visit_card(RulesVisitor& v, Pieces::Card& card) {
  visit_price(v, card.price);
  visit_supply(v, card.supply);
  v.optional_section("sentry", card.sentry, "For a card that stands on a plinth",
                     [&](Pieces::Sentry& sentry) { visit_sentry(v, sentry); });
  v.optional_section("mutation", card.mutation, "For a card that is played on a sentry",
                     [&](Pieces::Mutation& mutation) {
                       v.choice("lasts", mutation.lasts,
                                "How long it stays. One that outlasts the night is exhausted");
                     });
  v.optional_section("aura", card.aura, "For a card that is played on a span of plinths",
                     [&](Pieces::Aura& aura) { visit_aura(v, aura); });
  visit_entry(v, card, Holder::sentry);
  const int types = (card.sentry ? 1 : 0) + (card.mutation ? 1 : 0) + (card.aura ? 1 : 0);
  v.check(types == 1, R"(a card must have exactly one of "sentry", "mutation" and "aura")");
}

void visit_trait(RulesVisitor& v, Pieces::Trait& trait) {
  visit_weight(v, trait.weight);
  visit_first_act(v, trait.first_act);
  v.sparse_figure("threat", trait.threat, range::amount,
                  "Percent more of a wave that each raider with it fills");
  visit_entry(v, trait, Holder::raider);
}

void visit_hero(RulesVisitor& v, Pieces::Hero& hero, const std::vector<Pieces::Card>& cards) {
  v.text("story", hero.story, "Who this is, in a sentence or two");
  v.deck("deck", hero.deck, cards, "How many of a card the hero starts with");
  visit_entry(v, hero, Holder::run);
  v.section("passive", "The hero's own trick", [&] { visit_entry(v, hero.passive, Holder::run); });
  const auto granted = std::count_if(cards.begin(), cards.end(),
                                     [](const Pieces::Card& card) { return card.supply.granted; });
  v.check(
      std::cmp_less_equal(std::accumulate(hero.deck.begin(), hero.deck.end(), granted),
                          Campaign::max_cards),
      fmt::format("the deck must be at most {} cards, with those granted", Campaign::max_cards));
}

void visit_boss(RulesVisitor& v, Pieces::Boss& boss, const std::vector<Rules::Raider>& raiders) {
  visit_title(v, boss.title);
  v.reference("raider", boss.raider, raiders, "The kind of raider that it is");
  v.choice("mechanic", boss.mechanic, "Its own attack");
  v.figure("reach", boss.reach, range::length, "It attacks only from this near the tower");
  v.figure("period", boss.period, range::positive_duration,
           "Time from coming within reach, or its last attack, to its next warning");
  v.figure("warning", boss.warning, range::positive_duration, "Time for the wizard to answer");
  v.figure("damage", boss.damage, range::points,
           "Damage of an unanswered attack: a gaze's to the tower, and the others' to the wizard");
  v.sparse_figure("radius", boss.radius, range::length,
                  "Of a quake's stun, a meteor, or an eclipse's shelter");
  v.sparse_figure(
      "stun", boss.stun, range::duration,
      "How long an unanswered attack stuns sentries. A gaze and an eclipse reach them all");
  v.sparse_figure("hits", boss.hits, range::positive_count, "How many aimed spells break a gaze",
                  1);
  v.sparse_figure("scatter", boss.scatter, range::length,
                  "The farthest from the wizard that an eclipse's shelter lies");
}

void visit_terrain(RulesVisitor& v, Pieces::Terrain& terrain) {
  v.choice("kind", terrain.kind, "What it is");
  v.figure("from", terrain.from, range::signed_length, "Its left end");
  v.figure("to", terrain.to, range::signed_length, "Its right end");
  v.figure("percent", terrain.percent, range::percent,
           "How much a mire slows walkers, or a ley line lengthens the range of sentries on it");
  v.check(terrain.from <= terrain.to, R"("from" must not be more than "to")");
}

void visit_night(RulesVisitor& v, Pieces::Night& night) {
  v.figure("waves", night.waves, range::counts<1, max_waves>, "Waves in a raid");
  v.figure("groups", night.groups, range::counts<1, Wave::max_groups>,
           "Groups in a wave, each of one kind, side and trait");
  v.figure("threat", night.threat, range::threat,
           "The sum of the raiders' threat in the first wave");
  v.figure("toughness", night.toughness, range::percent_change,
           "Percent more hit points for all but the boss");
  v.figure("trait_chance", night.trait_chance, range::chance,
           "The chance that a group has a trait");
}

void visit_map(RulesVisitor& v, Pieces::Map& map, const Pieces& campaign,
               const std::vector<Rules::Raider>& raiders) {
  v.figure("act", map.act, range::act,
           "The act that is fought on it. An act with several maps draws one");
  v.reference("boss", map.boss, campaign.bosses, "Who comes on its last night");
  v.figure_list("plinths", map.plinths, range::signed_length,
                "Where its plinths stand, from left to right");
  const bool rising = std::adjacent_find(map.plinths.begin(), map.plinths.end(),
                                         std::greater_equal()) == map.plinths.end();
  v.check(rising && !map.plinths.empty() && map.plinths.size() <= Campaign::max_plinths,
          fmt::format("plinths must be 1 to {} places, from left to right", Campaign::max_plinths));
  v.entries(
      "terrain", map.terrain, "Stretches of the path, by name",
      [&](Pieces::Terrain& terrain) { visit_terrain(v, terrain); }, Presence::sparse);
  v.mix("mix", map.mix, raiders,
        "A kind's share of the groups. A wave's first group comes from the night's event instead");
  v.entries("nights", map.nights, "Its nights, in order of name. The last stands for any after it",
            [&](Pieces::Night& night) { visit_night(v, night); });
  v.check(!map.nights.empty(), "a map must have at least one night");
  visit_entry(v, map, Holder::run);
}

void visit_wares(RulesVisitor& v, Pieces& campaign) {
  v.entries("relics", campaign.relics, "What bosses leave, by name", [&](Pieces::Relic& relic) {
    visit_supply(v, relic.supply);
    visit_entry(v, relic, Holder::run);
  });
  v.entries("equipment", campaign.equipment, "Rings and amulets, by name",
            [&](Pieces::Equipment& piece) {
              v.choice("slot", piece.slot, "Two rings and one amulet can be worn");
              visit_price(v, piece.price);
              visit_supply(v, piece.supply);
              visit_entry(v, piece, Holder::run);
            });
  v.entries("family_modifiers", campaign.family_modifiers,
            "Lasting gains from the shop, by name. Each can be bought in every shop that has it",
            [&](Pieces::FamilyModifier& modifier) {
              visit_price(v, modifier.price);
              visit_supply(v, modifier.supply);
              visit_entry(v, modifier, Holder::run);
            });
}

}  // namespace

void visit_pieces(RulesVisitor& v, CampaignRules& campaign,
                  const std::vector<Rules::Raider>& raiders) {
  v.entries("cards", campaign.cards, "The cards, by name",
            [&](Pieces::Card& card) { visit_card(v, card); });
  v.entries("boons", campaign.boons, "What a sentry can choose with each level, by name",
            [&](Pieces::Boon& boon) {
              visit_weight(v, boon.weight);
              visit_entry(v, boon, Holder::sentry);
            });
  v.entries("traits", campaign.traits, "What a group of raiders may have, by name",
            [&](Pieces::Trait& trait) { visit_trait(v, trait); });
  v.check(campaign.traits.size() <= Bonuses::max_traits,
          fmt::format("there must be at most {} traits", Bonuses::max_traits));
  visit_wares(v, campaign);
  v.entries("heroes", campaign.heroes, "Who can play, by name",
            [&](Pieces::Hero& hero) { visit_hero(v, hero, campaign.cards); });
  v.entries("bosses", campaign.bosses, "The bosses, by name",
            [&](Pieces::Boss& boss) { visit_boss(v, boss, raiders); });
  v.entries("maps", campaign.maps, "The maps, by name",
            [&](Pieces::Map& map) { visit_map(v, map, campaign, raiders); });
}

}  // namespace cataclysm::formats
