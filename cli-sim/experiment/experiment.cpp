#include "experiment/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cataclysm::sim {
namespace {

/// Fewer seeds judge their own spread too poorly to say when to stop.
constexpr double fewest_seeds = 200;
/// What has not happened in n seeds may still happen in 3 of n. So a spread of 0, as when a change
/// seldom matters, is no proof of precision until 3 / n is within the target.
constexpr double unseen_events = 3;

void add_seed(Evaluation& evaluation, std::span<const RunResult> results) {
  ++evaluation.seeds.count;
  for (std::size_t variant = 0; variant < results.size(); ++variant) {
    evaluation.summaries[variant].add(results[variant]);
  }
  for (Finding& finding : evaluation.findings) {
    const Query& query = finding.query;
    const RunResult& own = results[query.variant];
    const std::int64_t value = query.measure.of(own);
    if (query.measure.counts(own)) {
      finding.sample.add(value);
    }
    finding.own_is_lower_bound |= query.measure.is_cut_short(own);
    if (query.relation != Query::Relation::alone) {
      const RunResult& reference = results[query.reference];
      finding.pairs.add(own.seed, query.measure.of(reference), value);
      finding.reference_is_lower_bound |= query.measure.is_cut_short(reference);
    }
  }
}

double widest_margin(const Evaluation& evaluation) {
  double widest = 0;
  for (const Finding& finding : evaluation.findings) {
    const Precision precision = finding.query.precision;
    if (precision == Precision::any) {
      continue;
    }
    const std::optional<Estimate> estimate =
        precision == Precision::of_sample ? finding.sample.estimate() : finding.estimate();
    if (!estimate || !estimate->interval) {
      return std::numeric_limits<double>::infinity();
    }
    widest = std::max(widest, estimate->margin());
  }
  return widest;
}

void judge_precision(Evaluation& evaluation, const Sampling& sampling) {
  const double target = *sampling.target_error;
  const auto played = static_cast<double>(evaluation.seeds.count);
  const double excess = widest_margin(evaluation) / target;
  const double needed = std::max({played * excess * excess, fewest_seeds, unseen_events / target});
  evaluation.met_target_error = needed <= played;
  evaluation.expected_seeds =
      std::llround(std::min(std::ceil(needed), static_cast<double>(sampling.seeds.count)));
}

Evaluation blank_evaluation(const Experiment& experiment) {
  Evaluation evaluation{.seeds = {experiment.sampling.seeds.first, 0},
                        .expected_seeds = experiment.sampling.seeds.count,
                        .summaries = std::vector<Summary>(experiment.variants.size())};
  for (const Query& query : experiment.queries) {
    evaluation.findings.push_back({query, Sample(query.measure.kind)});
  }
  return evaluation;
}

}  // namespace

std::optional<Estimate> Finding::estimate() const {
  if (query.relation == Query::Relation::alone) {
    return sample.count() > 0 ? std::optional(sample.estimate()) : std::nullopt;
  }
  return query.relation == Query::Relation::minus ? pairs.difference() : pairs.ratio();
}

Evaluation evaluate(const Experiment& experiment, const SeedWatcher& watch) {
  const Sampling& sampling = experiment.sampling;
  const std::int64_t variants = std::ssize(experiment.variants);
  // All variants play a seed before any plays the next, so only one seed's results are ever held.
  const auto play = [&](std::int64_t number) {
    const Player& player = experiment.variants[static_cast<std::size_t>(number % variants)];
    return player(sampling.seeds[number / variants]);
  };

  Evaluation evaluation = blank_evaluation(experiment);
  std::vector<RunResult> results;
  const auto take = [&](const RunResult& result) {
    results.push_back(result);
    if (std::ssize(results) < variants) {
      return true;
    }
    add_seed(evaluation, results);
    const std::int64_t played = evaluation.seeds.count;
    if (sampling.target_error &&
        (played % seeds_between_looks == 0 || played == sampling.seeds.count)) {
      judge_precision(evaluation, sampling);
    }
    if (watch) {
      watch(evaluation, results);
    }
    results.clear();
    return !evaluation.met_target_error;
  };

  experiment.run(
      {sampling.seeds.count * variants, experiment.threads, play, experiment.should_stop}, take);
  evaluation.interrupted =
      !evaluation.met_target_error && evaluation.seeds.count < sampling.seeds.count;
  return evaluation;
}

}  // namespace cataclysm::sim
