#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/campaign_rules.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// Every figure of a game, under the names that rules files use. `load_rules` makes one and
/// checks each figure's range, which the game relies on to keep its arithmetic from overflowing.
struct Rules {
  struct Start {
    Points life;
    Mana mana;
    Points tower;
    Points sanity;
    Points ward;
    std::int32_t herbs = 0;
    std::int32_t dust = 0;
    std::int32_t stone = 0;
    std::int32_t lore = 0;
    std::int32_t potions = 0;
  };

  struct Max {
    Points life;
    Mana mana;
    Points tower;
    Points sanity;
  };

  struct Field {
    Length half_width;
    Length spawn_x;
    Length tower_radius;
  };

  struct Wizard {
    Length start_x;
    Speed speed;
    Speed jump_speed;
    Acceleration gravity;
    Length radius;
    Length cast_height;
    ManaRate mana_regen_raid;
    ManaRate mana_regen_calm;

    /// Where spells begin.
    Point casting_point(Point feet) const { return {feet.x, feet.y + cast_height}; }
  };

  struct Day {
    std::int32_t actions = 0;
  };

  struct Works {
    struct Brew {
      std::int32_t herbs = 0;
      std::int32_t dust = 0;
      std::int32_t potions = 0;
    };
    struct Research {
      Points sanity;
      std::int32_t lore = 0;
    };
    struct Rebuild {
      std::int32_t stone = 0;
      Points tower;
    };
    struct Wards {
      std::int32_t dust = 0;
      Points ward;
      Points bonus;
      std::int32_t lore_per_bonus = 1;
    };
    struct Anchor {
      Points sanity;
      Mana mana;
    };

    Brew brew;
    Research research;
    Rebuild rebuild;
    Wards wards;
    Anchor anchor;
    EnumArray<Work, bool> banned;
  };

  struct Potion {
    Points life;
    Points sanity;
    Points nearly_sane;
  };

  struct Night {
    Chance raid_chance;
    Points quiet_sanity;
    std::int32_t quiet_actions = 0;
  };

  struct Gifts {
    std::int32_t herbs_min = 0;
    std::int32_t herbs_max = 0;
    Chance dust_chance;
    std::int32_t stone = 0;
    Mana mana;
  };

  struct Dawn {
    Gifts after_quiet;
    Gifts after_raid;
  };

  struct RaidEvent {
    std::string name;
    Weight weight;
    std::int32_t extra = 0;
    /// A weight for each of `Rules::raiders`.
    std::vector<Weight> mix;
  };

  struct Raid {
    Points sanity_loss;
    Points sanity_loss_per_day;
    std::int32_t raiders = 0;
    std::int32_t raiders_per_day = 0;
    Duration first_spawn;
    Duration spawn_gap;
    Duration spawn_gap_per_day;
    Duration spawn_gap_min;
    Length notice;
    Length leash;
    Duration patience;
    Length reach;
    Duration windup;
    Duration recovery;
    /// In order of name, so that the order of keys in a file never matters.
    std::vector<RaidEvent> events;
  };

  struct Hexing {
    /// From the tower's centre.
    Length range;
    Speed speed;
    Duration recovery;
    /// A low hex misses feet that are at least this high, and a high hex misses lower ones.
    Length clearance;
  };

  struct Raider {
    std::string name;
    Points hp;
    Points hp_per_day;
    Points damage;
    Speed speed;
    Length radius;
    /// Of the hit circle's centre.
    Length height;
    Length hover;
    Duration hover_period = Duration::whole(1);
    /// How much of a Campaign wave it fills.
    Amount threat = Amount::whole(1);
    bool ignores_wizard = false;
    /// Nothing throws it back or breaks its wind-up.
    bool steadfast = false;
    /// For one that stands off and throws hexes at the tower.
    std::optional<Hexing> hex;

    bool flies() const { return hover > Length{}; }
  };

  /// What all three spells have.
  struct Casting {
    Mana mana;
    Duration cooldown;
    Points damage;
    Points damage_per_lore;
    std::int32_t lore = 0;
    bool banned = false;

    bool is_locked_at(std::int32_t lore_held) const { return banned || lore_held < lore; }
  };

  struct Spells {
    struct EmberBolt {
      Speed speed;
      Length radius;
      Duration lifetime;
    };
    struct MoonWard {
      Length range;
      Length knockback;
      Points ward;
    };
    struct VoidLance {
      Length range;
      Length half_width;
    };

    EnumArray<Spell, Casting> casting;
    EmberBolt ember_bolt;
    MoonWard moon_ward;
    VoidLance void_lance;
  };

  Start start;
  Max max;
  Field field;
  Wizard wizard;
  Day day;
  Works work;
  Potion potion;
  Night night;
  Dawn dawn;
  Raid raid;
  /// In order of name.
  std::vector<Raider> raiders;
  Spells spells;
  /// Each is empty but in its own mode, though Campaign has both if its tower can be climbed.
  std::optional<CampaignRules> campaign;
  std::optional<AscentRules> ascent;

  /// Whether the whole run is played inside the tower.
  bool is_ascent() const { return ascent && !campaign; }

  /// The list that a kind indexes.
  const std::vector<Raider>& all(RaiderKind /*kind*/) const { return raiders; }
  const std::vector<RaidEvent>& all(RaidKind /*kind*/) const { return raid.events; }
  const auto& all(CampaignKind auto kind) const { return campaign->all(kind); }
  const auto& all(AscentKind auto kind) const { return ascent->all(kind); }

  const Raider& of(RaiderKind kind) const { return raiders[index_of(kind)]; }
  const RaidEvent& of(RaidKind kind) const { return raid.events[index_of(kind)]; }
  const auto& of(CampaignKind auto kind) const { return campaign->of(kind); }
  const auto& of(AscentKind auto kind) const { return ascent->of(kind); }
};

/// Rules never change once loaded, so any number of games and threads can share them.
using SharedRules = std::shared_ptr<const Rules>;

}  // namespace cataclysm
