#include <gtest/gtest.h>

#include "report/rows.hpp"
#include "report/terminal.hpp"
#include "statistics/summary.hpp"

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

TEST(Mean, HasStudentsInterval) {
  // The standard error is sqrt(2.5 / 5), and tables give t = 2.7764 for 4 degrees of freedom.
  const Mean mean = summary_of({1001, 1002, 1003, 1004, 1005}).days;
  EXPECT_EQ(mean.value(), 1003);
  EXPECT_NEAR(mean.interval().value().low, 1003 - 1.9632, 1e-4);
  EXPECT_NEAR(mean.interval().value().high, 1003 + 1.9632, 1e-4);
}

TEST(Mean, OfOneNumberHasNoIntervalAndOfEqualNumbersNoWidth) {
  EXPECT_FALSE(summary_of({7}).days.interval());
  EXPECT_EQ(summary_of({7, 7, 7}).days.interval().value().low, 7);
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

TEST(Summary, FindsTheMedianAndTheFirstSeedOfEachExample) {
  const Summary summary = summary_of({9, 2, 4, 2, 9, 5});
  EXPECT_EQ(summary.median_days(), 4.5);
  EXPECT_EQ(summary_of({9, 2, 4}).median_days(), 4);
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
