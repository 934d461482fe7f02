#include "studies/comparison.hpp"

#include <utility>

namespace cataclysm::sim {
namespace {

std::vector<Measure> measures_led_by(const Measure& first, std::vector<Measure> others) {
  std::erase_if(others, [&first](const Measure& other) { return other.name == first.name; });
  others.insert(others.begin(), first);
  return others;
}

/// Two for each measure: of a alone, and of b against it.
std::vector<Query> queries_for(const std::vector<Measure>& measures) {
  std::vector<Query> queries;
  for (const Measure& measure : measures) {
    const Precision precision = queries.empty() ? Precision::of_estimate : Precision::any;
    queries.push_back({.measure = measure, .variant = 0, .precision = Precision::any});
    queries.push_back({measure, 1, Query::Relation::minus, 0, precision});
  }
  return queries;
}

std::vector<Comparison::Line> lines_of(const std::vector<Finding>& findings) {
  std::vector<Comparison::Line> lines;
  std::vector<double> p_values;
  for (std::size_t index = 0; index < findings.size(); index += 2) {
    const Finding& paired = findings[index + 1];
    lines.push_back({paired.query.measure, findings[index].sample.estimate(),
                     paired.sample.estimate(), paired.pairs});
    p_values.push_back(paired.pairs.p_value());
  }
  // The first was asked for beforehand, and so needs no correction.
  lines.front().clear = survive_correction({p_values.front()}).front();
  const std::vector<bool> survivors = survive_correction({p_values.begin() + 1, p_values.end()});
  for (std::size_t index = 0; index < survivors.size(); ++index) {
    lines[index + 1].clear = survivors[index];
  }
  return lines;
}

}  // namespace

Comparison compare(Lab& lab, const Question& question, Variant a, Variant b) {
  a.detail = b.detail = Detail::chronicle;
  Comparison comparison{.a = {a.label, a.setup, static_cast<bool>(a.stand_in)},
                        .b = {b.label, b.setup}};
  const auto watch = [&](const Evaluation& /*so_far*/, std::span<const RunResult> runs) {
    ++comparison.differences[question.measure.of(runs[1]) - question.measure.of(runs[0])];
    comparison.outcomes_changed += runs[0].outcome == runs[1].outcome ? 0 : 1;
  };
  const std::vector<Measure> measures =
      measures_led_by(question.measure, usual_measures(a.setup.rules(), b.setup.rules()));
  const std::vector<Variant> both{std::move(a), std::move(b)};
  Evaluation evaluation = lab.evaluate(both, queries_for(measures), question.sampling, watch);

  comparison.seeds = evaluation.seeds;
  if (evaluation.seeds.count > 0) {
    comparison.a.summary = std::move(evaluation.summaries[0]);
    comparison.b.summary = std::move(evaluation.summaries[1]);
    comparison.lines = lines_of(evaluation.findings);
  }
  return comparison;
}

}  // namespace cataclysm::sim
