// What each piece of the shipped campaign does in play. Amounts come from the rules, so retuning
// changes nothing here. A new piece needs a row.

#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/probes.hpp"
#include "campaign/shipped.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::SizeIs;

/// For each id, the clause that the piece is known for. Its other clauses are checked as well.
using Rows = std::map<std::string, std::string>;

template <class Entries>
void check_rows(const Entries& entries, Route route, Rows rows) {
  for (const CampaignRules::Entry& entry : entries) {
    SCOPED_TRACE(entry.name);
    const std::set<std::string> felt = check_in_play(entry.power, route);
    const auto row = rows.extract(entry.name);
    if (!row) {
      ADD_FAILURE() << "this piece has no row";
    } else if (!row.mapped().empty()) {
      EXPECT_THAT(felt, Contains(row.mapped()));
    }
  }
  EXPECT_THAT(rows, IsEmpty()) << "these rows have no piece";
}

TEST(Pieces, Sentries) {
  // The archer has only its figures.
  check_rows(cards_of(CardType::sentry), Route::sentry,
             {{"archer", ""},
              {"ballista", "pierce"},
              {"cannon", "on_hit.splash"},
              {"mortar", "on_hit.splash"},
              {"obelisk", "on_hit.slow"},
              {"coil", "on_hit.lightning"},
              {"font", "on_fire.mana"},
              {"pylon", "on_fire.ward"}});
}

TEST(Pieces, Classes) {
  check_rows(all_classes(), Route::sentry_class,
             {{"ranger", "fire_rate"},
              {"sniper", "damage"},
              {"harpoon", "on_hit.knockback"},
              {"patient", "patience"},
              {"firebrand", "on_hit.poison"},
              {"grapeshot", "fire_rate"},
              {"bombard", "damage"},
              {"earthshaker", "on_hit.slow"},
              {"glacier", "on_hit.splash"},
              {"leech", "on_hit.mana"},
              {"capacitor", "damage"},
              {"tempest", "chains"},
              {"lens", "spell_damage"},
              {"wellspring", "damage"},
              {"bastion", "damage"},
              {"thorn", "on_struck.harm"}});
}

TEST(Pieces, Mutations) {
  check_rows(cards_of(CardType::mutation), Route::mutation,
             {{"whetstone", "damage"},
              {"oiled_gears", "fire_rate"},
              {"far_sight", "range"},
              {"keen_edge", "critical"},
              {"venom", "on_hit.poison"},
              {"powder_keg", "on_hit.splash"},
              {"storm_sigil", "on_critical_hit.lightning"},
              {"battle_trance", "on_critical_hit.haste"},
              {"frostbite", "on_hit.slow"},
              {"soul_harvest", "on_banish.empower"},
              {"overcharge", "fire_rate"},
              {"corpse_bloom", "on_banish.splash"},
              {"siphon", "on_hit.mana"},
              {"blood_tithe", "on_banish.heal"},
              {"heirloom", "damage"},
              {"skewer", "pierce"},
              {"warding_rune", "on_fire.ward"},
              {"spell_prism", "spell_damage"},
              {"prospector", "on_banish.shards"}});
}

TEST(Pieces, Auras) {
  // The conjured plinth is its own point.
  check_rows(cards_of(CardType::aura), Route::aura,
             {{"ascendance", "levels"},
              {"conjured_plinth", ""},
              {"eternal_flame", "damage"},
              {"war_drums", "fire_rate"},
              {"winter_veil", "on_hit.slow"}});
}

TEST(Pieces, BoonsAndUpgrades) {
  check_rows(shipped().boons, Route::boon,
             {{"damage", "damage"},
              {"fire_rate", "fire_rate"},
              {"critical", "critical"},
              {"range", "range"},
              {"pierce", "pierce"},
              {"area", "area"},
              {"insight", "experience"},
              {"kinship", "kinship"},
              {"warding", "on_wave.ward"}});
  EXPECT_THAT(check_in_play(shipped().shop.upgrade, Route::upgrade), Contains("damage"));
}

TEST(Pieces, Relics) {
  check_rows(shipped().relics, Route::relic,
             {{"hourglass", "plays"},
              {"early_bell", "actions"},
              {"blindfold", "hides_forecast"},
              {"war_banner", "on_wave.haste"},
              {"cracked_crown", "critical"},
              {"deep_satchel", "draws"},
              {"thorn_heart", "on_struck.harm"},
              {"moon_chalice", "spell_cost"},
              {"glass_lens", "range"},
              {"old_primer", "experience"},
              {"keystone", "ward_kept"},
              {"storm_bottle", "on_spell_hit.lightning"},
              {"masons_mark", "on_dawn.repair"}});
}

TEST(Pieces, Equipment) {
  check_rows(shipped().equipment, Route::equipment,
             {{"ember_ring", "spell_damage"},
              {"tide_ring", "mana_regen"},
              {"frost_ring", "on_spell_hit.slow"},
              {"hare_ring", "run_speed"},
              {"miser_ring", "shards"},
              {"troll_ring", "on_wave.heal"},
              {"heart_amulet", "max_life"},
              {"moon_amulet", "ward_gain"},
              {"sage_amulet", "spell_cost"},
              {"captain_amulet", "fire_rate"}});
}

TEST(Pieces, FamilyModifiers) {
  check_rows(shipped().family_modifiers, Route::family_modifier,
             {{"fletching", "damage"},
              {"quick_nock", "critical"},
              {"dry_powder", "area"},
              {"gun_drill", "fire_rate"},
              {"resonance", "chains"},
              {"deep_roots", "damage"},
              {"spellcraft", "spell_damage"}});
}

TEST(Pieces, HeroesAndTheirPassives) {
  std::vector<CampaignRules::Entry> passives;
  for (const CampaignRules::Hero& hero : shipped().heroes) {
    SCOPED_TRACE(hero.name);
    check_in_play(hero.power, Route::hero);
    passives.push_back({.name = hero.name, .power = hero.passive.power});
  }
  check_rows(passives, Route::passive,
             {{"last_wizard", "on_banish.mana"},
              {"groundskeeper", "experience"},
              {"futurist", "on_wave.empower"}});
}

TEST(Pieces, Traits) {
  check_rows(shipped().traits, Route::trait,
             {{"swift", "raider_speed"},
              {"armoured", "armour"},
              {"regenerating", "regeneration"},
              {"splitting", "on_banish.split"},
              {"shielded", "shield"},
              {"volatile", "on_banish.stun"}});
}

TEST(Pieces, EveryStatOfTheVocabularyWorksWhetherOrNotAPieceUsesIt) {
  for (const Stat stat : all_of<Stat>()) {
    Power power;
    power.modifiers[stat] = Amount::whole(scales(stat) || stat == Stat::critical ? 50 : 2);
    EXPECT_THAT(check_in_play(power, Route::map), SizeIs(1)) << key_of(stat);
  }
}

}  // namespace
}  // namespace cataclysm::support
