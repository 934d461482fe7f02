#include "batch/batch.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

#include "cataclysm/policy_file.hpp"

#include "batch/chronicle.hpp"
#include "support/stage.hpp"

namespace cataclysm::sim {
namespace {

RunResult unevenly_slow(std::int64_t number) {
  for (std::int64_t pause = 0; pause < number % 5; ++pause) {
    std::this_thread::yield();
  }
  return {.ticks = number};
}

std::vector<std::int64_t> numbers_taken(const Batch& batch, std::size_t wanted = SIZE_MAX) {
  std::vector<std::int64_t> numbers;
  run_batch(batch, [&](const RunResult& result) {
    numbers.push_back(result.ticks);
    return numbers.size() < wanted;
  });
  return numbers;
}

std::vector<std::int64_t> counting(std::size_t count) {
  std::vector<std::int64_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

constexpr std::int64_t endless = 4'000'000'000'000;

TEST(Batch, HandsOverEachRunOnceAndInOrderOnAnyNumberOfThreads) {
  for (const int threads : {1, 2, 7, 64}) {
    for (const std::uint32_t runs : {1U, 17U, 1000U}) {
      EXPECT_EQ(numbers_taken({runs, threads, unevenly_slow}), counting(runs));
    }
  }
}

TEST(Batch, StoppedLeavesAnUnbrokenStretch) {
  std::atomic<int> asked = 0;
  const std::vector<std::int64_t> numbers =
      numbers_taken({endless, 3, unevenly_slow, [&] { return ++asked > 2000; }});
  EXPECT_GT(numbers.size(), 1000);
  EXPECT_LE(numbers.size(), 2000);
  EXPECT_EQ(numbers, counting(numbers.size()));
}

TEST(Batch, EndsAtOnceWhenTheTakerHasEnough) {
  EXPECT_EQ(numbers_taken({endless, 3, unevenly_slow}, 37), counting(37));
}

TEST(Batch, NeverRunsFarAheadOfASlowTaker) {
  std::atomic<std::int64_t> played = 0;
  const auto play = [&played](std::int64_t number) {
    ++played;
    return RunResult{.ticks = number};
  };
  std::int64_t longest_lead = 0;
  run_batch({20'000, 2, play}, [&](const RunResult& result) {
    longest_lead = std::max(longest_lead, played - unevenly_slow(result.ticks).ticks);
    return true;
  });
  EXPECT_LT(longest_lead, 500);
}

TEST(Batch, PassesOnWhatARunOrTheTakerThrows) {
  const auto failing = [](std::int64_t number) {
    return number == 300 ? throw std::range_error("run") : RunResult{};
  };
  EXPECT_THROW(numbers_taken({endless, 4, failing}), std::range_error);
  EXPECT_THROW(run_batch({endless, 4, unevenly_slow},
                         [](const RunResult&) -> bool { throw std::length_error("taker"); }),
               std::length_error);
}

TEST(Scenario, ARunDoesNotDependOnWhatWasPlayedBeforeIt) {
  const cli::Scenario usual{support::classic(), load_policy("random")};
  const cli::Scenario variant{support::classic({"wizard.speed=9"}), usual.policy};
  const StateHash a = play_seed(usual, Seed{1}).hash;
  const StateHash b = play_seed(usual, Seed{2}).hash;
  const StateHash c = play_seed(variant, Seed{1}).hash;
  EXPECT_EQ(play_seed(variant, Seed{1}).hash, c);
  EXPECT_EQ(play_seed(usual, Seed{1}).hash, a);
  EXPECT_EQ(play_seed(usual, Seed{2}).hash, b);
  EXPECT_NE(a, b);
  EXPECT_NE(a, c);
}

TEST(Chronicle, AddsUpTheEventsOfARun) {
  const cli::Scenario scenario{support::classic(), load_policy("steady")};
  Game game = scenario.game(Seed{3});
  Bot bot = scenario.bot(Seed{3});
  EventLog log;
  play(game, bot, {}, &log);
  double bolt_damage = 0;
  double harm_to_wizard = 0;
  for (const Event& event : log.events()) {
    const auto* hit = std::get_if<RaiderHit>(&event);
    const auto* strike = std::get_if<StrikeLanded>(&event);
    if (hit != nullptr && hit->source == DamageSource::ember_bolt) {
      bolt_damage += to_double(hit->damage);
    } else if (strike != nullptr && strike->target == StrikeTarget::wizard) {
      harm_to_wizard += to_double(strike->damage);
    }
  }

  const RunResult run = play_seed(scenario, Seed{3}, {}, Detail::chronicle);
  Chronicle twice = *run.chronicle;
  twice.add(*run.chronicle);
  EXPECT_EQ(run.hash, game.hash());
  EXPECT_EQ(twice.damage.at("ember_bolt"), 2 * bolt_damage);
  EXPECT_EQ(twice.mana.at("ember_bolt"), 8 * twice.casts.at("ember_bolt"));
  for (const auto& entry : run.chronicle->harm_to_wizard) {
    harm_to_wizard -= entry.second;
  }
  EXPECT_EQ(harm_to_wizard, 0);
  EXPECT_EQ(std::ssize(twice.days), run.days + 1);
  EXPECT_EQ(twice.days.at(1).bars.at("tower"), 2 * 65);
  EXPECT_EQ(twice.days.at(2).stock.at("lore"), twice.days.at(1).works.at("research"));
}

}  // namespace
}  // namespace cataclysm::sim
