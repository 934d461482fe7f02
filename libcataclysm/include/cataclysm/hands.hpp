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

  /// Gives one decision that the game awaits, or plays one tick. Inline, as most steps only tick.
  void step(Policy& policy, Game& game, Listener* listener = nullptr) {
    if (game.state().phase != phase_) {
      begin_phase(game.state());
    }
    if (until_look_ <= Duration{} && look(policy, game, listener)) {
      return;
    }
    if (pending_) {
      react(game, listener);
    }
    game.tick(held_, listener);
    held_.drink = false;
    until_look_ -= one_tick;
  }

 private:
  void begin_phase(const State& state);
  /// Returns whether it gave a decision that the game awaited.
  bool look(Policy& policy, Game& game, Listener* listener);
  /// Acts on the latest look, once the reaction delay has passed.
  void react(Game& game, Listener* listener);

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
