#pragma once

#include <cstdint>
#include <memory>

#include "cataclysm/game.hpp"
#include "cataclysm/hands.hpp"
#include "cataclysm/policy.hpp"
#include "cataclysm/skill.hpp"

namespace cataclysm {

/// Plays one run by a policy, with the commands and controls that a player has.
class Bot {
 public:
  /// `seed` is for the bot's own chances, which never touch the game's. The simulator gives it the
  /// game's seed. Throws std::invalid_argument for a null policy.
  Bot(const SharedPolicy& policy, Seed seed, const Skill& skill = {});

  /// The bot's own copy.
  const Policy& policy() const { return *policy_; }

  /// Gives one decision that the game awaits, or plays one tick.
  void step(Game& game, Listener* listener = nullptr) { hands_.step(*policy_, game, listener); }
  /// Many steps at once: see `Hands::stride`.
  void stride(Game& game, Duration longest, Listener* listener = nullptr) {
    hands_.stride(*policy_, game, longest, listener);
  }

 private:
  std::unique_ptr<Policy> policy_;
  Hands hands_;
};

/// How long a run may go on before it counts as stalled. In Ascent a floor counts as one phase,
/// fights and all, and as a day.
struct Budget {
  std::int64_t ticks_in_phase = std::int64_t{10} * 60 * ticks_per_second;
  /// Counts the decisions that the game awaited, and so not changes of spell in a raid.
  std::int64_t commands_in_phase = 1000;
  std::int32_t days = 1000;
};

/// Plays until the run is over, or until the budget is spent, which gives `Outcome::stalled`.
Outcome play(Game& game, Bot& bot, const Budget& budget = {}, Listener* listener = nullptr);

}  // namespace cataclysm
