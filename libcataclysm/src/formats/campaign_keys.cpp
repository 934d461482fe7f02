#include <algorithm>
#include <cstdint>
#include <string_view>

#include <fmt/core.h>

#include "formats/piece_keys.hpp"
#include "formats/rules_visitor.hpp"

// The keys of Campaign's own figures.

namespace cataclysm::formats {
namespace {

constexpr std::size_t deepest_effect = 4;
constexpr std::size_t highest_rank = 10;

void visit_figures(RulesVisitor& v, CampaignRules::Turns& turns) {
  const auto turn = [&v](std::string_view key, CampaignRules::Turn& part,
                         std::string_view meaning) {
    v.section(key, meaning, [&] {
      v.figure("draws", part.draws, range::hand, "Cards drawn");
      v.figure("plays", part.plays, range::count,
               "Cards that can be played. Plays do not carry over");
    });
  };
  turn("dusk", turns.dusk, "The turn before a raid");
  turn("lull", turns.lull, "The turn between two waves");
  v.figure("first_dusk_plays", turns.first_dusk_plays, range::count, "Plays at a map's first dusk");
  v.figure("first_dusk_sentries", turns.first_dusk_sentries, range::hand,
           "How many of the cards at a map's first dusk are sure to be sentries");
}

void visit_figures(RulesVisitor& v, CampaignRules::Waves& waves) {
  v.figure("entry_time", waves.entry_time, range::duration,
           "Time over which a wave's raiders enter");
  v.figure("time", waves.time, range::positive_duration,
           "Time from the last raider's entry until the lull");
  v.figure("sunrise", waves.sunrise, range::positive_duration,
           "Time from the last wave's last entry until the sun drives off what is left");
  v.figure("boss_sunrise", waves.boss_sunrise, range::positive_duration,
           "The same on a boss's night");
  v.figure("growth", waves.growth, range::amount,
           "Percent more threat for each earlier wave of the night");
  v.figure("lull_mana", waves.lull_mana, range::mana,
           "Mana that a lull restores. None is regained by waiting in one");
}

void visit_figures(RulesVisitor& v, CampaignRules::Combat& combat) {
  v.figure("effect_depth", combat.effect_depth, range::counts<1, deepest_effect>,
           "The longest chain of effects that set off effects");
  v.figure("pierce_reach", combat.pierce_reach, range::length,
           "How far from its target a piercing shot reaches");
  v.figure("longest_hold", combat.longest_hold, range::duration,
           "The most held fire that patience counts");
  v.figure("least_damage", combat.least_damage, range::percent,
           "The percentage of a hit that passes any armour");
  v.figure("least_speed", combat.least_speed, range::percent,
           "The percentage of its speed that a raider keeps, however slowed");
  v.figure("most_ward", combat.most_ward, range::points, "The most ward that the tower can hold");
}

void visit_figures(RulesVisitor& v, CampaignRules::Levels& levels) {
  v.figure("max", levels.max, range::counts<1, Sentry::max_boons + 1>,
           "The highest level. A sentry starts at 1");
  v.figure("first", levels.first, range::positive_points,
           "Experience for level 2. A point of damage dealt earns 1");
  v.figure("more", levels.more, range::points, "How much more each level takes than the last");
  v.figure("per_ward", levels.per_ward, range::amount,
           "Experience for each point that a sentry's ward absorbs");
  v.figure("per_mana", levels.per_mana, range::amount,
           "Experience for each point of mana that a sentry restores");
}

void visit_figures(RulesVisitor& v, CampaignRules::Shards& shards) {
  v.figure("start", shards.start, range::count, "Shards at the start");
  v.figure("per_threat", shards.per_threat, range::amount,
           "Shards for banishing a raider, times its threat");
  v.figure("per_ward", shards.per_ward, range::amount, "Shards for each point that ward absorbs");
  v.figure("per_dawn", shards.per_dawn, range::count, "Shards at each dawn");
}

void visit_figures(RulesVisitor& v, CampaignRules::Dawn& dawn) {
  const auto rest = [&v](std::string_view key, CampaignRules::Rest& part,
                         std::string_view meaning) {
    v.section(key, meaning, [&] {
      v.figure("life", part.life, range::points, "Life restored");
      v.figure("tower", part.tower, range::points, "Integrity restored");
    });
  };
  v.figure("ward_kept", dawn.ward_kept, range::percent,
           "The percentage of ward that lasts through dawn");
  rest("each_night", dawn.each_night, "What every dawn restores");
  rest("new_map", dawn.new_map, "What entering a new map restores");
}

void visit_figures(RulesVisitor& v, CampaignRules::Shop& shop) {
  v.figure("cards", shop.cards, range::shelf, "Cards for sale");
  v.figure("equipment", shop.equipment, range::shelf, "Pieces of equipment for sale");
  v.figure("family_modifiers", shop.family_modifiers, range::shelf, "Family modifiers for sale");
  v.figure("class_price", shop.class_price, range::count, "Shards for a sentry card's class");
  v.figure("removal_price", shop.removal_price, range::count,
           "Shards for the run's first removal of a card");
  v.figure("removal_price_step", shop.removal_price_step, range::count,
           "More for each earlier removal");
  v.figure("smallest_deck", shop.smallest_deck, range::copies,
           "No card is removed from a deck this small");
  v.figure("upgrade_price", shop.upgrade_price, range::count,
           "Shards for a sentry card's first rank");
  v.figure("upgrade_price_step", shop.upgrade_price_step, range::count,
           "More for each rank that it has");
  v.figure("max_rank", shop.max_rank, range::counts<0, highest_rank>,
           "How often a card can be upgraded");
  v.section("upgrade", "What each rank does",
            [&] { visit_power(v, shop.upgrade, Holder::sentry); });
}

void visit_figures(RulesVisitor& v, CampaignRules::Climb& climb) {
  v.figure("sanity", climb.sanity, range::points, "Sanity that a climb costs, besides an action");
  v.figure("lore", climb.lore, range::count, "Lore that a ladder offers in place of a card");
  v.figure("shards", climb.shards, range::count,
           "Shards for each ingot, or other item that scores, carried up a ladder");
  v.figure("life_per_body", climb.life_per_body, range::points,
           "More maximum Life for each point trained in BODY");
  v.figure("spell_damage_per_mind", climb.spell_damage_per_mind, range::amount,
           "Percent more spell damage for each point trained in MIND");
  v.figure("fall_life", climb.fall_life, range::points, "Life that a fall takes, down to 1");
  v.figure("fall_sanity", climb.fall_sanity, range::points, "Sanity that a fall takes, down to 1");
  v.flag("banned", climb.banned, "Whether the work is refused");
}

void check_acts(RulesVisitor& v, const CampaignRules& campaign) {
  v.check(campaign.first_act <= campaign.acts, "first_act must not be more than acts");
  for (std::int32_t act = campaign.first_act; act <= campaign.acts; ++act) {
    const auto is_for_act = [act](const CampaignRules::Map& map) { return map.act == act; };
    v.check(std::any_of(campaign.maps.begin(), campaign.maps.end(), is_for_act),
            fmt::format("act {} has no map", act));
  }
}

}  // namespace

void visit_campaign(RulesVisitor& v, CampaignRules& campaign,
                    const std::vector<Rules::Raider>& raiders) {
  const auto section = [&v](std::string_view key, auto& part, std::string_view meaning) {
    v.section(key, meaning, [&] { visit_figures(v, part); });
  };
  v.figure("acts", campaign.acts, range::act, "Acts in a run, each on its own map");
  v.figure("nights_per_act", campaign.nights_per_act, range::act,
           "Nights in an act. The last is its boss's");
  v.sparse_figure("first_act", campaign.first_act, range::act,
                  "The act that a run starts in, with the hero's first deck", 1);
  section("turns", campaign.turns, "How many cards are drawn and played");
  section("waves", campaign.waves, "How waves arrive and end");
  section("combat", campaign.combat, "The limits of effects");
  section("levels", campaign.levels, "How sentries gain levels, which end with the map");
  section("shards", campaign.shards, "Where shards come from");
  section("dawn", campaign.dawn, "What dawn takes and gives, besides the gifts of every mode");
  section("shop", campaign.shop, "What the shop between maps sells");
  v.optional_section("climb", campaign.climb,
                     "The day work that plays one floor by the rules in `ascent`",
                     [&v](CampaignRules::Climb& climb) { visit_figures(v, climb); });
  visit_pieces(v, campaign, raiders);
  v.reference("hero", campaign.hero, campaign.heroes, "Who plays");
  check_acts(v, campaign);
}

}  // namespace cataclysm::formats
