#include "batch/run.hpp"

#include "batch/chronicle.hpp"

namespace cataclysm::sim {

RunResult play_seed(const cli::Scenario& scenario, Seed seed, const Budget& budget, Detail detail) {
  Game game = scenario.game(seed);
  Bot bot = scenario.bot(seed);
  std::optional<Chronicler> chronicler;
  if (detail == Detail::chronicle) {
    chronicler.emplace(game);
  }
  const Outcome outcome = play(game, bot, budget, chronicler ? &*chronicler : nullptr);

  const State& state = game.state();
  const bool in_raid = state.phase == Phase::raid || state.phase == Phase::over;
  RunResult result{.seed = seed,
                   .outcome = outcome,
                   .days = state.days_survived(),
                   .banished = state.banished,
                   .ticks = state.tick,
                   .hash = game.hash(),
                   .lore = state.stock.lore,
                   .last_raid = in_raid ? std::optional(state.raid.kind) : std::nullopt};
  if (detail != Detail::ending) {
    const std::span<const std::int64_t> counts = bot.policy().rule_counts();
    result.rule_counts.assign(counts.begin(), counts.end());
  }
  if (chronicler) {
    result.chronicle = std::make_shared<const Chronicle>(chronicler->chronicle());
  }
  return result;
}

}  // namespace cataclysm::sim
