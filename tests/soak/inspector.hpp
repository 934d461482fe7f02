#pragma once

#include <cstdint>
#include <stdexcept>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm::soak {

/// The library did what it promises never to do.
class BrokenPromise : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Throws BrokenPromise unless `kept`.
void require(bool kept, const char* promise);

/// Checks the invariants at once, after each command and change of phase, and every `interval`
/// ticks. Throws BrokenPromise with the tick and all that is broken.
class Inspector : public Listener {
 public:
  Inspector(const Game& game, std::int64_t interval);

  void after_command(const Game& game, const Command& command) override;
  void after_tick(const Game& game, const Controls& controls) override;

  std::int64_t checks() const { return checks_; }

 private:
  void check(const Game& game);

  std::int64_t interval_;
  std::int64_t checks_ = 0;
  Phase phase_{};
};

}  // namespace cataclysm::soak
