#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/campaign_names.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/powers.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// Campaign's figures and pieces, under the names that rules files use. Each list of named things
/// is in order of name. `card_text.hpp` puts them into words.
struct CampaignRules {
  /// What every piece has.
  struct Entry {
    /// Its id, such as "storm_sigil".
    std::string name;
    /// For the player. If it is empty, `title_of` makes one from the name.
    std::string title;
    Power power;
  };

  /// How a piece comes to the player.
  struct Supply {
    Weight weight = Weight::whole(1);
    std::int32_t first_act = 1;
    bool banned = false;
    /// Whether a run starts with it.
    bool granted = false;
  };

  struct Class : Entry {
    Aim aim = Aim::nearest_to_tower;
  };

  struct Sentry {
    Family family{};
    Points damage;
    /// Shots a second.
    Amount fire_rate;
    Length range;
    /// In percent.
    Amount critical;
    /// It cannot hit what is nearer than this.
    Length blind_range;
    /// Zero for a shot that hits at once.
    Speed shot_speed;
    bool spares_fliers = false;
    /// It hits nobody: each of its shots only sets off its effects.
    bool pulses = false;
    /// Exactly two.
    std::vector<Class> classes;

    const Class& of(Branch branch) const { return classes[index_of(branch)]; }
  };

  struct Mutation {
    Lasts lasts = Lasts::night;
  };

  struct Aura {
    /// How many neighbouring plinths it covers.
    std::int32_t span = 1;
    std::int32_t nights = 1;
    /// Whether it raises a plinth in the middle of its span.
    bool conjures = false;
    bool crosses_maps = false;
  };

  /// It is exactly one of a sentry, a mutation and an aura.
  struct Card : Entry {
    Supply supply;
    std::int32_t price = 0;
    std::optional<Sentry> sentry;
    std::optional<Mutation> mutation;
    std::optional<Aura> aura;

    CardType type() const {
      if (sentry) {
        return CardType::sentry;
      }
      return mutation ? CardType::mutation : CardType::aura;
    }
  };

  struct Boon : Entry {
    Weight weight = Weight::whole(1);
  };

  struct Trait : Entry {
    Weight weight = Weight::whole(1);
    std::int32_t first_act = 1;
    /// Percent more of a wave that each raider with it fills.
    Amount threat;
  };

  struct Relic : Entry {
    Supply supply;
  };

  struct Equipment : Entry {
    Supply supply;
    Slot slot{};
    std::int32_t price = 0;
  };

  struct FamilyModifier : Entry {
    Supply supply;
    std::int32_t price = 0;
  };

  /// Its own power holds its figures.
  struct Hero : Entry {
    std::string story;
    /// How many of each of `cards`.
    std::vector<std::int32_t> deck;
    Entry passive;
  };

  struct Boss {
    std::string name;
    std::string title;
    RaiderKind raider{};
    Mechanic mechanic{};
    /// It attacks only from this near the tower.
    Length reach;
    /// From coming within reach, or its last attack, to its next warning.
    Duration period;
    Duration warning;
    Points damage;
    /// Of the quake's stun, the meteor or the eclipse's shelter.
    Length radius;
    /// Of the sentries that an unanswered attack reaches.
    Duration stun;
    /// How many aimed spells break a gaze.
    std::int32_t hits = 1;
    /// The farthest from the wizard that an eclipse's shelter lies.
    Length scatter;
  };

  struct Terrain {
    std::string name;
    TerrainKind kind{};
    Length from;
    Length to;
    /// How much a mire slows, or a ley line lengthens range.
    Amount percent;

    bool holds(Length x) const { return from <= x && x <= to; }
  };

  struct Night {
    std::string name;
    std::int32_t waves = 1;
    std::int32_t groups = 1;
    /// Of its first wave: the sum of the raiders' threat.
    Amount threat;
    /// Percent more hit points.
    Amount toughness;
    Chance trait_chance;
  };

  struct Map : Entry {
    std::int32_t act = 1;
    BossKind boss{};
    /// From left to right.
    std::vector<Length> plinths;
    std::vector<Terrain> terrain;
    /// A weight for each of `Rules::raiders`.
    std::vector<Weight> mix;
    std::vector<Night> nights;
  };

  struct Turn {
    std::int32_t draws = 0;
    std::int32_t plays = 0;
  };

