#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/campaign_names.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// One card that the player owns.
struct DeckCard {
  static constexpr std::size_t max_mutations = 2;

  CardKind kind{};
  /// The draw pile has no order: each draw picks from it at random.
  Pile pile = Pile::draw;
  /// The rest is for sentries. How often the card has been upgraded.
  std::int32_t rank = 0;
  std::optional<Branch> branch;
  /// Whether it has stood on this map, so that the shop can improve it.
  bool used = false;
  BoundedVector<CardKind, max_mutations> mutations;
};

/// A sentry's figures with every lasting modifier counted, but not haste or growth.
struct SentryFigures {
  Points damage;
  /// From one shot to the next.
  Duration interval;
  Length range;
  Chance critical;
  /// How many more raiders each shot passes into.
  std::int32_t pierce = 0;
  /// Percent more radius for its splashes.
  Amount area;
  /// How many more raiders its lightning reaches.
  std::int32_t chains = 0;
  /// Percent more damage for each second that it has held its fire.
  Amount patience;
  /// Percent more effect from its boons.
  Amount levels;
  /// Percent more experience.
  Amount experience;
  Aim aim{};
  /// A bit for each trigger that would set off an effect of its own, or of the run's.
  std::uint8_t triggers = 0;
};

struct Sentry {
  static constexpr std::size_t max_boons = 12;

  CardId card{};
  std::int32_t level = 1;
  /// Toward the next level.
  Points experience;
  BoundedVector<BoonKind, max_boons> boons;
  /// Time until it can fire.
  Duration reload;
  /// How long it has held its fire.
  Duration held;
  Duration stunned;
  /// Percent more fire rate, while `hasted` runs.
  Amount haste;
  Duration hasted;
  /// Percent more damage until dawn.
  Amount growth;
  /// How much of the tower's ward it made.
  Points ward;
  /// Follows from the rest of the state, so it is neither saved nor hashed.
  SentryFigures figures;

  std::int32_t boons_owed() const { return level - 1 - static_cast<std::int32_t>(boons.size()); }
};

struct Plinth {
  Length x;
  /// Of a conjured plinth. Zero for one of the map's own.
  std::int32_t nights_left = 0;
  std::optional<Sentry> sentry;
};

struct ActiveAura {
  CardKind kind{};
  /// The one of the map's own plinths that it was played on.
  PlinthId plinth{};
  std::int32_t nights_left = 0;
};

/// A sentry's shot in the air. It follows its target, and lands at `to` if that is gone.
struct Shot {
  PlinthId plinth{};
  RaiderId target{};
  Point to;
  Duration flight;
  Duration left;
  Points damage;
  bool critical = false;
};

/// The wave being fought or, in a lull, the one that comes next.
struct WaveProgress {
  /// From 0.
  std::int32_t index = 0;
  Duration elapsed;
  /// Until the lull or the sunrise. It runs once the last raider has entered.
  Duration time_left;
};

struct BossFight {
  BossFate fate = BossFate::absent;
  RaiderId id{};
  Duration until_warning;
  /// Time until its attack lands, or zero if it is not warning of one.
  Duration warning;
  /// Where a meteor will fall, or an eclipse's shelter lies.
  Length mark;
  /// Aimed spells that have hit it in this warning.
  std::int32_t hits = 0;
};

/// A choice that the game awaits. At most one of the lists holds anything.
struct Offer {
  static constexpr std::size_t max_options = 3;

  /// Whose boon it is.
  PlinthId plinth{};
  BoundedVector<BoonKind, max_options> boons;
  BoundedVector<CardKind, max_options> cards;
  BoundedVector<RelicKind, max_options> relics;
  /// What declining it gives. Only a ladder's cards come with any.
  std::int32_t lore = 0;

  std::size_t size() const { return boons.size() + cards.size() + relics.size(); }
  bool empty() const { return size() == 0; }
};

/// What this dawn has yet to offer.
struct Spoils {
  bool card = false;
  /// How many relics there will be to choose from.
  std::int32_t relics = 0;
  bool shop = false;
};

template <class Kind>
struct Ware {
  Kind kind{};
  bool sold = false;
};

struct Shop {
  static constexpr std::size_t shelf_size = 6;

  BoundedVector<Ware<CardKind>, shelf_size> cards;
  BoundedVector<Ware<EquipmentKind>, shelf_size> equipment;
  BoundedVector<Ware<FamilyModifierKind>, shelf_size> family_modifiers;
};

/// How things stood as a night ended.
struct NightRecord {
  Points tower;
  Points ward;
  Points life;
};

/// The run in figures, for its ending.
struct Story {
  static constexpr std::size_t max_nights = 64;

  BoundedVector<NightRecord, max_nights> nights;
  /// In whole points, without overkill.
  EnumArray<DamageSource, std::int32_t> damage;
  /// Whole points that ward has taken.
  std::int32_t absorbed = 0;
  std::int32_t bosses_banished = 0;
  /// Climbs that ended at 0 HP.
  std::int32_t falls = 0;
  /// Whether the tower or Life has been below half in this act.
  bool shaken = false;
};

/// Campaign's part of the state. A player can see all of it.
struct Campaign {
  static constexpr std::size_t max_cards = 64;
  static constexpr std::size_t max_hand = 10;
  static constexpr std::size_t max_plinths = 12;
  static constexpr std::size_t max_auras = 8;
  /// While this many fly, a sentry waits to fire.
  static constexpr std::size_t max_shots = 48;
  /// Of relics, of equipment and of family modifiers.
  static constexpr std::size_t max_owned = 64;

  MapKind map{};
  /// Whether this map has had a dusk.
  bool settled = false;
  std::int32_t plays = 0;
  std::int32_t shards = 0;
  /// What has been earned toward the next whole shard.
  Amount shard_part;
  std::int32_t removals = 0;
  /// The day of the latest climb.
  std::int32_t climbed_on = 0;
  /// Count the day's draws, so that each has a stream of its own.
  std::int32_t draws = 0;
  std::int32_t rolls = 0;
  BoundedVector<DeckCard, max_cards> deck;
  /// The map's own, from left to right, then those conjured.
  BoundedVector<Plinth, max_plinths> plinths;
  BoundedVector<ActiveAura, max_auras> auras;
  BoundedVector<Shot, max_shots> shots;
  BoundedVector<RelicKind, max_owned> relics;
  /// In the order they were last put on. The latest of each slot are worn.
  BoundedVector<EquipmentKind, max_owned> equipment;
  BoundedVector<FamilyModifierKind, max_owned> family_modifiers;
  WaveProgress wave;
  BossFight boss;
  Offer offer;
  Spoils spoils;
  Shop shop;
  Story story;

  DeckCard& of(CardId card) { return deck[index_of(card)]; }
  const DeckCard& of(CardId card) const { return deck[index_of(card)]; }
  Plinth& of(PlinthId plinth) { return plinths[index_of(plinth)]; }
  const Plinth& of(PlinthId plinth) const { return plinths[index_of(plinth)]; }
};

}  // namespace cataclysm
