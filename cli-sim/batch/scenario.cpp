#include "batch/scenario.hpp"

namespace cataclysm::sim {

RunResult play_seed(const Scenario& scenario, Seed seed) {
  Game game(scenario.rules, seed);
  Bot bot(scenario.policy, seed);
  const Outcome outcome = play(game, bot, scenario.budget);

  const State& state = game.state();
  const bool in_raid = state.phase == Phase::raid || state.phase == Phase::over;
  return {.seed = seed,
          .outcome = outcome,
          .days = state.days_survived(),
          .banished = state.banished,
          .ticks = state.tick,
          .hash = game.hash(),
          .lore = state.stock.lore,
          .last_raid = in_raid ? std::optional(state.raid.kind) : std::nullopt};
}

}  // namespace cataclysm::sim
