// A program of its own, because it replaces the global allocator.

#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "support/stage.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  void* const memory = operator new(size, std::nothrow);
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace cataclysm::support {
namespace {

std::size_t allocations_in_play(Game game, std::string_view policy, Listener* listener) {
  Bot bot(load_policy(policy), game.state().seed);
  const std::size_t before = allocations;
  play(game, bot, {.ticks_in_phase = 10'000}, listener);
  return allocations - before;
}

TEST(Allocation, WholeRunsMakeNone) {
  const SharedRules rules = classic();
  Listener deaf;
  for (const char* policy : {"steady", "random"}) {
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
      EXPECT_EQ(allocations_in_play(Game(rules, Seed{seed}), policy, nullptr), 0);
      EXPECT_EQ(allocations_in_play(Game(rules, Seed{seed}), policy, &deaf), 0);
    }
  }
}

TEST(Allocation, NorDoesAWholeCampaignWithItsCardsAndShops) {
  // Bars this long see any policy through to the last boss.
  const SharedRules rules = load_rules(
      "campaign", {"campaign.nights_per_act=2", "start.tower=100000", "max.tower=100000",
                   "start.life=100000", "max.life=100000", "start.sanity=9000", "max.sanity=9000"});
  Listener deaf;
  for (const char* policy : {"steady", "random"}) {
    Game game(rules, Seed{1});
    Bot bot(load_policy(policy), Seed{1});
    const std::size_t before = allocations;
    const Outcome outcome = play(game, bot, {}, &deaf);
    EXPECT_EQ(allocations, before) << policy;
    EXPECT_TRUE(is_win(outcome)) << policy;
  }
}

TEST(Allocation, NorDoesAnAscentWithItsDiggingAndPaths) {
  const SharedRules rules = load_rules("ascent", {"ascent.climber.hp=100"});
  Listener deaf;
  for (const char* policy : {"steady", "sneak", "random"}) {
    EXPECT_EQ(allocations_in_play(Game(rules, Seed{1}), policy, &deaf), 0) << policy;
  }
}

TEST(Allocation, NorDoesLookingAheadOrErring) {
  for (const char* policy : {"planner", "scholar"}) {
    Game game(classic(), Seed{1});
    Bot bot(load_policy(policy), Seed{1}, load_skill("novice"));
    const std::size_t before = allocations;
    play(game, bot, {.days = 5});
    EXPECT_EQ(allocations, before) << policy;
  }
}

TEST(Allocation, NorDoesAFullField) {
  EXPECT_EQ(allocations_in_play(endless_raid(Raiders::capacity), "random", nullptr), 0);
}

TEST(Allocation, TheCountWouldNoticeOne) {
  EventLog log;
  EXPECT_GT(allocations_in_play(Game(classic(), Seed{1}), "steady", &log), 0);
}

}  // namespace
}  // namespace cataclysm::support
