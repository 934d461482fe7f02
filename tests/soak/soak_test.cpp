#include "soak/soak.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "soak/random_rules.hpp"

namespace cataclysm::soak {
namespace {

void expect_no_failure(const Tally& tally) {
  EXPECT_GT(tally.checks, tally.ticks / check_interval);
  for (const Failure& failure : tally.failures) {
    ADD_FAILURE() << "seed " << static_cast<std::uint32_t>(failure.seed) << ": " << failure.what;
  }
}

class SmallSoak : public testing::TestWithParam<std::string> {};

TEST_P(SmallSoak, RandomPlayHoldsTheInvariants) {
  expect_no_failure(play_randomly(load_rules(GetParam()), {.count = 10}));
}

TEST_P(SmallSoak, PlayUnderRandomRulesHoldsTheInvariants) {
  expect_no_failure(play_under_random_rules(load_rules(GetParam()), {.count = 10}));
}

INSTANTIATE_TEST_SUITE_P(EachMode, SmallSoak, testing::ValuesIn(built_in_rules()),
                         [](const auto& mode) { return mode.param; });

TEST(Soak, AFailureNamesTheSeedTheRulesAndTheInvariant) {
  // No file could give these rules.
  Rules broken = *load_rules("classic");
  broken.start.stone = -1;
  const SharedRules rules = std::make_shared<const Rules>(broken);

  const Tally tally = play_randomly(rules, {.first = 7, .count = 1});
  ASSERT_EQ(tally.failures.size(), 1);
  EXPECT_EQ(tally.failures[0].seed, Seed{7});
  EXPECT_EQ(tally.failures[0].rules, rules);
  EXPECT_THAT(tally.failures[0].what, testing::HasSubstr("stock.stone must be from 0"));
}

TEST(RandomRules, TakeEveryFigureToBothEndsOfItsRange) {
  const SharedRules usual = load_rules("classic");
  const RandomRules random_rules(usual);
  std::map<std::string, std::set<std::string>> drawn;
  for (std::uint32_t seed = 1; seed <= 400; ++seed) {
    for (const Figure& figure : figures_of(*random_rules.draw(Seed{seed}))) {
      drawn[figure.key].insert(figure.value);
    }
  }
  for (const Figure& figure : figures_of(*usual)) {
    EXPECT_THAT(drawn[figure.key], testing::IsSupersetOf({figure.lowest, figure.highest}))
        << figure.key;
  }
}

}  // namespace
}  // namespace cataclysm::soak
