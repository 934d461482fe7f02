#pragma once

#include <string_view>

namespace cataclysm::support {

/// A whole Campaign of two nights that takes a few seconds, with every figure of its own. One
/// Longbow clears each wave, and gains a level in the first. With none, the sun soon rises.
inline constexpr std::string_view short_campaign = R"({
  "extends": "classic",
  "campaign": {
    "hero": "keeper", "acts": 2, "nights_per_act": 1,
    "turns": {
      "dusk": { "draws": 5, "plays": 3 }, "lull": { "draws": 1, "plays": 1 },
      "first_dusk_plays": 3, "first_dusk_sentries": 2
    },
    "waves": {
      "entry_time": 0.1, "time": 1, "sunrise": 1, "boss_sunrise": 1, "growth": 0, "lull_mana": 0
    },
    "combat": {
      "effect_depth": 2, "pierce_reach": 4, "longest_hold": 6, "least_damage": 25, "least_speed": 25,
      "most_ward": 1000
    },
    "levels": { "max": 2, "first": 10, "more": 0, "per_ward": 0, "per_mana": 0 },
    "shards": { "start": 100, "per_threat": 0, "per_ward": 0, "per_dawn": 0 },
    "dawn": {
      "ward_kept": 0,
      "each_night": { "life": 0, "tower": 0 }, "new_map": { "life": 0, "tower": 0 }
    },
    "shop": {
      "cards": 2, "equipment": 3, "family_modifiers": 1, "class_price": 20,
      "removal_price": 7, "removal_price_step": 0, "smallest_deck": 2,
      "upgrade_price": 15, "upgrade_price_step": 0, "max_rank": 2, "upgrade": { "damage": 25 }
    },
    "cards": {
      "longbow": {
        "price": 10,
        "sentry": {
          "family": "arrow", "damage": 200, "fire_rate": 10, "range": 60, "critical": 0,
          "classes": { "heavy": { "damage": 100 }, "light": { "fire_rate": 100 } }
        }
      },
      "grindstone": { "price": 10, "mutation": { "lasts": "night" }, "damage": 10 },
      "grease": { "price": 10, "mutation": { "lasts": "night" }, "fire_rate": 10 }
    },
    "boons": { "damage": { "damage": 50 }, "range": { "range": 10 }, "critical": { "critical": 10 } },
    "traits": { "swift": { "threat": 40, "raider_speed": 100 } },
    "relics": { "clock": { "plays": 1 }, "bell": { "actions": 1 }, "bag": { "draws": 1 } },
    "equipment": {
      "red_ring": { "slot": "ring", "price": 5, "spell_damage": 10 },
      "blue_ring": { "slot": "ring", "price": 5, "mana_regen": 10 },
      "green_ring": { "slot": "ring", "price": 5, "run_speed": 10 }
    },
    "family_modifiers": { "gilding": { "price": 900, "family": "arrow", "damage": 20 } },
    "heroes": {
      "keeper": { "story": "Stayed.", "deck": { "longbow": 3 }, "passive": { "title": "Thrift", "shards": 10 } },
      "warden": { "story": "Came back.", "deck": { "longbow": 4 }, "passive": { "title": "Vigour", "max_life": 10 } }
    },
    "bosses": {
      "brute": {
        "raider": "demon", "mechanic": "quake", "reach": 5, "period": 4, "warning": 1,
        "damage": 1, "radius": 1, "stun": 1
      }
    },
    "maps": {
      "yard": {
        "act": 1, "boss": "brute", "plinths": [-12, -8.5, -5, 5, 8.5, 12], "mix": { "villager": 1 },
        "nights": { "1": { "waves": 2, "groups": 1, "threat": 1, "toughness": 0, "trait_chance": 0 } }
      },
      "roof": {
        "act": 2, "boss": "brute", "plinths": [-12, -8.5, -5, 5, 8.5, 12], "mix": { "villager": 1 },
        "nights": { "1": { "waves": 1, "groups": 1, "threat": 1, "toughness": 0, "trait_chance": 0 } }
      }
    }
  }
})";

}  // namespace cataclysm::support
