#pragma once

#include <cstdint>
#include <optional>

#include "cataclysm/events.hpp"

namespace cataclysm::view {

/// A fight as far as it has been shown. The game settles a round at once, and the screen takes it
/// one beat at a time.
struct Bout {
  /// The `progress` at which a blow lands, and at which any beat's event is told.
  static constexpr float impact = 0.4F;

  MonsterId foe{};
  MonsterKind kind{};
  /// Where each stood as they met, in tiles.
  Point foe_at;
  Point climber_at;
  std::int32_t foe_hp = 0;
  std::int32_t foe_max_hp = 0;
  std::int32_t climber_hp = 0;
  /// FightBegan, BlowStruck, FlightTried, ItemUsed or MonsterSlain. Empty while the player chooses.
  std::optional<Event> beat;
  /// Through the beat, from 0 to 1.
  float progress = 0;
};

}  // namespace cataclysm::view
