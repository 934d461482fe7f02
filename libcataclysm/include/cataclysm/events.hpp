#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "cataclysm/ascent_events.hpp"
#include "cataclysm/campaign_events.hpp"
#include "cataclysm/commands.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/terms.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

struct WorkDone {
  Work work{};
  WorkTerms terms;
};

struct NightFell {
  /// Empty on a quiet night.
  std::optional<RaidKind> raid;
};

struct Dawned {
  /// The day that begins.
  std::int32_t day = 0;
  Bundle gifts;
};

struct RunEnded {
  Outcome outcome{};
};

struct Jumped {};
struct Landed {};
struct PotionDrunk {};

struct SpellChosen {
  Spell spell{};
};

struct SpellUnlocked {
  Spell spell{};
};

struct SpellCast {
  Spell spell{};
  Point origin;
  Direction direction;
};

/// A bolt ended in the ground or of old age, without harming anyone.
struct BoltSpent {
  Point at;
  bool in_ground = false;
};

struct RaiderEntered {
  RaiderId id{};
  RaiderKind kind{};
  Points hp;
  Length x;
  std::optional<TraitKind> trait;
};

struct RaiderHit {
  RaiderId id{};
  DamageSource source{};
  /// In full, overkill included, but less armour.
  Points damage;
  Point at;
  Manner manner = Manner::direct;
  bool critical = false;
};

/// A raider's shield took a hit.
struct HitBlocked {
  RaiderId id{};
  Point at;
};

struct HexThrown {
  RaiderId id{};
  Point from;
  bool high = false;
};

struct RaiderBanished {
  RaiderId id{};
  RaiderKind kind{};
  Point at;
};

struct StrikeLanded {
  RaiderId id{};
  StrikeTarget target{};
  /// Before ward.
  Points damage;
  /// The part that ward took.
  Points absorbed;
  /// The raider's centre, or the ground under its hex.
  Point from;
};

struct StrikeMissed {
  RaiderId id{};
  Point from;
};

/// A command, a cast or a potion was refused. A held cast is refused again in each tick.
struct Refused {
  Refusal reason{};
};

/// Something that happened. Events are output only: no rule reads them. The list will grow, so
/// give a visitor a catch-all.
using Event =
    std::variant<WorkDone, NightFell, Dawned, RunEnded, Jumped, Landed, PotionDrunk, SpellChosen,
                 SpellUnlocked, SpellCast, BoltSpent, RaiderEntered, RaiderHit, RaiderBanished,
                 StrikeLanded, StrikeMissed, Refused, HitBlocked, HexThrown, MapEntered, WaveBegan,
                 LullBegan, SunRose, RaiderFled, CardDrawn, Reshuffled, CardPlayed, PlinthFaded,
                 SentryFired, EffectActed, SentryLevelled, SentryStunned, BossEntered, BossWarned,
                 BossAttacked, Offered, BoonChosen, CardGained, RelicGained, OfferDeclined,
                 ShopOpened, ShardsSpent, EquipmentGained, EquipmentWorn, FamilyModifierGained,
                 CardUpgraded, ClassChosen, CardRemoved, FloorReached, MonsterDrawn, MonsterStirred,
                 FightBegan, BlowStruck, FlightTried, MonsterSlain, LevelGained, TalentTrained,
                 ItemTaken, ItemUsed, ItemDropped, ClimbBegan, ClimbEnded>;

}  // namespace cataclysm
