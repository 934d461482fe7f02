#pragma once

#include <optional>

#include "cataclysm/game.hpp"
#include "cataclysm/policy.hpp"
#include "cataclysm/random.hpp"
#include "cataclysm/skill.hpp"

namespace cataclysm {

/// Carries out a policy with some skill: looks now and then, reacts, and holds the controls in
/// between. It allocates nothing, so it also serves for playing imagined games.
class Hands {
 public:
  /// `seed` is for the player's own chances, which never touch the game's.
  Hands(Seed seed, const Skill& skill, const Controls& held = {});

  /// Gives one decision that the game awaits, or plays one tick.
  void step(Policy& policy, Game& game, Listener* listener = nullptr) {
    stride(policy, game, one_tick, listener);
  }

  /// As many steps as it takes to reach the next look, a new phase or floor, or the time `longest`,
  /// which is at least a tick. A decision that the game awaits is a stride by itself.
  void stride(Policy& policy, Game& game, Duration longest, Listener* listener = nullptr);

 private:
  void begin_phase(const State& state);
  /// Returns whether it gave a decision that the game awaited.
  bool look(Policy& policy, Game& game, Listener* listener);
  void act_on(const Intent& intent, Game& game, Listener* listener);
  /// How long the controls stay as they are.
  Duration holding_time(const State& state) const;

  Seed seed_;
  Skill skill_;
  RandomStream timing_;
  RandomStream choices_;
  RandomStream mistakes_;
  Phase phase_ = Phase::over;
  Duration until_look_;
  /// Decided on, but not yet acted on.
  std::optional<Intent> pending_;
  Duration until_reaction_;
  Controls held_;
};

}  // namespace cataclysm
