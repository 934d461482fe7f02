#include "campaign/yard.hpp"

#include <string_view>

#include "cataclysm/rules_file.hpp"

namespace cataclysm::support {
namespace {

// Left alone, its raiders stand where they enter, out of every sentry's range, and harm nobody.
constexpr std::string_view yard_text = R"({
  "extends": "classic",
  "start": { "life": 1000, "tower": 1000, "ward": 0 },
  "max": { "life": 1000, "tower": 1000 },
  "wizard": { "start_x": -20 },
  "night": { "raid_chance": 1 },
  "spells": { "moon_ward": { "knockback": 0 } },
  "raid": {
    "sanity_loss": 0, "sanity_loss_per_day": 0, "first_spawn": 0.01,
    "events": {
      "villagers": null, "void": null, "rogues": null,
      "drill": { "weight": 1, "extra": 0, "mix": { "dummy": 1 } }
    }
  },
  "raiders": {
    "dummy": { "hp": 10000, "hp_per_day": 0, "damage": 0, "speed": 0, "radius": 0.5, "height": 1,
               "ignores_wizard": true },
    "kite": { "hp": 10000, "hp_per_day": 0, "damage": 0, "speed": 1, "radius": 0.5, "height": 3,
              "hover": 0.5, "hover_period": 2, "ignores_wizard": true },
    "walker": { "hp": 10000, "hp_per_day": 0, "damage": 20, "speed": 1, "radius": 0.5, "height": 1,
                "ignores_wizard": true, "threat": 2 },
    "witch": { "hp": 10000, "hp_per_day": 0, "damage": 10, "speed": 1, "radius": 0.5, "height": 1,
               "ignores_wizard": true,
               "hex": { "range": 10, "speed": 5, "recovery": 2, "clearance": 1 } },
    "giant": { "hp": 10000, "hp_per_day": 0, "damage": 0, "speed": 0, "radius": 1, "height": 1,
               "ignores_wizard": true, "steadfast": true }
  },
  "campaign": {
    "hero": "warden", "acts": 2, "nights_per_act": 3,
    "turns": {
      "dusk": { "draws": 5, "plays": 3 }, "lull": { "draws": 1, "plays": 1 },
      "first_dusk_plays": 5, "first_dusk_sentries": 2
    },
    "waves": {
      "entry_time": 1, "time": 2, "sunrise": 3, "boss_sunrise": 4, "growth": 0, "lull_mana": 40
    },
    "combat": {
      "effect_depth": 2, "pierce_reach": 4, "longest_hold": 6, "least_damage": 25, "least_speed": 0,
      "most_ward": 10000
    },
    "levels": { "max": 4, "first": 100000, "more": 0, "per_ward": 4, "per_mana": 3 },
    "shards": { "start": 0, "per_threat": 0, "per_ward": 0, "per_dawn": 100 },
    "dawn": {
      "ward_kept": 25,
      "each_night": { "life": 0, "tower": 0 }, "new_map": { "life": 0, "tower": 0 }
    },
    "shop": {
      "cards": 2, "equipment": 5, "family_modifiers": 1, "class_price": 40,
      "removal_price": 100, "removal_price_step": 10, "smallest_deck": 8,
      "upgrade_price": 25, "upgrade_price_step": 15, "max_rank": 2, "upgrade": { "damage": 25 }
    },
    "cards": {
      "post": {
        "price": 30,
        "sentry": {
          "family": "arrow", "damage": 20, "fire_rate": 1, "range": 10, "critical": 0,
          "classes": { "keen": { "damage": 100 }, "wide": { "range": 50 } }
        }
      },
      "twin": {
        "price": 30,
        "sentry": {
          "family": "arrow", "damage": 20, "fire_rate": 1, "range": 10, "critical": 0,
          "classes": { "keen": {}, "wide": {} }
        }
      },
      "charm": { "price": 30, "mutation": { "lasts": "night" }, "damage": 50 },
      "halo": { "price": 30, "aura": { "span": 2, "nights": 2 }, "damage": 50 }
    },
    "boons": {
      "gift": { "range": 1 }, "might": { "damage": 20 }, "reach": { "range": 20 },
      "tempo": { "fire_rate": 25 }
    },
    "traits": { "mark": {} },
    "relics": { "idol": {}, "orb": {}, "skull": {}, "vase": {} },
    "equipment": {
      "band": { "slot": "ring", "price": 20, "spell_damage": 10 },
      "loop": { "slot": "ring", "price": 20, "spell_damage": 20 },
      "seal": { "slot": "ring", "price": 20, "spell_damage": 40 },
      "locket": { "slot": "amulet", "price": 20, "max_life": 100 },
      "torc": { "slot": "amulet", "price": 20, "actions": 1 }
    },
    "family_modifiers": { "drill": { "price": 50, "family": "arrow", "damage": 10 } },
    "heroes": { "warden": { "deck": { "post": 3, "charm": 7 }, "passive": {} } },
    "bosses": {
      "giant": {
        "raider": "giant", "mechanic": "quake", "reach": 20, "period": 1, "warning": 1, "damage": 30
      }
    },
    "maps": {
      "yard": {
        "act": 1, "boss": "giant", "plinths": [-12, -8, -4, 4, 8, 12], "mix": { "dummy": 1 },
        "nights": { "1": { "waves": 2, "groups": 1, "threat": 2, "toughness": 0, "trait_chance": 0 } }
      },
      "yonder": {
        "act": 2, "boss": "giant", "plinths": [-13, -9, -5, 5, 9], "mix": { "dummy": 1 },
        "nights": { "1": { "waves": 2, "groups": 1, "threat": 2, "toughness": 0, "trait_chance": 0 } }
      }
    }
  }
})";

}  // namespace

SharedRules yard(const Overrides& overrides) {
  static const SharedRules plain = parse_rules(yard_text, "yard");
  return overrides.empty() ? plain : with_overrides(*plain, overrides);
}

const SharedRules& shipped_campaign() {
  static const SharedRules rules = load_rules("campaign");
  return rules;
}

Overrides quick_and_easy() {
  Overrides overrides{"field.spawn_x=16",          "campaign.nights_per_act=2",
                      "campaign.waves.time=1",     "campaign.waves.entry_time=1",
                      "campaign.waves.sunrise=2",  "campaign.waves.boss_sunrise=8",
                      "campaign.levels.first=30",  "campaign.levels.more=30",
                      "campaign.shards.start=2000"};
  for (const char* bar : {"life", "tower", "sanity"}) {
    overrides.push_back(std::string("start.") + bar + "=100000");
    overrides.push_back(std::string("max.") + bar + "=100000");
  }
  for (const CampaignRules::Card& card : shipped_campaign()->campaign->cards) {
    overrides.push_back("campaign.cards." + card.name + ".granted=true");
  }
  // More rings than can be worn. The amulets are left for the shop.
  for (const CampaignRules::Equipment& piece : shipped_campaign()->campaign->equipment) {
    if (piece.slot == Slot::ring) {
      overrides.push_back("campaign.equipment." + piece.name + ".granted=true");
    }
  }
  return overrides;
}

}  // namespace cataclysm::support
