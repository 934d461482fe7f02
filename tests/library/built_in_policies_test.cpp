// Each test plays a few whole runs on fixed seeds, so it asserts only differences that are large.

#include <algorithm>
#include <functional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

/// No policy was tuned on the seeds from here on.
constexpr std::uint32_t first_seed = 1'000'000;

struct Sample {
  std::uint32_t runs = 1;
  Skill skill{};
  Budget budget{};
};

double mean_days(const SharedPolicy& policy, const Sample& sample) {
  const SharedRules rules = classic();
  double days = 0;
  for (std::uint32_t seed = first_seed; seed < first_seed + sample.runs; ++seed) {
    Game game(rules, Seed{seed});
    Bot bot(policy, Seed{seed}, sample.skill);
    play(game, bot, sample.budget);
    days += game.state().days_survived();
  }
  return days / sample.runs;
}

TEST(Kiter, LastsMoreThanTwiceAsLongAsSteady) {
  EXPECT_GT(mean_days(load_policy("kiter"), {.runs = 4}),
            2 * mean_days(load_policy("steady"), {.runs = 20}));
}

TEST(Planner, LastsLongerThanItDoesWithoutLookingAhead) {
  const PolicyFile planner = PolicyFile::load("planner");
  const PolicyFile blind = planner.with_parameters({"policy.plan_range=0"});
  EXPECT_GT(mean_days(planner.policy(), {.runs = 2}), mean_days(blind.policy(), {.runs = 2}) + 10);
}

TEST(Steady, LastsLongerWithEachStepInSkill) {
  double worse = 0;
  for (const std::string& skill : built_in_skills()) {
    const double days = mean_days(load_policy("steady"), {.runs = 60, .skill = load_skill(skill)});
    EXPECT_GT(days, worse + 1) << skill;
    worse = days;
  }
}

class EachStyle : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(BuiltIn, EachStyle,
                         testing::Values("steady", "scholar", "builder", "kiter", "planner"),
                         [](const auto& style) { return style.param; });

TEST_P(EachStyle, DoesWorseInANovicesHands) {
  const SharedPolicy policy = load_policy(GetParam());
  const std::uint32_t runs = GetParam() == std::string_view("planner") ? 1 : 6;
  const Budget budget{.days = 30};
  EXPECT_GT(mean_days(policy, {.runs = runs, .budget = budget}),
            mean_days(policy, {.runs = runs, .skill = load_skill("novice"), .budget = budget}));
}

TEST_P(EachStyle, TakesEachOfItsRules) {
  const SharedPolicy policy = load_policy(GetParam());
  const SharedRules rules = classic();
  const std::vector<RuleDescription> descriptions = policy->rule_descriptions();
  std::vector<std::int64_t> counts(descriptions.size());
  const auto any_dead = [&counts] { return std::count(counts.begin(), counts.end(), 0) > 0; };
  for (std::uint32_t seed = first_seed; seed < first_seed + 20 && any_dead(); ++seed) {
    Game game(rules, Seed{seed});
    Bot bot(policy, Seed{seed});
    play(game, bot, {.days = 40});
    std::transform(counts.begin(), counts.end(), bot.policy().rule_counts().begin(), counts.begin(),
                   std::plus<>());
  }
  for (std::size_t index = 0; index < counts.size(); ++index) {
    EXPECT_GT(counts[index], 0) << descriptions[index].place;
  }
}

TEST_P(EachStyle, FightsOnWithoutAnyOneSpellOrWork) {
  const SharedPolicy policy = load_policy(GetParam());
  constexpr Budget budget{.days = 4};
  for (const Piece& piece : pieces_of(*classic())) {
    Game game(classic(piece.ban), Seed{first_seed});
    Bot bot(policy, Seed{first_seed});
    const bool ended = play(game, bot, budget) != Outcome::stalled;
    EXPECT_TRUE(ended || game.state().days_survived() == budget.days) << piece.id;
    EXPECT_GT(game.state().banished, 0) << piece.id;
  }
}

TEST_P(EachStyle, GivesEachParameterARangeThatHoldsItsValue) {
  const PolicyFile file = PolicyFile::load(GetParam());
  for (const Parameter& parameter : file.parameters()) {
    ASSERT_TRUE(parameter.lowest && parameter.highest && parameter.step) << parameter.name;
    EXPECT_LE(std::stod(*parameter.lowest), std::stod(parameter.value)) << parameter.name;
    EXPECT_GE(std::stod(*parameter.highest), std::stod(parameter.value)) << parameter.name;
  }
}

}  // namespace
}  // namespace cataclysm::support
