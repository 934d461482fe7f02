#pragma once

#include <cstdint>
#include <optional>

#include "cataclysm/campaign_state.hpp"
#include "cataclysm/powers.hpp"

namespace cataclysm {

struct MapEntered {
  MapKind map{};
};

struct WaveBegan {
  /// From 1.
  std::int32_t wave = 0;
  std::int32_t waves = 0;
};

struct LullBegan {
  std::int32_t survivors = 0;
};

/// The last wave's time ran out. A `RaiderFled` follows for each that was left.
struct SunRose {
  std::int32_t driven_off = 0;
};

struct RaiderFled {
  RaiderId id{};
  RaiderKind kind{};
  Point at;
};

struct CardDrawn {
  CardId card{};
  CardKind kind{};
};

struct Reshuffled {};

struct CardPlayed {
  CardKind kind{};
  PlinthId plinth{};
};

struct PlinthFaded {
  Length x;
};

struct SentryFired {
  PlinthId plinth{};
  CardKind kind{};
  /// The raider that it aimed at or, for a pulse, that set it off.
  RaiderId target{};
  Point to;
  bool critical = false;
};

/// An effect took hold. Lightning makes one for each leap.
struct EffectActed {
  EffectKind kind{};
  /// The sentry that it came from, if any.
  std::optional<PlinthId> plinth;
  /// On the ground, unless it is a raider's centre. They differ only for lightning.
  Point from;
  Point to;
  /// Of a splash or a stun.
  Length radius;
};

struct SentryLevelled {
  PlinthId plinth{};
  std::int32_t level = 0;
};

struct SentryStunned {
  PlinthId plinth{};
  Duration time;
};

struct BossEntered {
  BossKind boss{};
  RaiderId id{};
};

struct BossWarned {
  BossKind boss{};
  Length mark;
};

/// A warning came to its end.
struct BossAttacked {
  BossKind boss{};
  Point from;
  Length mark;
  /// Whether the wizard gave the right answer, and so no harm was done.
  bool answered = false;
};

struct Offered {
  Offer offer;
};

struct BoonChosen {
  PlinthId plinth{};
  BoonKind boon{};
};

/// From an offer, or from the shop.
struct CardGained {
  CardKind kind{};
};

struct RelicGained {
  RelicKind kind{};
};

struct OfferDeclined {
  /// What was taken instead.
  std::int32_t lore = 0;
};

struct ShopOpened {
  Shop shop;
};

/// Comes before the event for what was bought.
struct ShardsSpent {
  std::int32_t price = 0;
};

struct EquipmentGained {
  EquipmentKind kind{};
};

struct EquipmentWorn {
  EquipmentKind kind{};
};

struct FamilyModifierGained {
  FamilyModifierKind kind{};
};

struct CardUpgraded {
  CardKind kind{};
  std::int32_t rank = 0;
};

struct ClassChosen {
  CardKind kind{};
  Branch branch{};
};

struct CardRemoved {
  CardKind kind{};
};

/// `FloorReached` follows.
struct ClimbBegan {
  std::int32_t floor = 0;
};

/// The wizard is outside again.
struct ClimbEnded {
  /// The one that was tried.
  std::int32_t floor = 0;
  bool fell = false;
  /// For the ingots that were carried up the ladder.
  std::int32_t shards = 0;
};

}  // namespace cataclysm
