#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/rows.hpp"
#include "report/terminal.hpp"
#include "statistics/samples.hpp"
#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

Summary summary_of(const std::vector<std::int32_t>& days) {
  Summary summary;
  for (const std::int32_t survived : days) {
    summary.add(
        {.seed = static_cast<Seed>(summary.runs + 1), .outcome = Outcome::tower, .days = survived});
  }
  return summary;
}

Interval wilson_interval(std::int64_t successes, std::int64_t trials) {
  return rate_of(successes, trials).interval.value();
}

TEST(Mean, HasStudentsInterval) {
  // The standard error is sqrt(2.5 / 5), and tables give t = 2.7764 for 4 degrees of freedom.
  const Mean mean = summary_of({1001, 1002, 1003, 1004, 1005}).days;
  EXPECT_EQ(mean.value(), 1003);
  EXPECT_NEAR(mean.estimate().interval.value().low, 1003 - 1.9632, 1e-4);
  EXPECT_NEAR(mean.estimate().interval.value().high, 1003 + 1.9632, 1e-4);
}

TEST(Mean, OfOneNumberHasNoIntervalAndOfEqualNumbersNoWidth) {
  EXPECT_FALSE(summary_of({7}).days.estimate().interval);
  EXPECT_EQ(summary_of({7, 7, 7}).days.estimate().interval.value().low, 7);
}

TEST(Wilson, IsNotEmptyAtNoneOrAllOf20) {
  // At 0 of n the upper end is z^2 / (n + z^2) = 3.8415 / 23.8415.
  EXPECT_EQ(wilson_interval(0, 20).low, 0);
  EXPECT_NEAR(wilson_interval(0, 20).high, 0.16113, 1e-5);
  EXPECT_NEAR(wilson_interval(20, 20).low, 1 - 0.16113, 1e-5);
  EXPECT_EQ(wilson_interval(20, 20).high, 1);
}

TEST(Wilson, GivesTheTextbookIntervalForHalfOf100) {
  EXPECT_NEAR(wilson_interval(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(wilson_interval(50, 100).high, 0.5962, 1e-4);
}

TEST(Median, HasTheTabulatedRanksForItsInterval) {
  const auto median_of_first = [](std::int64_t count) {
    Histogram histogram;
    while (std::ssize(histogram) < count) {
      histogram.emplace(std::ssize(histogram) + 1, 1);
    }
    return median_of(histogram);
  };
  EXPECT_FALSE(median_of_first(5).interval);
  EXPECT_EQ(median_of_first(6).interval.value().low, 1);
  EXPECT_EQ(median_of_first(20).interval.value().low, 6);
  EXPECT_EQ(median_of_first(100).interval.value().low, 40);
  EXPECT_EQ(median_of_first(100).interval.value().high, 61);
}

TEST(PairedSample, GivesStudentsOwnResultForHisSleepData) {
  // Extra sleep under two drugs, in tenths of an hour: t = 4.062, p = 0.002833.
  const std::array first{7, -16, -2, -12, -1, 34, 37, 8, 0, 20};
  const std::array second{19, 8, 11, 1, -1, 44, 55, 16, 46, 34};
  PairedSample pairs;
  for (std::uint32_t patient = 0; patient < first.size(); ++patient) {
    pairs.add(Seed{patient}, first.at(patient), second.at(patient));
  }
  EXPECT_NEAR(pairs.difference().interval.value().low, 7.001, 1e-3);
  EXPECT_NEAR(pairs.p_value(), 0.002833, 1e-6);
  EXPECT_EQ(pairs.unchanged(), 1);
  EXPECT_EQ(pairs.raised().widest.front().seed, Seed{8});
  EXPECT_EQ(pairs.raised().widest.size(), PairedSample::flips_kept);
}

TEST(Holm, StepsDownAndStopsAtTheFirstThatFails) {
  // In rising order, the limits are 0.0125, 0.0167, 0.025 and 0.05.
  EXPECT_THAT(survive_correction({0.04, 0.016, 0.03, 0.01}),
              testing::ElementsAre(false, true, false, true));
}

TEST(Survival, CensorsAStalledRun) {
  Summary summary = summary_of({0, 1, 2, 2});
  summary.add({.outcome = Outcome::stalled, .days = 1});
  const std::vector<Night> nights = nights_of(summary);
  ASSERT_EQ(nights.size(), 3);
  EXPECT_DOUBLE_EQ(nights[0].survival.value, 4.0 / 5);
  EXPECT_EQ(nights[1].at_risk, 3);
  EXPECT_DOUBLE_EQ(nights[1].survival.value, 4.0 / 5 * 2 / 3);
  EXPECT_EQ(nights[2].survival.value, 0);
}

TEST(Summary, FindsTheMedianAndTheFirstSeedOfEachExample) {
  const Summary summary = summary_of({9, 2, 4, 2, 9, 5});
  EXPECT_EQ(summary.median_days().value, 4.5);
  EXPECT_EQ(summary_of({9, 2, 4}).median_days().value, 4);
  EXPECT_EQ(summary.shortest().seed, Seed{2});
  EXPECT_EQ(summary.median().seed, Seed{3});
  EXPECT_EQ(summary.longest().seed, Seed{1});
}

TEST(Summary, TheDigestDependsOnOrder) {
  const auto digest_of = [](std::uint64_t first, std::uint64_t second) {
    Summary summary;
    summary.add({.hash = StateHash{first}});
    summary.add({.hash = StateHash{second}});
    return summary.digest;
  };
  EXPECT_NE(digest_of(1, 2), digest_of(2, 1));
}

TEST(Text, ANameStaysTextInCsv) {
  EXPECT_EQ(csv_text("<script>"), "<script>");
  EXPECT_EQ(csv_text(R"(a,"b")"), R"("a,""b""")");
  EXPECT_EQ(csv_text("=1+1"), R"("'=1+1")");
}

TEST(Text, ACommandCanBePastedIntoAShell) {
  EXPECT_EQ(shell_word("mods/hard.json"), "mods/hard.json");
  EXPECT_EQ(shell_word("it's $HOME"), R"('it'\''s $HOME')");
}

TEST(Text, TheSmallestBarStillShows) {
  EXPECT_EQ(bar(0, 10), "");
  EXPECT_EQ(bar(1e-9, 10), "▏");
  EXPECT_EQ(bar(0.25, 10), "██▌");
}

}  // namespace
}  // namespace cataclysm::sim
