#include "batch/batch.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"

namespace cataclysm::sim {
namespace {

RunResult unevenly_slow(Seed seed) {
  for (std::uint32_t pause = 0; pause < static_cast<std::uint32_t>(seed) % 5; ++pause) {
    std::this_thread::yield();
  }
  return {.seed = seed};
}

std::vector<std::uint32_t> seeds_taken(const Batch& batch) {
  std::vector<std::uint32_t> seeds;
  run_batch(batch, [&](const RunResult& result) {
    seeds.push_back(static_cast<std::uint32_t>(result.seed));
  });
  return seeds;
}

std::vector<std::uint32_t> counting(std::uint32_t first, std::size_t count) {
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

TEST(Batch, HandsOverEachSeedOnceAndInOrderOnAnyNumberOfThreads) {
  for (const int threads : {1, 2, 7, 64}) {
    for (const std::uint32_t runs : {1U, 17U, 1000U}) {
      EXPECT_EQ(seeds_taken({{Seed{4'294'966'296}, runs}, threads, unevenly_slow}),
                counting(4'294'966'296, runs));
    }
  }
}

TEST(Batch, StoppedLeavesAnUnbrokenStretch) {
  std::atomic<int> asked = 0;
  const std::vector<std::uint32_t> seeds =
      seeds_taken({{Seed{5}, 4'000'000'000}, 3, unevenly_slow, [&] { return ++asked > 2000; }});
  EXPECT_GT(seeds.size(), 1000);
  EXPECT_LE(seeds.size(), 2000);
  EXPECT_EQ(seeds, counting(5, seeds.size()));
}

TEST(Batch, NeverRunsFarAheadOfASlowTaker) {
  std::atomic<std::int64_t> played = 0;
  const auto play = [&played](Seed seed) {
    ++played;
    return RunResult{.seed = seed};
  };
  std::int64_t longest_lead = 0;
  run_batch({{Seed{0}, 20'000}, 2, play}, [&](const RunResult& result) {
    longest_lead =
        std::max(longest_lead, played - static_cast<std::int64_t>(unevenly_slow(result.seed).seed));
  });
  EXPECT_LT(longest_lead, 500);
}

TEST(Batch, PassesOnWhatARunOrTheTakerThrows) {
  const auto failing = [](Seed seed) {
    return seed == Seed{300} ? throw std::range_error("run") : RunResult{};
  };
  EXPECT_THROW(seeds_taken({{Seed{0}, 4'000'000'000}, 4, failing}), std::range_error);
  EXPECT_THROW(run_batch({{Seed{0}, 4'000'000'000}, 4, unevenly_slow},
                         [](const RunResult&) { throw std::length_error("taker"); }),
               std::length_error);
}

TEST(Scenario, ARunDoesNotDependOnWhatWasPlayedBeforeIt) {
  const Scenario usual{support::classic(), load_policy("random")};
  const Scenario variant{support::classic({"wizard.speed=9"}), usual.policy};
  const StateHash a = play_seed(usual, Seed{1}).hash;
  const StateHash b = play_seed(usual, Seed{2}).hash;
  const StateHash c = play_seed(variant, Seed{1}).hash;
  EXPECT_EQ(play_seed(variant, Seed{1}).hash, c);
  EXPECT_EQ(play_seed(usual, Seed{1}).hash, a);
  EXPECT_EQ(play_seed(usual, Seed{2}).hash, b);
  EXPECT_NE(a, b);
  EXPECT_NE(a, c);
}

}  // namespace
}  // namespace cataclysm::sim
