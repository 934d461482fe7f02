#include <cstdint>

#include <benchmark/benchmark.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "staged_siege.hpp"
#include "support/trial.hpp"

namespace cataclysm {
namespace {

/// A tick with the cast button held. Every ten seconds the raid starts again, so that raiders are
/// measured walking, chasing and striking.
void tick_from(benchmark::State& state, const Game& start) {
  constexpr int ticks_in_round = 10 * ticks_per_second;
  const Controls controls = support::cast_at(20, 1);
  Game game = start;
  while (state.KeepRunningBatch(ticks_in_round)) {
    game = start;
    for (int played = 0; played < ticks_in_round; ++played) {
      game.tick(controls);
    }
  }
  if (game.state().phase != Phase::raid ||
      game.state().raiders.size() != start.state().raiders.size()) {
    state.SkipWithError("the raid did not stay as it was staged");
  }
}

void tick(benchmark::State& state) {
  tick_from(state, support::endless_raid(static_cast<std::size_t>(state.range(0))));
}

void campaign_tick(benchmark::State& state) {
  const Game start = bench::endless_siege(static_cast<std::size_t>(state.range(0)));
  state.counters["sentries"] = static_cast<double>(start.state().campaign.plinths.size());
  tick_from(state, start);
}

/// Whole runs of `steady`, policy included, over a fixed set of seeds.
void play_seeds(benchmark::State& state, const SharedRules& rules, std::uint32_t seeds) {
  const SharedPolicy policy = load_policy("steady");
  double ticks = 0;
  while (state.KeepRunningBatch(seeds)) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      Game game(rules, Seed{seed});
      Bot bot(policy, Seed{seed});
      play(game, bot);
      ticks += static_cast<double>(game.state().tick);
    }
  }
  state.counters["ticks"] = benchmark::Counter(ticks, benchmark::Counter::kIsRate);
}

void whole_run(benchmark::State& state) {
  play_seeds(state, support::classic(), 50);
}

void whole_campaign(benchmark::State& state) {
  play_seeds(state, load_rules("campaign"), 10);
}

void whole_ascent(benchmark::State& state) {
  play_seeds(state, load_rules("ascent"), 10);
}

void state_copy(benchmark::State& state) {
  const Game game = support::endless_raid(50);
  const State original = game.state();
  State copy;
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(&original);
    copy = original;
    benchmark::DoNotOptimize(&copy);
    benchmark::ClobberMemory();
  }
  state.counters["bytes"] = sizeof(State);
  if (hash_of(game.rules(), copy) != game.hash()) {
    state.SkipWithError("the copy differs");
  }
}

void for_each_crowd(benchmark::internal::Benchmark* ticks) {
  ticks->ArgName("raiders")->Arg(5)->Arg(20)->Arg(50)->Arg(200);
}

BENCHMARK(tick)->Apply(for_each_crowd);
BENCHMARK(campaign_tick)->Apply(for_each_crowd);
BENCHMARK(whole_run)->Unit(benchmark::kMicrosecond);
BENCHMARK(whole_campaign)->Unit(benchmark::kMillisecond);
BENCHMARK(whole_ascent)->Unit(benchmark::kMillisecond);
BENCHMARK(state_copy);

}  // namespace
}  // namespace cataclysm
