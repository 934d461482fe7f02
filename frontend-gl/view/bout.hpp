#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "cataclysm/events.hpp"

namespace cataclysm::view {

/// A fight as far as it has been shown. The game settles a round at once, and the screen takes it
/// one beat at a time.
struct Bout {
  /// The `progress` at which a blow lands, and at which a beat's event is told.
  static constexpr float impact = 0.4F;

  MonsterId foe{};
  MonsterKind kind{};
  /// Where each stood as they met, in tiles.
  Point foe_at;
  Point climber_at;
  std::int32_t foe_hp = 0;
  std::int32_t foe_max_hp = 0;
  std::int32_t climber_hp = 0;
  /// FightBegan, BlowStruck, FlightTried, ItemUsed, MonsterSlain or, for a fall, ClimbEnded. Empty
  /// while the player chooses.
  std::optional<Event> beat;
  /// Through the beat, from 0 to 1.
  float progress = 0;

  /// Whether its end has been shown, which the game knows a round sooner.
  bool is_over() const {
    const auto* const flight = beat ? std::get_if<FlightTried>(&*beat) : nullptr;
    const bool has_fled = flight != nullptr && flight->escaped && progress >= impact;
    return has_fled || foe_hp == 0 || climber_hp == 0;
  }
};

}  // namespace cataclysm::view
