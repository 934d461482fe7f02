// Each test repeats an experiment whose true answer is known, and counts how often the 95% interval
// holds it. Of 2,000 honest intervals, 95% do, give or take half a point.

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/random.hpp"

#include "experiment/experiment.hpp"
#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

using Relation = Query::Relation;

constexpr std::int64_t repeats = 2000;
constexpr std::int64_t runs_per_repeat = 200;

auto about_95_percent() {
  return testing::AllOf(testing::Ge(93), testing::Le(97));
}

/// Each night is the last with a chance of `percent`. The days are geometric, and so far from
/// normal. Players share their nights' luck, as variants do.
Player gambler(int percent, std::int32_t most_days = 1'000'000) {
  return [percent, most_days](Seed seed) {
    RandomStream luck(seed, Purpose::night);
    RunResult run{.seed = seed, .outcome = Outcome::tower};
    while (run.days < most_days && luck.between(1, 100) > percent) {
      ++run.days;
    }
    run.outcome = run.days == most_days ? Outcome::stalled : run.outcome;
    return run;
  };
}

using Reading = std::function<Estimate(const Evaluation&)>;

Estimate first_finding(const Evaluation& evaluation) {
  return evaluation.findings.front().estimate().value();
}

double percent_covered(double truth, Experiment experiment, const Reading& read = first_finding) {
  constexpr std::int64_t ample = 2000;
  SeedRange& seeds = experiment.sampling.seeds;
  seeds.count = experiment.sampling.target_error ? ample : runs_per_repeat;
  int covered = 0;
  for (std::int64_t repeat = 0; repeat < repeats; ++repeat) {
    seeds.first = static_cast<Seed>(repeat * seeds.count);
    covered += read(evaluate(experiment)).interval.value().contains(truth) ? 1 : 0;
  }
  const double percent = 100.0 * covered / repeats;
  testing::Test::RecordProperty("percent_covered", std::to_string(percent));
  return percent;
}

TEST(Coverage, OfAMean) {
  EXPECT_THAT(percent_covered(4, {{gambler(20)}, {{find_measure("days")}}}), about_95_percent());
}

TEST(Coverage, CanTellAWrongAnswer) {
  EXPECT_LT(percent_covered(4.4, {{gambler(20)}, {{find_measure("days")}}}), 85);
}

TEST(Coverage, OfARate) {
  EXPECT_THAT(percent_covered(std::pow(0.8, 5), {{gambler(20)}, {{find_measure("survival.5")}}}),
              about_95_percent());
}

TEST(Coverage, OfAMedian) {
  // Half of the runs pass 68.97 nights. Whole numbers make the interval a little cautious.
  EXPECT_THAT(percent_covered(68, {{gambler(1)}, {{find_measure("days.median")}}}),
              testing::AllOf(testing::Ge(94), testing::Le(98.5)));
}

TEST(Coverage, OfAPairedDifference) {
  const Query difference{find_measure("days"), 1, Relation::minus, 0};
  EXPECT_THAT(percent_covered(4 - 1, {{gambler(50), gambler(20)}, {difference}}),
              about_95_percent());
}

TEST(Coverage, OfARatio) {
  const Query ratio{find_measure("days"), 1, Relation::divided_by, 0};
  EXPECT_THAT(percent_covered(4 / 1.5, {{gambler(40), gambler(20)}, {ratio}}), about_95_percent());
}

TEST(Coverage, OfAMeanThatStopsAtATargetError) {
  const Experiment experiment{{gambler(20)}, {{find_measure("days")}}, {.target_error = 0.45}};
  EXPECT_THAT(percent_covered(4, experiment), about_95_percent());
}

TEST(Coverage, OfSurvivalWhenHalfOfTheRunsStallEarly) {
  const Player impatient = [](Seed seed) {
    return gambler(20, static_cast<std::uint32_t>(seed) % 2 == 0 ? 2 : 1000)(seed);
  };
  const auto fifth_night = [](const Evaluation& evaluation) {
    return nights_of(evaluation.summaries.front()).at(4).survival;
  };
  // The interval takes no credit for the nights that the stalled runs did play.
  EXPECT_THAT(percent_covered(std::pow(0.8, 5), {{impatient}}, fifth_night),
              testing::AllOf(testing::Ge(94), testing::Le(98.5)));
}

TEST(Correction, KeepsFalseAlarmsAmongTwentyComparisonsToOneInTwenty) {
  constexpr int comparisons = 20;
  constexpr int pairs_each = 50;
  int corrected_alarms = 0;
  int plain_alarms = 0;
  std::uint32_t seed = 0;
  const auto draw = [&seed, play = gambler(20)] { return play(Seed{++seed}).days; };
  for (int repeat = 0; repeat < 400; ++repeat) {
    std::vector<double> p_values;
    while (p_values.size() < comparisons) {
      PairedSample pairs;
      for (int pair = 0; pair < pairs_each; ++pair) {
        const std::int64_t a = draw();
        pairs.add(Seed{}, a, draw());
      }
      p_values.push_back(pairs.p_value());
    }
    corrected_alarms += survive_correction(p_values) != std::vector<bool>(comparisons) ? 1 : 0;
    plain_alarms += *std::min_element(p_values.begin(), p_values.end()) < 0.05 ? 1 : 0;
  }
  EXPECT_LE(corrected_alarms, 30);
  EXPECT_GT(plain_alarms, 200);
}

}  // namespace
}  // namespace cataclysm::sim
