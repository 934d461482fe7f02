#include "soak/inspector.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/inspect.hpp"

namespace cataclysm::soak {

void require(bool kept, const char* promise) {
  if (!kept) {
    throw BrokenPromise(promise);
  }
}

Inspector::Inspector(const Game& game, std::int64_t interval) : interval_(interval) {
  check(game);
}

void Inspector::after_command(const Game& game, const Command& /*command*/) {
  check(game);
}

void Inspector::after_tick(const Game& game, const Controls& /*controls*/) {
  if (game.state().phase != phase_ || game.state().tick % interval_ == 0) {
    check(game);
  }
}

void Inspector::check(const Game& game) {
  const State& state = game.state();
  ++checks_;
  phase_ = state.phase;
  const std::vector<std::string> broken = broken_invariants(game.rules(), state);
  if (!broken.empty()) {
    throw BrokenPromise(fmt::format("at tick {}, in the phase {}: {}", state.tick,
                                    key_of(state.phase), fmt::join(broken, "; ")));
  }
}

}  // namespace cataclysm::soak
