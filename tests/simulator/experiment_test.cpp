#include "experiment/experiment.hpp"

#include <atomic>

#include <gtest/gtest.h>
#include <malloc.h>

#include "studies/lab.hpp"

namespace cataclysm::sim {
namespace {

Player lasting(std::int32_t (*days)(std::uint32_t seed)) {
  return [days](Seed seed) {
    return RunResult{seed, Outcome::tower, days(static_cast<std::uint32_t>(seed))};
  };
}

std::int32_t last_digit(std::uint32_t seed) {
  return static_cast<std::int32_t>(seed % 10);
}

Query difference() {
  return {find_measure("days"), 1, Query::Relation::minus, 0};
}

TEST(TargetError, StopsAtTheFirstLookThatMeetsItOnAnyNumberOfThreads) {
  // The digits' deviation is 2.872, so a margin of 0.2 takes (1.96 * 2.872 / 0.2)^2 = 792 seeds.
  for (const int threads : {1, 2, 7}) {
    const Evaluation evaluation = evaluate(
        {{lasting(last_digit)}, {{find_measure("days")}}, {{Seed{0}, 1'000'000}, 0.2}, threads});
    EXPECT_EQ(evaluation.seeds.count, 800);
    EXPECT_TRUE(evaluation.met_target_error);
    EXPECT_FALSE(evaluation.interrupted);
  }
}

TEST(TargetError, GivesUpAtTheLimit) {
  const Evaluation evaluation =
      evaluate({{lasting(last_digit)}, {{find_measure("days")}}, {{Seed{0}, 350}, 0.2}});
  EXPECT_EQ(evaluation.seeds.count, 350);
  EXPECT_FALSE(evaluation.met_target_error);
  EXPECT_FALSE(evaluation.interrupted);
}

TEST(TargetError, IsNotFooledByAChangeThatSeldomMatters) {
  const auto rarely_longer = [](std::uint32_t seed) { return last_digit(seed) + (seed == 700); };
  const Evaluation evaluation = evaluate(
      {{lasting(last_digit), lasting(rarely_longer)}, {difference()}, {{Seed{0}, 10'000}, 0.003}});
  EXPECT_EQ(evaluation.seeds.count, 1000);
  EXPECT_EQ(evaluation.findings.front().pairs.raised().count, 1);
}

TEST(Experiment, ThatIsStoppedHasPlayedEveryVariantOnTheSameSeeds) {
  std::atomic<int> asked = 0;
  const Evaluation evaluation = evaluate({.variants = std::vector<Player>(7, lasting(last_digit)),
                                          .sampling = {{Seed{0}, 1'000'000}},
                                          .threads = 3,
                                          .should_stop = [&asked] { return ++asked > 3000; }});
  EXPECT_TRUE(evaluation.interrupted);
  EXPECT_GT(evaluation.seeds.count, 0);
  for (const Summary& summary : evaluation.summaries) {
    EXPECT_EQ(summary.runs, evaluation.seeds.count);
  }
}

TEST(Lab, HoldsNoMoreMemoryAfterManyRunsThanAfterFew) {
  const cli::Setup setup({.changes = {"start.sanity=5", "night.quiet_sanity=0"}, .policy = "idle"});
  const std::vector<Variant> variants{
      {"a", setup, Detail::chronicle},
      {"b", setup.altered({.changes = {"night.raid_chance=0.5"}}), Detail::chronicle}};
  std::vector<std::size_t> bytes_in_use;
  const auto weigh = [&](const Evaluation& so_far, std::span<const RunResult> /*results*/) {
    if (so_far.seeds.count == 2'000 || so_far.seeds.count == 30'000) {
      bytes_in_use.push_back(mallinfo2().uordblks + mallinfo2().hblkhd);
    }
  };
  Lab lab({.most_detail = Detail::chronicle});
  lab.evaluate(variants, {difference()}, {{Seed{0}, 31'000}}, weigh);
  // The runs that wait their turn vary by some 300 KB, while keeping each would take 8 MB or more.
  EXPECT_LT(bytes_in_use.at(1), bytes_in_use.at(0) + 1'000'000);
}

}  // namespace
}  // namespace cataclysm::sim
