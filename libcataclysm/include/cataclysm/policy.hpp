#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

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

/// One rule of a policy, for a report.
struct RuleDescription {
  /// Such as "day[0]".
  std::string place;
  /// As written, or empty if there is none.
  std::string condition;
  std::string action;
};

/// A way of playing.
class Policy {
 public:
  virtual ~Policy() = default;

  /// Each run is played by a copy of its own, so a policy may remember things.
  virtual std::unique_ptr<Policy> clone() const = 0;

  /// For a run to be repeatable, any chance in the decision comes from `random`.
  virtual Intent decide(const Observation& seen, RandomStream& random) = 0;

  /// How often this copy has taken each rule in real play, so that a dead rule shows.
  virtual std::span<const std::int64_t> rule_counts() const { return {}; }
  /// In the order of `rule_counts`.
  virtual std::vector<RuleDescription> rule_descriptions() const { return {}; }
};

using SharedPolicy = std::shared_ptr<const Policy>;

}  // namespace cataclysm
