#pragma once

#include <memory>
#include <optional>

#include "cataclysm/commands.hpp"
#include "cataclysm/observation.hpp"

namespace cataclysm {

class RandomStream;

/// What a policy wants after one look at the game.
struct Intent {
  /// Given at once. While the game awaits a decision, the policy then looks again at once too.
  std::optional<Command> command;
  /// Held until the next look, except that `drink` is pressed only once.
  Controls controls;
};

/// A way of playing.
class Policy {
 public:
  virtual ~Policy() = default;

  /// Each run is played by a copy of its own, so a policy may remember things.
  virtual std::unique_ptr<Policy> clone() const = 0;

  /// For a run to be repeatable, any chance in the decision comes from `random`.
  virtual Intent decide(const Observation& seen, RandomStream& random) = 0;
};

using SharedPolicy = std::shared_ptr<const Policy>;

}  // namespace cataclysm