  struct Turns {
    Turn dusk;
    Turn lull;
    std::int32_t first_dusk_plays = 0;
    std::int32_t first_dusk_sentries = 0;
  };

  struct Waves {
    Duration entry_time;
    Duration time;
    Duration sunrise;
    Duration boss_sunrise;
    Amount growth;
    Mana lull_mana;
  };

  struct Combat {
    std::int32_t effect_depth = 0;
    Length pierce_reach;
    Duration longest_hold;
    Amount least_damage;
    Amount least_speed;
    Points most_ward;
  };

  struct Levels {
    std::int32_t max = 1;
    Points first;
    Points more;
    Amount per_ward;
    Amount per_mana;
  };

  struct Shards {
    std::int32_t start = 0;
    Amount per_threat;
    Amount per_ward;
    std::int32_t per_dawn = 0;
  };

  struct Rest {
    Points life;
    Points tower;
  };

  struct Dawn {
    Amount ward_kept;
    Rest each_night;
    Rest new_map;
  };

  struct Shop {
    std::int32_t cards = 0;
    std::int32_t equipment = 0;
    std::int32_t family_modifiers = 0;
    std::int32_t class_price = 0;
    std::int32_t removal_price = 0;
    std::int32_t removal_price_step = 0;
    std::int32_t smallest_deck = 0;
    std::int32_t upgrade_price = 0;
    std::int32_t upgrade_price_step = 0;
    std::int32_t max_rank = 0;
    /// What each rank does.
    Power upgrade;
  };

  /// The day work that is played by `Rules::ascent`.
  struct Climb {
    /// Its price, besides an action.
    Points sanity;
    /// What a ladder gives in place of a card.
    std::int32_t lore = 0;
    /// For each ingot carried up a ladder.
    std::int32_t shards = 0;
    /// More maximum Life for each point trained in BODY.
    Points life_per_body;
    /// Percent more spell damage for each point trained in MIND.
    Amount spell_damage_per_mind;
    /// What a fall takes, though never the last point.
    Points fall_life;
    Points fall_sanity;
    bool banned = false;
  };

  /// Who plays.
  HeroKind hero{};
  std::int32_t first_act = 1;
  std::int32_t acts = 1;
  std::int32_t nights_per_act = 1;
  Turns turns;
  Waves waves;
  Combat combat;
  Levels levels;
  Shards shards;
  Dawn dawn;
  Shop shop;
  /// Empty where the tower cannot be climbed.
  std::optional<Climb> climb;
  std::vector<Card> cards;
  std::vector<Boon> boons;
  std::vector<Trait> traits;
  std::vector<Relic> relics;
  std::vector<Equipment> equipment;
  std::vector<FamilyModifier> family_modifiers;
  std::vector<Hero> heroes;
  std::vector<Boss> bosses;
  std::vector<Map> maps;

  /// The list that a kind indexes.
  const auto& all(CardKind /*kind*/) const { return cards; }
  const auto& all(BoonKind /*kind*/) const { return boons; }
  const auto& all(TraitKind /*kind*/) const { return traits; }
  const auto& all(RelicKind /*kind*/) const { return relics; }
  const auto& all(EquipmentKind /*kind*/) const { return equipment; }
  const auto& all(FamilyModifierKind /*kind*/) const { return family_modifiers; }
  const auto& all(HeroKind /*kind*/) const { return heroes; }
  const auto& all(BossKind /*kind*/) const { return bosses; }
  const auto& all(MapKind /*kind*/) const { return maps; }

  template <class Kind>
  const auto& of(Kind kind) const {
    return all(kind)[index_of(kind)];
  }

  std::int32_t nights() const { return acts * nights_per_act; }
  std::int32_t act_of(std::int32_t day) const { return (day - 1) / nights_per_act + 1; }
  /// From 1, within its act.
  std::int32_t night_in_act(std::int32_t day) const { return (day - 1) % nights_per_act + 1; }
  bool is_boss_night(std::int32_t day) const { return night_in_act(day) == nights_per_act; }
};

/// A kind of Campaign's pieces, such as `CardKind`.
template <class Kind>
concept CampaignKind = requires(const CampaignRules& rules, Kind kind) { rules.all(kind); };

}  // namespace cataclysm
