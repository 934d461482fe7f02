#pragma once

#include <cstddef>
#include <optional>

#include "cataclysm/listener.hpp"
#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm::model {

struct World;

/// A blow to a raider.
struct Harm {
  DamageSource source{};
  Points damage;
  Manner manner = Manner::direct;
  bool critical = false;
  /// The sentry that dealt it, if any.
  std::optional<PlinthId> plinth;
};

/// A raider's blow.
struct Strike {
  RaiderId id{};
  StrikeTarget target{};
  Points damage;
  Point from;
};

/// How a layer hears of harm, without those that deal it knowing of that layer.
struct Reactions {
  /// `dealt` is what the raider lost.
  void (*harmed)(const World& world, std::size_t row, const Harm& harm, Points dealt);
  /// `absorbed` is what ward took.
  void (*struck)(const World& world, const Strike& strike, Points absorbed);
  /// The raider is still in its row.
  void (*banished)(const World& world, std::size_t row);
};

/// What every rule that changes the game is handed.
struct World {
  const Rules& rules;
  State& state;
  Listener* listener;
  const Reactions* reactions = nullptr;

  /// Takes a function that makes the event, so that none is made unless someone listens.
  template <class MakeEvent>
  void emit(MakeEvent make_event) const {
    if (listener != nullptr) [[unlikely]] {
      listener->on_event(make_event());
    }
  }
};

}  // namespace cataclysm::model
