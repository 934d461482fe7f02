// Real processes under Open MPI. every_command_test.cpp compares each command's output.

#include "simulator/launchers.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;

class MpiRanks : public testing::Test {
 protected:
  void SetUp() override {
    if (const std::string obstacle = obstacle_to_mpi(); !obstacle.empty()) {
      GTEST_SKIP() << obstacle;
    }
  }

  /// Two ranks that stand for machines which differ.
  static Finished on_unlike_ranks(const Words& first, const Words& second) {
    return mpirun(Words{"-n", "1"} + simulator(first) + Words{":", "-n", "1"} + simulator(second));
  }

  ScratchFolder folder;
};

TEST_F(MpiRanks, ShareManyRoundsWhateverTheirThreads) {
  const Words asked{"run", "--policy", "idle", "--runs", "1500"};
  EXPECT_EQ(on_unlike_ranks(asked + Words{"--threads", "1"}, asked + Words{"--threads", "3"}).out,
            simulate(asked).out);
}

TEST_F(MpiRanks, CarryAllThatCampaignAndAscentShow) {
  for (const Words& asked : {Words{"run", "--rules", "campaign", "--runs", "3"},
                             Words{"run", "--rules", "ascent", "--runs", "9"}}) {
    EXPECT_EQ(simulate_on_three_ranks(asked).out, simulate(asked).out);
  }
}

TEST_F(MpiRanks, CanPlayAShardBetweenThem) {
  const Words asked{"run", "--runs", "20", "--shard", "2/3"};
  EXPECT_EQ(simulate_on_three_ranks(asked).out, simulate(asked).out);
}

TEST_F(MpiRanks, PrintOnceWhatIsNoBatch) {
  EXPECT_EQ(simulate_on_three_ranks({"rules"}).out, simulate({"rules"}).out);
}

TEST_F(MpiRanks, KeepTheVerdictOfACheck) {
  const std::string goals = folder.write("goals.json", R"({"runs": 4, "goals": [{"min": 99}]})");
  const Finished finished = simulate_on_three_ranks({"check", goals});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out, simulate({"check", goals}).out);
}

TEST_F(MpiRanks, NameTheRankThatFailsOrDiffers) {
  const Finished lacking = on_unlike_ranks({"run"}, {"run", "--rules", folder.path("gone.json")});
  EXPECT_EQ(lacking.status, 2);
  EXPECT_THAT(lacking.err, HasSubstr("rank 1: " + folder.path("gone.json") + ": cannot be read"));

  const Finished differing = on_unlike_ranks({"run"}, {"run", "--set", "raid.windup=0.3"});
  EXPECT_EQ(differing.status, 2);
  EXPECT_EQ(differing.out, "");
  EXPECT_THAT(differing.err, HasSubstr("rank 1 has other rules"));
}

TEST_F(MpiRanks, AllEndIfTheFirstCannotWrite) {
  const Finished finished = simulate_on_three_ranks({"run", "--runs", "3", "--rows", "/dev/full"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("/dev/full: cannot be written"));
}

}  // namespace
}  // namespace cataclysm::support
