#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"

// Two independent drafts of Classic gave these results. Days more than 5% away, or a cause more
// than 5 points away, mean that some rule is read differently.

namespace cataclysm::support {
namespace {

struct Results {
  double mean_days = 0;
  EnumArray<Outcome, double> percent;
};

Results results_of(std::string_view policy_name, std::uint32_t runs) {
  const SharedRules rules = classic();
  const SharedPolicy policy = load_policy(policy_name);
  Results results;
  for (std::uint32_t seed = 1; seed <= runs; ++seed) {
    Game game(rules, Seed{seed});
    Bot bot(policy, Seed{seed});
    results.percent[play(game, bot)] += 100.0 / runs;
    results.mean_days += game.state().days_survived() / static_cast<double>(runs);
  }
  return results;
}

TEST(CrossCheck, Steady) {
  const Results results = results_of("steady", 1500);
  EXPECT_NEAR(results.mean_days, 11.1, 0.05 * 11.1);
  EXPECT_NEAR(results.mean_days, 11.4, 0.05 * 11.4);
  EXPECT_NEAR(results.percent[Outcome::tower], 66, 5);
  EXPECT_NEAR(results.percent[Outcome::life], 34, 5);
}

TEST(CrossCheck, Idle) {
  const Results results = results_of("idle", 10'000);
  EXPECT_NEAR(results.mean_days, 0.18, 0.015);
  EXPECT_NEAR(results.percent[Outcome::tower], 61, 5);
  EXPECT_NEAR(results.percent[Outcome::life], 39, 5);
}

}  // namespace
}  // namespace cataclysm::support
